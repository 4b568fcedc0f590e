import { join } from 'node:path';
import { isInside } from '@hookbelt/system';
import { decodeNames, statOf } from '../file-names';
import { askGit, askGitForBytes, type GitContext, type GitOptions } from '../git';
import { gitDirOf } from '../project-root';
import { repositoryOf, type Difference } from '../snapshot/compare';
import { idInGit, readFromDisk } from '../snapshot/content';
import type { Snapshot } from '../snapshot/snapshot';

const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'REBASE_HEAD', 'SQUASH_MSG'];
const REFLOG_DEPTH = 200;
const MOST_FILTERED = 50;

/** Of the files that a command changed, those whose content came out of git. */
export function broughtByGit(
  differences: readonly Difference[],
  {
    before,
    after,
    mayCheckOut,
  }: { before: Snapshot; after: Snapshot; mayCheckOut: (path: string) => boolean },
  context: GitContext,
): Set<string> {
  const isRefused = (path: string): boolean => after.refused.some((root) => isInside(root, path));
  const brought = new Set(differences.map(({ path }) => path).filter(isRefused));
  const located = differences.map((one) => ({ ...one, root: repositoryOf(after, one.path) }));

  for (const root of new Set(located.flatMap(({ root }) => root ?? []))) {
    const git = { env: context.env, deadline: context.deadline, cwd: root };
    const own = located.filter((one) => one.root === root);
    const hasMoved = before.heads[root] !== after.heads[root];
    const committed = hasMoved ? newlyCommitted(before.heads[root], git) : new Set();
    const gitDir = gitDirOf(root);
    const isMerging = UNFINISHED.some((name) => statOf(join(gitDir, name)));
    const dirty = own.filter(({ path }) => after.files[path] && (isMerging || mayCheckOut(path)));
    const known = dirty.length > 0 ? alreadyInGit(dirty, git) : new Set();

    for (const { path, before: from } of own) {
      const entry = after.files[path];
      const isBrought = entry
        ? known.has(path) || (entry.kind === 'conflict' && before.files[path]?.kind !== 'conflict')
        : // Deleting an untracked file also leaves no entry.
          !committed.has(path) && (hasMoved || from === null || before.files[path]?.base);
      if (isBrought) brought.add(path);
    }
  }
  return brought;
}

/** The files of what `git commit` made since a commit. A pull, a rebase or a merge is logged otherwise. */
function newlyCommitted(oldHead: string | null | undefined, git: GitOptions): Set<string> {
  const args = [
    'reflog',
    `-n${REFLOG_DEPTH}`,
    '--no-show-signature',
    '--format=%H %gs',
    'HEAD',
    '--',
  ];
  const log = (askGit(args, git) ?? '').split('\n');
  const end = oldHead ? log.findIndex((line) => line.startsWith(oldHead)) : log.length;
  const commits = log
    .slice(0, Math.max(end, 0))
    .flatMap((line) => /^(\w+) commit( \((amend|initial)\))?:/.exec(line)?.[1] ?? []);
  if (commits.length === 0) return new Set();
  const names = askGitForBytes(
    ['diff-tree', '--stdin', '-r', '-z', '--root', '--no-commit-id', '--name-only'],
    { ...git, input: `${commits.join('\n')}\n` },
  );
  return new Set(
    decodeNames(names ?? Buffer.alloc(0))
      .split('\0')
      .map((name) => join(git.cwd, name)),
  );
}

function alreadyInGit(differences: readonly Difference[], git: GitOptions): Set<string> {
  const files = differences.flatMap(({ path, after }) =>
    after?.size && !after.keptIn ? [{ path, id: after.id }] : [],
  );
  const exist = (ids: string[]): boolean[] => {
    if (ids.length === 0) return [];
    const answer = askGit(['cat-file', '--batch-check'], { ...git, input: `${ids.join('\n')}\n` });
    return (answer ?? '').split('\n').map((line) => line.includes(' blob '));
  };
  const asIs = exist(files.map(({ id }) => id));
  // With converted line endings, git knows the content by another id.
  const others = files.filter((_, index) => !asIs[index]).slice(0, MOST_FILTERED);
  const filtered = exist(
    others.map(({ path, id }) => {
      const stats = statOf(path);
      const bytes = stats && readFromDisk(path, stats);
      return (bytes?.includes('\r\n') && idInGit(path, bytes, git)) || id;
    }),
  );
  const found = [...files.filter((_, at) => asIs[at]), ...others.filter((_, at) => filtered[at])];
  return new Set(found.map(({ path }) => path));
}
