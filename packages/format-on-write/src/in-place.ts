// When a formatter that rewrites files fails and the file has changed, the change is either its
// half-done work or a save that the person made meanwhile. Only the first may be rolled back.
import { mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { writeAtomic, type ChildResult, type HookContext } from '@hookbelt/core';
import { beforeBeingEnded, errorCode, ifAccessible, shortHash } from '@hookbelt/system';
import type { Config } from './config';
import type { Job } from './content';
import { noteRewrite } from './interrupted';
import { overwrite } from './overwrite';
import { failureOf, timeLimitOf, type Outcome } from './result';

type Context = HookContext<Config>;
/** Starts a job's formatter on its file, or on a copy. */
export type Runner = (file: string, deadline: number) => Promise<ChildResult>;

export async function formatInPlace(job: Job, run: Runner, context: Context): Promise<Outcome> {
  const original = Buffer.from(job.text);
  // Half of the hook's time is kept for telling the two apart.
  const limit = timeLimitOf({ ...context, deadline: (Date.now() + context.deadline) / 2 });
  const { file, name: formatter, text } = job;
  const times = { startedAt: Date.now(), deadline: limit.deadline };
  const forget = noteRewrite({ file, formatter, text, ...times }, context);
  // A hook that is being ended has no time to find out whose any other change is.
  const release = beforeBeingEnded(() => {
    if (isBlank(bytesOf(file))) rollBack(job, bytesOf(file), context);
  });
  try {
    const result = await run(job.file, limit.deadline);
    const found = bytesOf(job.file);
    const failure =
      failureOf(result, job, limit) ??
      (isBlank(found) ? { status: 'trouble', detail: 'It emptied the file.' } : undefined);
    if (found.equals(original)) return failure ?? { status: 'unchanged' };
    if (!failure) return { status: 'formatted' };

    return (await rollBackOwnDamage(job, run, context))
      ? failure
      : { status: 'conflict', copy: keepCopy(job.file, original, context) };
  } finally {
    release();
    forget();
  }
}

/** Puts the earlier text back if the file's change is the formatter's, and says whether it did. */
export async function rollBackOwnDamage(job: Job, run: Runner, context: Context): Promise<boolean> {
  const found = bytesOf(job.file);
  const isOwn = isBlank(found) || (await replay(job, run, context))?.indexOf(found) === 0;
  return isOwn && rollBack(job, found, context);
}

const isBlank = (bytes: Buffer): boolean => bytes.toString().trim() === '';

/** What the formatter writes into a copy of the earlier text. Undefined if it leaves that alone. */
async function replay(
  { file, text }: Job,
  run: Runner,
  context: Context,
): Promise<Buffer | undefined> {
  const folder = mkdtempSync(join(tmpdir(), 'hookbelt-format-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const release = beforeBeingEnded(remove);
  try {
    const copy = join(folder, basename(file));
    writeFileSync(copy, text);
    // Any write then shows, even one of the same text.
    utimesSync(copy, 0, 0);
    await run(copy, timeLimitOf(context).deadline);
    return statSync(copy, { throwIfNoEntry: false })?.mtimeMs ? bytesOf(copy) : undefined;
  } finally {
    release();
    remove();
  }
}

/** False if the file has changed again. */
function rollBack({ file, text }: Job, found: Buffer, context: Context): boolean {
  if (found.length === 0) {
    // The file may be gone, which `overwrite` would not mend.
    writeFileSync(file, text);
    return true;
  }
  keepCopy(file, found, context);
  return overwrite(file, found, Buffer.from(text));
}

/** Keeps the version that is not in the file with the conversation's state, if there is room. */
export function keepCopy(file: string, bytes: Buffer, { session }: Context): string | undefined {
  const copy = session.path(`${shortHash(bytes.toString('latin1'))}-${basename(file)}`);
  return ifAccessible(() => {
    writeAtomic(copy, bytes, { ownerOnly: true });
    return copy;
  });
}

export function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    return Buffer.alloc(0);
  }
}
