import { join } from 'node:path';
import { fileNameFor, readState, writeState } from '@hookbelt/system';
import { statOf } from '../file-names';
import { stampOf } from '../snapshot/content';
import type { Store } from '../store/store';

interface Edit {
  editor: string;
  time: number;
  /** The file's stamp at that time. Undefined if there was no file. */
  stamp?: string;
}

const fileFor = (store: Store, path: string): string =>
  join(store.folder, 'editors', fileNameFor(path));

function stampAt(path: string): string | undefined {
  const stats = statOf(path);
  return stats && stampOf(stats);
}

/** Tells other conversations and subagents that a change to this file is not their command's. */
export function noteEditor(store: Store, path: string, editor: string): void {
  const edit: Edit = { editor, time: Date.now(), stamp: stampAt(path) };
  writeState(fileFor(store, path), 1, edit);
}

/** Someone else's edit of a file since a time. `isIntact` if nothing has changed the file again. */
export function othersEdit(
  store: Store,
  path: string,
  editor: string,
  since: number,
): { isIntact: boolean } | undefined {
  const edit = readState(fileFor(store, path), 1) as Edit | undefined;
  if (edit === undefined || edit.editor === editor || edit.time < since) return undefined;
  return { isIntact: edit.stamp === stampAt(path) };
}
