import type { World } from '../world/world';

/** A file that differs from the last commit, or a whole folder that git does not look into. */
export interface Change {
  path: string;
  state: 'tracked' | 'untracked' | 'ignored';
  isStaged: boolean;
  isUnstaged: boolean;
  /** True where the last commit has no such file. */
  isNew: boolean;
  isFolder: boolean;
  isConflicted?: boolean;
  /** The versions of it that git does have. */
  blobs: string[];
}

/** How many fields come before the path, by the kind of line in `--porcelain=v2`. */
const FIELDS: Record<string, number> = { 1: 8, u: 10, '?': 1, '!': 1 };

/** Asks git what differs under some pathspecs. Throws if git cannot say. */
export function* readStatus(
  world: World,
  folder: string,
  pathspecs: readonly string[],
  scope: 'tracked' | 'all',
): Generator<Change> {
  const root = world.repositoryOf(folder) ?? folder;
  const others =
    scope === 'all'
      ? ['--untracked-files=all', '--ignored=matching']
      : ['--untracked-files=no', '--ignore-submodules=all'];
  const listing = world.git(folder, [
    'status',
    '--porcelain=v2',
    '-z',
    '--no-renames',
    ...others,
    '--',
    ...pathspecs,
  ]);
  if (listing === undefined) throw new Error(`git could not report on ${world.nameOf(root)}`);

  // One by one, since a listing may have more lines than are worth holding.
  for (const [line] of listing.matchAll(/[^\0]+/g)) {
    const fieldCount = FIELDS[line.charAt(0)];
    if (fieldCount !== undefined) yield toChange(line, fieldCount, root);
  }
}

function toChange(line: string, fieldCount: number, root: string): Change {
  const fields = line.split(' ', fieldCount);
  const name = line.slice(fields.join(' ').length + 1);
  const [kind, states = '..', submodule = 'N'] = fields;
  return {
    path: `${root}/${name.endsWith('/') ? name.slice(0, -1) : name}`,
    state: kind === '?' ? 'untracked' : kind === '!' ? 'ignored' : 'tracked',
    // A deletion holds no work.
    isStaged: !'.D'.includes(states.charAt(0)),
    isUnstaged: !'.D'.includes(states.charAt(1)),
    isNew: states.startsWith('A') || fieldCount === 1,
    isFolder: name.endsWith('/') || submodule.startsWith('S'),
    isConflicted: kind === 'u',
    blobs: fields.filter((field) => field.length >= 40),
  };
}
