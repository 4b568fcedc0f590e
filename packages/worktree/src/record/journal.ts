// A recipe that must stay quick takes no snapshot around each call. It notes when the call began,
// and the next snapshot credits a change to the agent only if the file's times fall inside a call.
import type { NeutralEvent } from '@hookbelt/agents';
import { appendState, ifAccessible } from '@hookbelt/system';
import { statOf } from '../file-names';
import type { Context } from './hooks';
import { toRunning, toStarted } from './running';
import type { RunningCall } from './state';

export const JOURNAL_FILE = 'calls-v1';

export interface JournalEntry extends RunningCall {
  id: string;
  /** Zero if only its end was heard of. */
  startedAt: number;
  endedAt?: number;
  isRefused?: boolean;
  /** When each of `paths` had last changed before the call. */
  changedAt?: Record<string, number | undefined>;
}

export function noteStart(
  event: NeutralEvent<'beforeCall'>,
  isRefused: boolean,
  context: Context,
): void {
  const running = toStarted(event, context.home);
  const entry: JournalEntry = {
    ...running,
    isRefused,
    changedAt:
      running.paths &&
      Object.fromEntries(running.paths.map((path) => [path, statOf(path)?.ctimeMs])),
  };
  append([entry], context);
}

export function noteEnds(event: NeutralEvent<'afterCalls'>, context: Context): void {
  const [edited, endedAt] = [event.editedFiles(), Date.now()];
  const entries = event.calls.map((call) => {
    const paths = toRunning(call, context.home).paths?.filter((path) => edited.includes(path));
    return { id: call.id, cwd: call.cwd, paths: paths ?? [], startedAt: 0, endedAt };
  });
  append(entries, context);
}

/** A call that cannot be noted only leaves its changes to the person. */
function append(entries: JournalEntry[], { shared }: Context): void {
  const lines = entries.map((entry) => `\n${JSON.stringify(entry)}`);
  ifAccessible(() => appendState(shared.path(JOURNAL_FILE), lines.join('')));
}
