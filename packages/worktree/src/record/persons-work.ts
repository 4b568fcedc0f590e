import type { NeutralEvent } from '@hookbelt/agents';
import { loadSnapshot } from '../snapshot/snapshot';
import { openStore } from '../store/store';
import type { Context } from './hooks';
import { readRecord } from './state';
import { mayBePersons } from './unconfirmed';
import { updateRecord } from './update';

/**
 * The real paths of the files that hold the person's uncommitted work, each with git's id for the
 * committed version under that work, if there is one. It needs `journalHooks` or `recordHooks`.
 * With no record it is empty, and where git is too slow it tells how things last stood.
 */
export async function personsWork(
  event: NeutralEvent,
  context: Context,
): Promise<Map<string, string | undefined>> {
  const store = openStore(context.projectDir, context.env);
  const stored = readRecord(store, event.conversation);
  const update = stored && (await updateRecord(event, context));
  const { record, snapshot } =
    update && 'record' in update
      ? update
      : { record: stored, snapshot: loadSnapshot(store, stored?.snapshot) };
  if (!record || !snapshot) return new Map();
  const files = Object.entries(snapshot.files).filter(([path]) =>
    mayBePersons(record, snapshot, path),
  );
  return new Map(files.map(([path, { base }]) => [path, base?.id]));
}
