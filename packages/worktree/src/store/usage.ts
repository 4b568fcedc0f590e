import { join } from 'node:path';
import { overwriteState, readState } from '@hookbelt/system';
import { DAY_MS, MEGABYTE } from './limits';
import { readLimits, type Store } from './store';

export interface Usage {
  bytes: number;
  /** When the store was last pruned, and the size at which it will be again. */
  prunedAt: number;
  pruneAbove: number;
}

const usageFile = (store: Store): string => join(store.folder, 'usage');

export const readUsage = (store: Store): Usage | undefined =>
  readState(usageFile(store), 1) as Usage | undefined;

export const writeUsage = (store: Store, usage: Usage): void =>
  overwriteState(usageFile(store), 1, usage);

/** Counts what was just written, and prunes once a day or when the store is full. Hold its lock. */
export async function keepWithinLimits(store: Store): Promise<void> {
  const usage = readUsage(store);
  const bytes = (usage?.bytes ?? 0) + store.written;
  const most = Math.min(usage?.pruneAbove ?? 0, readLimits(store.env).storeMegabytes * MEGABYTE);
  const hasGrown = store.written > 0;
  store.written = 0;
  if (!usage || (hasGrown && bytes > most) || Date.now() - usage.prunedAt > DAY_MS)
    await (await import('./prune')).prune(store);
  else if (hasGrown) writeUsage(store, { ...usage, bytes });
}
