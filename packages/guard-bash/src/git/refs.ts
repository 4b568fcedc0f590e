import { isKnown, parseOptions, UNKNOWN, type Command } from '@hookbelt/shell';
import type { World } from '../world/world';
import { earlierGit, type EarlierCall } from './earlier';

export interface Ref {
  /** In full, such as `refs/heads/main`. */
  name: string;
  isCurrent: boolean;
  /** For `refs/remotes/origin/HEAD`: the ref that it names. */
  target: string;
  /** For a branch: the remote that a bare `git push` sends it to, and the tracking ref there. */
  pushRemote: string;
  pushRef: string;
}

export function refsOf(world: World, root: string): Ref[] {
  const format = '--format=%(refname)%09%(HEAD)%09%(symref)%09%(push:remotename)%09%(push)';
  return world.once(`refs ${root}`, () => {
    const listing = world.git(root, ['for-each-ref', format, 'refs/heads', 'refs/remotes']);
    if (listing === undefined)
      throw new Error(`git could not list the branches of ${world.nameOf(root)}`);
    return listing
      .split('\n')
      .filter(Boolean)
      .map((line) => {
        const [name = '', head, target = '', pushRemote = '', pushRef = ''] = line.split('\t');
        return { name, isCurrent: head === '*', target, pushRemote, pushRef };
      });
  });
}

export const shortName = (ref: string): string => ref.replace(/^(refs\/)?heads\//, '');

/** The names that a default branch usually has, for when the remote has not said. */
const USUAL_DEFAULTS = ['main', 'master'];

/** A remote's default branch, as far as this clone knows it. */
export function defaultBranches(world: World, root: string | undefined, remote: string): string[] {
  const refs = root ? refsOf(world, root) : [];
  const namesOf = (owner: string): string[] =>
    refs.flatMap(({ name }) =>
      name.startsWith(`refs/remotes/${owner}/`)
        ? [name.slice(`refs/remotes/${owner}/`.length)]
        : [],
    );
  // A URL in a remote's place most often names the same repository as origin.
  const owner = /[:/]/.test(remote) || !isKnown(remote) ? 'origin' : remote;
  const declared = refs.find(({ name }) => name === `refs/remotes/${owner}/HEAD`)?.target;
  if (declared) return [declared.slice(`refs/remotes/${owner}/`.length)];
  const names = namesOf(owner);
  return names.length > 0 && !names.some((name) => USUAL_DEFAULTS.includes(name))
    ? [...USUAL_DEFAULTS, 'trunk', 'develop']
    : USUAL_DEFAULTS;
}

/** The branches that may be checked out when a command runs. `HEAD` stands for none. */
export function currentBranches(command: Command, world: World, root: string): string[] {
  const now =
    refsOf(world, root).find(({ isCurrent }) => isCurrent)?.name ??
    world.git(root, ['symbolic-ref', '--quiet', 'HEAD'])?.trim();
  return earlierGit(command, world, root).reduce<string[]>(
    (branches, call) => {
      const next = switchedTo(call, world, root);
      if (next === undefined) return branches;
      return call.isSure ? [next] : [...new Set([...branches, next])];
    },
    [shortName(now ?? 'HEAD')],
  );
}

function switchedTo(
  { verb, words, cwd }: EarlierCall,
  world: World,
  root: string,
): string | undefined {
  const { value, has, positionals, separator } = parseOptions(words, {
    valued: '-b -B -c -C --create --force-create --orphan',
  });
  if (verb === 'branch')
    return has('-m', '-M', '--move') && positionals.length === 1 ? positionals[0] : undefined;
  if (verb !== 'checkout' && verb !== 'switch') return undefined;

  const [name] = positionals;
  const created = value('-b', '-B', '-c', '-C', '--create', '--force-create', '--orphan');
  if (created !== undefined || name === undefined) return created;
  if (positionals.length > 1 || separator === 0) return undefined;
  if (has('--detach', '-d')) return 'HEAD';
  if (name === '-')
    return world.git(root, ['rev-parse', '--abbrev-ref', '@{-1}'])?.trim() ?? UNKNOWN;
  if (has('-t', '--track')) return name.replace(/^[^/]+\//, '');

  const isBranch = refsOf(world, root).some((ref) => ref.name === `refs/heads/${name}`);
  return verb === 'checkout' && !isBranch && world.host.kind(`${cwd}/${name}`) ? undefined : name;
}
