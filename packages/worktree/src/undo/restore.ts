import { chmodSync, mkdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { ancestors, errorMessage, isInside } from '@hookbelt/system';
import { namesIn, onDisk, statOf } from '../file-names';
import { noteEditor } from '../record/editors';
import { readFromDisk, readVersion } from '../snapshot/content';
import { loadSnapshot, type Version } from '../snapshot/snapshot';
import { CLOCK_SLACK_MS, folderModes } from '../snapshot/take';
import { putObject } from '../store/objects';
import { pointId, writePoint, type PointFile } from '../store/points';
import { withStore, type Store } from '../store/store';
import { keepWithinLimits } from '../store/usage';
import { gitFor, type StoredPoint } from './find';
import type { Restoration } from './plan';
import { writeVersion } from './write-version';

export interface Outcome {
  path: string;
  result: 'restored' | 'removed' | 'unchanged' | 'left';
  /** Why it was left. */
  reason?: string;
}

export interface Restored {
  files: Outcome[];
  /** The point that takes this restoring back. */
  undo?: string;
}

const NEEDS_FORCE = 'it may hold later work. Add --force to replace it.';

/** Saves what is about to be replaced, and then carries out a plan. One file's failure stops no other. */
export function restore(
  plan: readonly Restoration[],
  found: StoredPoint,
  { label, force }: { label: string; force: boolean },
): Promise<Restored> {
  const { store, point } = found;
  return withStore(store, gitFor(store).deadline, async () => {
    const outcomes = new Map<string, Outcome>();
    const leave = (path: string, reason: string): void =>
      void outcomes.set(path, { path, result: 'left', reason });
    const replaced: PointFile[] = [];
    for (const { path, version, place } of plan) {
      outcomes.set(path, { path, result: 'unchanged' });
      if (place === 'same') continue;
      try {
        if (place === 'newer' && !force) leave(path, NEEDS_FORCE);
        else if (version?.keptIn === 'nowhere') leave(path, 'it was too large to save.');
        else replaced.push({ path, before: saveCurrent(store, path), after: version });
      } catch (error) {
        leave(path, `what is there now cannot be saved (${errorMessage(error)})`);
      }
    }
    if (replaced.length === 0) return { files: [...outcomes.values()] };

    const time = Date.now();
    const undo = pointId(`${label} ${time} ${process.pid}`);
    const saved = {
      id: undo,
      time,
      kind: 'undo',
      label,
      root: point.root,
      undoes: point.id,
    } as const;
    const folders = folderModes(replaced.map(({ path }) => path));
    writePoint(store, { ...saved, files: replaced, folders, isMajor: true });

    const modes = point.folders ?? loadSnapshot(store, point.before)?.folders ?? {};
    // Removals come first, since a file may stand where a folder has to go.
    const ordered = replaced.toSorted((one, other) => Number(!!one.after) - Number(!!other.after));
    for (const { path, after: version } of ordered) {
      try {
        if (version) put(path, version, modes, found);
        else remove(path, found);
        // Where the agent runs this, what it replaces is no loss and no work of the agent's.
        noteEditor(store, path, 'undo');
        outcomes.set(path, { path, result: version ? 'restored' : 'removed' });
      } catch (error) {
        leave(path, errorMessage(error));
      }
    }
    await keepWithinLimits(store);
    return { files: [...outcomes.values()], undo };
  });
}

function saveCurrent(store: Store, path: string): Version | null {
  const stats = statOf(path);
  if (!stats || stats.isDirectory() || linkAbove(path)) return null;
  if (!stats.isFile() && !stats.isSymbolicLink()) throw new Error('it is no regular file');
  return { id: putObject(store, readFromDisk(path, stats)), mode: stats.mode, size: stats.size };
}

/** A folder may have been replaced by a symlink, which would lead a write anywhere. */
const linkAbove = (path: string): string | undefined =>
  ancestors(dirname(path)).find((folder) => statOf(folder)?.isSymbolicLink());

function put(
  path: string,
  version: Version,
  modes: Record<string, number>,
  found: StoredPoint,
): void {
  const { store, content } = found;
  const bytes = content?.get(version.id) ?? readVersion(store, path, version, gitFor(store));
  if (!bytes) throw new Error('what was saved is damaged or gone.');
  const link = linkAbove(path);
  if (link !== undefined) throw new Error(`${link} is now a symlink.`);
  for (const folder of ancestors(dirname(path)).reverse()) {
    if (statOf(folder)) continue;
    mkdirSync(onDisk(folder));
    // The owner must be able to write here, or the files could not come back.
    chmodSync(onDisk(folder), (modes[folder] ?? 0o755) | 0o700);
  }
  writeVersion(path, version, bytes);
}

/** Also removes the folders that were made for the file. */
function remove(path: string, { point }: StoredPoint): void {
  if (linkAbove(path) !== undefined) return;
  rmSync(onDisk(path));
  for (const folder of ancestors(dirname(path))) {
    const isNew = (statOf(folder)?.birthtimeMs ?? 0) >= point.time - CLOCK_SLACK_MS;
    if (!isNew || isInside(folder, point.root) || namesIn(folder).length > 0) return;
    rmdirSync(onDisk(folder));
  }
}
