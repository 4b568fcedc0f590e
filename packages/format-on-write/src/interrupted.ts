// A hook can be killed while a formatter rewrites a file. So the earlier text is put aside first,
// where the next event of any conversation in the project finds it.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer, HookContext, NeutralEvent } from '@hookbelt/core';
import { fileNameFor, ifAccessible, stateRoot, writeState } from '@hookbelt/system';
import type { Config } from './config';

type Context = HookContext<Config>;

export const FORMAT = 1;

/** A formatter's run on a file. Times are in epoch milliseconds. */
export interface Rewrite {
  file: string;
  formatter: string;
  /** What the file held before. */
  text: string;
  startedAt: number;
  deadline: number;
}

const folderOf = ({ env, projectDir }: Context): string =>
  join(stateRoot(env), 'formatting', fileNameFor(projectDir));

/** Gives the function to call once the run is over. */
export function noteRewrite(rewrite: Rewrite, context: Context): () => void {
  const path = join(folderOf(context), fileNameFor(rewrite.file));
  ifAccessible(() => writeState(path, FORMAT, rewrite));
  return () => ifAccessible(() => rmSync(path, { force: true }));
}

/** Restores each file whose run never came to an end, or tells the person of it. */
export async function recoverInterrupted(
  event: NeutralEvent,
  context: Context,
): Promise<Answer<'message'>[]> {
  const folder = folderOf(context);
  const names = (existsSync(folder) && ifAccessible(() => readdirSync(folder))) || [];
  if (names.length === 0 || context.dryRun) return [];
  const notes = names.map((name) => join(folder, name));
  return (await import('./recover')).recover(notes, event, context);
}
