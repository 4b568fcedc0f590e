import { statSync, watch, type FSWatcher } from 'node:fs';
import { ifAccessible } from '@hookbelt/system';

/** Files, each with a text that differs once it has been changed, replaced or removed. */
export type Stamps = [file: string, stamp: string][];

export function stampOf(file: string): string {
  const stats = ifAccessible(() => statSync(file));
  return `${String(stats?.ino)} ${String(stats?.ctimeMs)}`;
}

/** Gives a test of whether files are as they were stamped. After a yes, their next change is reported. */
export function watchStamps(onChange: () => void): (stamps: Stamps) => boolean {
  const watchers = new Map<string, FSWatcher>();

  function changed(): void {
    // A watcher stays with a file that was replaced, so each serves once.
    watchers.forEach((watcher) => watcher.close());
    watchers.clear();
    onChange();
  }

  function isWatched(file: string): boolean {
    // The file may be missing, or the system out of watchers.
    const watcher =
      watchers.get(file) ??
      ifAccessible(() => watch(file, { persistent: false }, changed).on('error', changed));
    if (watcher) watchers.set(file, watcher);
    return watcher !== undefined;
  }

  return (stamps) => stamps.every(([file, stamp]) => isWatched(file) && stampOf(file) === stamp);
}
