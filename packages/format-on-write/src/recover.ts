import { rmSync, statSync } from 'node:fs';
import { message, type Answer, type HookContext, type NeutralEvent } from '@hookbelt/core';
import { readState, writeState } from '@hookbelt/system';
import { noteRewritten, withLock } from '@hookbelt/worktree';
import { choose } from './choose';
import type { Config } from './config';
import { bytesOf, keepCopy, rollBackOwnDamage } from './in-place';
import { FORMAT, type Rewrite } from './interrupted';
import { locate } from './locate';
import { nameOf } from './report';
import { runnerOf } from './run-formatter';

type Context = HookContext<Config>;

/** How much longer than the first run its replay may take. The formatter may be one that hangs. */
const REPLAY_SLACK_MS = 2000;

const readNote = (note: string): Rewrite | undefined =>
  readState(note, FORMAT) as Rewrite | undefined;

export async function recover(
  notes: readonly string[],
  event: NeutralEvent,
  context: Context,
): Promise<Answer<'message'>[]> {
  const answers: Answer<'message'>[] = [];
  for (const note of notes) {
    const file = readNote(note)?.file;
    // A hook that still holds the file is alive, and sees to it itself.
    const lock = { ...context, waitUntil: 0 };
    const text = file && (await withLock([file], lock, () => recoverOne(note, event, context)));
    if (text) answers.push(message(text));
  }
  return answers;
}

/** Gives what the person is to be told. */
async function recoverOne(
  note: string,
  event: NeutralEvent,
  context: Context,
): Promise<string | undefined> {
  const rewrite = readNote(note);
  if (!rewrite) return undefined;
  const { file, formatter, text } = rewrite;
  // If this hook is ended too, the next one still tells the person, but runs no formatter.
  writeState(note, FORMAT, { ...rewrite, deadline: 0 });
  const isWhole = bytesOf(file).equals(Buffer.from(text));
  const isRestored = !isWhole && (await restore(rewrite, context));
  const copy = isWhole || isRestored ? undefined : keepCopy(file, Buffer.from(text), context);
  rmSync(note, { force: true });
  if (isWhole) return undefined;

  const lead = `format-on-write was ended while ${formatter} ran on ${nameOf(file, context)}`;
  if (!isRestored)
    return `${lead}, which may be half written.${copy ? ` What it held before is in ${copy}.` : ''}`;
  // Before a call, the snapshot is yet to come.
  if (event.name !== 'beforeCall') await noteRewritten(event, context, [file]);
  return `${lead}, so that file is back as it was before.`;
}

async function restore(rewrite: Rewrite, context: Context): Promise<boolean> {
  const { file, text, startedAt } = rewrite;
  const changedAt = statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity;
  if (changedAt > rewrite.deadline) return false;
  const choice = await choose(file, context);
  const located = choice.command && locate(choice, context);
  if (!located) return false;
  const job = { ...choice, ...located, text, isTemplate: false };
  const deadline = Math.min(context.deadline, Date.now() + changedAt - startedAt + REPLAY_SLACK_MS);
  return rollBackOwnDamage(job, runnerOf(job), { ...context, deadline });
}
