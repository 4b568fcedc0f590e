import {
  isDevice,
  isKnown,
  REMOTE_HOME,
  REMOTE_PATH,
  resolvePath,
  type Command,
  type FileAction,
  type Word,
} from '@hookbelt/shell';
import type { World } from '../world/world';
import type { Target } from './loss';
import { mountedTargets } from './remote';

/** Beyond this many, paths come from a listing and are spelled as the disk spells them. */
const RESPELLED_TARGETS = 500;

/** The paths on this machine that an action reaches, and those elsewhere. */
export function targetsOf(
  action: FileAction,
  command: Command,
  world: World,
): { local: Target[]; remote: Target[] } {
  return world.once(action, () => {
    const words = (command.remote ? undefined : action.refine?.(world)) ?? action.targets;
    const local: Target[] = [];
    const remote: Target[] = [];
    const isListing = words.length > RESPELLED_TARGETS && !command.remote;
    const inListing = isListing ? listedPaths(action, command, world) : undefined;
    for (const word of words) {
      const listed = inListing?.(word.text);
      if (listed) {
        local.push({ path: listed, word });
        continue;
      }
      const elsewhere = command.program === 'rsync' ? REMOTE_PATH.exec(word.text)?.[0] : undefined;
      const path = elsewhere
        ? resolvePath(REMOTE_HOME, word.text.slice(elsewhere.length).replace(/^~\/?/, ''))
        : resolvePath(action.cwd ?? command.cwd, word.text);
      if (word.text === '' || (isDevice(path) && !action.recursive)) continue;

      const mounted = command.remote && mountedTargets({ path, word }, command.remote, world);
      if (mounted) local.push(...mounted);
      else if (elsewhere ?? command.remote) remote.push({ path, word });
      else
        local.push({
          path: realTarget(path, word, action, world),
          word,
        });
    }
    return { local, remote };
  });
}

/** Resolves the plain names of a long list, each folder only once. Undefined for any other. */
function listedPaths(
  action: FileAction,
  command: Command,
  world: World,
): (text: string) => string | undefined {
  const cwd = action.cwd ?? command.cwd;
  const folderAt = (written: string): { written: string; real: string; links: Set<string> } => {
    const real = world.real(resolvePath(cwd, written));
    const links = isWrite(action) ? world.children(real)?.filter(({ isLink }) => isLink) : [];
    return { written, real, links: new Set(links?.map(({ name }) => name)) };
  };
  let folder: ReturnType<typeof folderAt> | undefined;
  return (text) => {
    const cut = text.lastIndexOf('/') + 1;
    if (/(^|\/)\.{0,2}$|[:\\]/.test(text) || !isKnown(text) || !isKnown(cwd)) return undefined;
    const [written, name] = [text.slice(0, cut), text.slice(cut)];
    if (written !== folder?.written) folder = folderAt(written);
    if (folder.links.has(name)) return undefined;
    return `${folder.real === '/' ? '' : folder.real}/${name}`;
  };
}

const isWrite = ({ verb }: FileAction): boolean => verb === 'overwrite' || verb === 'edit';

/** Writing follows a final symlink. Deleting does not, unless the name ends in a slash. */
function realTarget(path: string, word: Word, action: FileAction, world: World): string {
  if (!isKnown(path)) return path;
  const followsLink = isWrite(action) || /(^|\/)\.{0,2}$/.test(word.text);
  if (followsLink || world.entry(path) !== 'link') return world.real(path);
  const cut = path.lastIndexOf('/');
  return world.real(path.slice(0, cut + 1)).replace(/\/$/, '') + path.slice(cut);
}
