import { dirName, type FileAction } from '@hookbelt/shell';
import { vitalFolder } from '../world/places';
import type { World } from '../world/world';
import type { Loss, Target } from './loss';

type GlobbedFolder = Target & { matches: number };

const HISTORY = /\/\.git(\/(HEAD|packed-refs|refs(\/heads)?|objects(\/.*)?))?$/;

/** The targets that are, or hold, something that nobody means to delete. */
export function catastrophesAmong(
  targets: readonly Target[],
  action: FileAction,
  world: World,
): Loss[] {
  const history = (path: string): string | undefined => {
    const match = HISTORY.exec(path);
    const isOwn = match && world.roots.includes(path.slice(0, match.index));
    return isOwn && (action.recursive || world.entry(path) === 'file')
      ? 'the repository’s history'
      : undefined;
  };
  const describe = (path: string): string | undefined => {
    if (action.verb === 'move') return path === world.home ? 'your home folder' : vitalFolder(path);
    return history(path) ?? (action.recursive ? vitalPlace(path, world) : undefined);
  };

  // On many systems `/bin` and `/lib` are links, which are just as vital.
  const isVital = ({ path }: Target): boolean => describe(path) !== undefined;
  const found =
    globbedFolders(targets, world).find((folder) => isVital(folder) && isEmptied(folder, world)) ??
    targets.find(isVital);
  if (!found) return [];
  const { path, word } = found;
  return [{ kind: 'catastrophe', path, word, action, what: describe(path) }];
}

function vitalPlace(path: string, { home, roots, within, entry }: World): string | undefined {
  const isSame = (other: string): boolean => within(path, other) && within(other, path);
  if (isSame(home)) return 'your home folder';
  if (roots.some(isSame)) return 'the whole project';
  const vital = vitalFolder(path);
  if (vital) return vital;
  const held = within(path, home)
    ? 'your home folder'
    : roots.some((root) => within(path, root)) && 'the project';
  return held && entry(path) !== 'link' ? `a folder that holds ${held}` : undefined;
}

/** The folders that a `folder/*` reaches into, each with its number of matches. */
function globbedFolders(targets: readonly Target[], world: World): GlobbedFolder[] {
  const folders = new Map<string, GlobbedFolder>();
  for (const { path: match, word } of targets) {
    if (!/(^|\/)\*+$/.test(word.glob ?? '')) continue;
    // The matches of `/*` may be links, so their folder comes from the word.
    const path = word.text.startsWith('/') ? world.real(dirName(word.text)) : dirName(match);
    const folder = folders.get(path) ?? { path, word, matches: 0 };
    folder.matches++;
    folders.set(path, folder);
  }
  return [...folders.values()];
}

/** All that a folder shows is as good as the folder itself. */
function isEmptied({ path, matches }: GlobbedFolder, { host }: World): boolean {
  return matches >= (host.list(path) ?? []).filter((name) => !name.startsWith('.')).length;
}
