import type { NeutralEvent } from '@hookbelt/agents';
import { findRepository, realPath } from '@hookbelt/system';
import type { GitContext } from '../git';
import { areWorktrees } from '../project-root';
import { compare, repositoryOf, type Difference } from '../snapshot/compare';
import { loadSnapshot, type Snapshot } from '../snapshot/snapshot';
import { removePoint, writePoint, type Point } from '../store/points';
import { openStore } from '../store/store';
import { callFiles, interruptedFiles } from '../undo/call-files';
import { agentOf, editorOf } from './calls';
import { othersEdit } from './editors';
import { activeRecords } from './state';
import type { Update } from './update';

export interface EndedCall {
  point: Point;
  before: Snapshot;
  differences: Difference[];
}

/**
 * Completes a call's point with what the call changed, or removes it if that is nothing.
 * `paths` are those of a call that names its files.
 */
export function endCall(
  point: Point,
  { call, paths, isInterrupted }: { call: string; paths?: string[]; isInterrupted: boolean },
  event: NeutralEvent,
  update: Update,
  git: GitContext,
): EndedCall | undefined {
  const { store, record, snapshot: after, previous } = update;
  const known = previous?.id === point.before ? previous : undefined;
  const isSame = point.before === record.snapshot;
  const before = isSame ? undefined : (known?.snapshot ?? loadSnapshot(store, point.before));
  const all = before
    ? (known?.differences ?? compare(before, after, { ...git, isCurrent: true }))
    : [];
  const { effects = {} } = update.watched.find(({ id }) => id === call) ?? {};
  const busy = all.length > 0 && !paths ? busyWorktrees(point.root, event, update) : [];
  const differences = all
    .filter(({ path }) => effects[path] !== null)
    .filter(({ path }) =>
      paths
        ? paths.includes(path)
        : !busy.includes(repositoryOf(after, path) ?? '') &&
          (path in effects || !othersEdit(store, path, editorOf(event), point.time)?.isIntact),
    )
    .map((difference) => ({ ...difference, ...effects[difference.path] }));
  const files =
    before &&
    (isInterrupted ? interruptedFiles(differences, before) : callFiles(differences, before, after));
  if (!before || !files?.length) {
    removePoint(store, point.id);
    return undefined;
  }

  for (const file of files)
    if (file.path in effects && effects[file.path]?.after === undefined) file.after = undefined;
  const ended = { ...point, files, isMajor: isInterrupted && !paths };
  writePoint(store, ended);
  return { point: ended, before, differences };
}

/** The other worktrees in which another conversation or subagent is at work. */
function busyWorktrees(own: string, event: NeutralEvent, { store, snapshot }: Update): string[] {
  const others = Object.keys(snapshot.heads).filter((root) => areWorktrees(own, root));
  if (others.length === 0) return [];
  const stores = [store, ...others.map((root) => openStore(root, store.env))];
  const folders = stores
    .flatMap(activeRecords)
    .flatMap(({ conversation, folders }) =>
      Object.entries(folders).flatMap(([agent, folder]) =>
        conversation === event.conversation && agent === agentOf(event) ? [] : folder,
      ),
    );
  const roots = folders.map((folder) => findRepository(realPath(folder)));
  return others.filter((root) => roots.includes(root));
}
