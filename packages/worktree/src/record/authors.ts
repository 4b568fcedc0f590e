import { findRepository, realPath } from '@hookbelt/system';
import type { GitContext } from '../git';
import { areWorktrees } from '../project-root';
import { repositoryOf, type Difference } from '../snapshot/compare';
import type { Snapshot } from '../snapshot/snapshot';
import { broughtByGit } from './brought-by-git';
import type { Author, Interval } from './credit';
import type { RunningCall } from './state';

/** The files that a recipe has just rewritten. */
export type Rewritten = readonly string[] | 'any';

export interface Evidence {
  before: Snapshot;
  after: Snapshot;
  /** Those that may have run between the two. */
  calls: RunningCall[];
  /** The folder that a batch ended in, which need not be where its commands began. */
  endedIn?: string;
  rewritten?: Rewritten;
  isOtherConversations: (path: string) => boolean;
  /** Of those calls, the ones that may have changed a file, going by its times. */
  callsBehind: (path: string) => RunningCall[];
}

/** Says who made each change. One that no call can have made is never the agent's. */
export function withAuthors(
  differences: Difference[],
  { before, after, calls, endedIn, rewritten, isOtherConversations, callsBehind }: Evidence,
  git: GitContext,
): Interval['differences'] {
  const commands = calls.filter(({ paths }) => !paths);
  const folders = [...commands.map(({ cwd }) => cwd), ...(endedIn ? [endedIn] : [])];
  const stoodIn =
    commands.length > 0 ? folders.flatMap((cwd) => findRepository(realPath(cwd)) ?? []) : [];
  // Another worktree is likely to be another conversation's, or the person's.
  const elsewhere = Object.keys(after.heads).filter(
    (root) => !stoodIn.includes(root) && stoodIn.some((own) => areWorktrees(own, root)),
  );
  const isCommands = ({ path }: Difference): boolean =>
    commands.length > 0 &&
    !elsewhere.includes(repositoryOf(after, path) ?? '') &&
    !isOtherConversations(path);
  const byCommands = new Set(differences.filter(isCommands));
  const mayCheckOut = (path: string): boolean =>
    callsBehind(path).some(({ checksOut }) => checksOut);
  const brought = broughtByGit([...byCommands], { before, after, mayCheckOut }, git);

  function authorOf(difference: Difference): Author {
    const { path } = difference;
    const behind = callsBehind(path);
    if (behind.some(({ paths }) => paths?.includes(path))) return 'edit';
    if (rewritten === 'any' || rewritten?.includes(path)) return 'recipe';
    if (behind.length === 0) return 'other';
    if (!byCommands.has(difference)) return 'unsure';
    return brought.has(path) ? 'git' : 'command';
  }
  return differences.map((difference) => ({
    ...difference,
    author: authorOf(difference),
    isCopy: callsBehind(difference.path).every(({ copies }) => copies),
  }));
}
