import { readTail } from '../read-tail';
import type { BaseEvent } from '../protocol/events';
import type { Session, Slot } from '../state/session';
import { attempt } from '../values';

const TAIL_BYTES = 2 ** 20;

const reportsOf = (session: Session): Slot<boolean> => session.slot('calls-are-reported');

export function noteReport(session: Session): void {
  if (!reportsOf(session).read()) reportsOf(session).write(true);
}

/**
 * Whether tools may have run since a time without a word to this hook, as with a client that has
 * no PostToolBatch. Until a first call is reported, only the transcript can rule that out.
 */
export function mayHaveMissedCalls(since: number, event: BaseEvent, session: Session): boolean {
  if (reportsOf(session).read()) return false;
  const transcript = attempt(() => readTail(event.transcript_path, TAIL_BYTES));
  if (!transcript) return true;
  const lastCall = transcript.split('\n').findLast((line) => line.includes('"type":"tool_use"'));
  return Date.parse(/"timestamp":"([^"]+)"/.exec(lastCall ?? '')?.[1] ?? '') >= since;
}
