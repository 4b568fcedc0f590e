// The next call of a batch begins before the end of the last is reported. Until that report comes,
// what changed meanwhile is only held to be the agent's, and nothing may be lost on that ground.
import type { NeutralEvent } from '@hookbelt/agents';
import { isUncommitted, type Snapshot } from '../snapshot/snapshot';
import { listPoints, removePoint, writePoint } from '../store/points';
import type { Store } from '../store/store';
import { isPersons } from './credit';
import type { WorkRecord } from './state';

export const mayBePersons = (record: WorkRecord, snapshot: Snapshot, path: string): boolean =>
  isPersons(record, snapshot, path) ||
  (record.unconfirmed?.[path] !== undefined && isUncommitted(snapshot.files[path]));

/** A batch's report confirms the calls that ran. Any other event gives up on them all. */
export function settleUnconfirmed(store: Store, record: WorkRecord, event: NeutralEvent): void {
  const { unconfirmed = {}, turn } = record;
  const disowned = new Map<string, string>();
  for (const [path, { calls, subagent, snapshot, isFirst }] of Object.entries(unconfirmed)) {
    if (event.name === 'afterCalls' && subagent !== event.subagent?.id) continue;
    Reflect.deleteProperty(unconfirmed, path);
    const hasRun = (id: string): boolean =>
      event.name === 'afterCalls' &&
      event.calls.some((call) => call.id === id && call.result().outcome !== 'refused');
    if (calls.every(hasRun)) continue;

    disowned.set(path, snapshot);
    for (const known of [record.agentsFiles, turn.written, isFirst ? turn.changes : {}])
      Reflect.deleteProperty(known, path);
    if (turn.changes[path]) turn.changes[path].isShared = true;
    turn.personsFiles.push(path);
  }
  // Where each call is reported by itself, another may still be running beside it.
  const mayHaveRun = event.name === 'afterCalls' && !event.endsBatch;
  if (disowned.size > 0) spareInPoints(store, disowned, mayHaveRun);
}

/** So that `undo` neither removes nor overwrites those files. `disowned` gives each one's snapshot. */
function spareInPoints(
  store: Store,
  disowned: ReadonlyMap<string, string>,
  mayHaveRun: boolean,
): void {
  const snapshots = new Set<string | undefined>(disowned.values());
  for (const point of listPoints(store).filter(({ before }) => snapshots.has(before))) {
    const files = point.files?.flatMap((file) => {
      if (disowned.get(file.path) !== point.before) return file;
      return mayHaveRun || (file.before ?? file.staged) ? { ...file, after: undefined } : [];
    });
    if (files?.length === 0) removePoint(store, point.id);
    else if (files) writePoint(store, { ...point, files });
  }
}
