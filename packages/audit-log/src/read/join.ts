import type { Day } from '../days';
import type { OutcomeRecord } from '../record';
import { endCall, keyOf, startCall, type Call } from './call';
import { readRecords, type Reading } from './records';

/** How many characters of the log are held in memory while their calls wait for an outcome. */
const WINDOW = 250_000;

interface Waiting {
  key: string;
  call: Call;
  position: number;
}

/**
 * The log's calls in the order they were tried, each with its outcome, in bounded memory. Nearly
 * every outcome follows its attempt closely. The few that do not are found by one extra reading.
 */
export function* joinCalls(
  days: readonly Day[],
  reading?: Reading,
  window = WINDOW,
): Generator<Call> {
  const queue: Waiting[] = [];
  const byKey = new Map<string, Waiting>();
  const endedAhead = new Set<string>();
  let distant: Map<string, OutcomeRecord> | undefined;
  let position = 0;

  function release(waiting: Waiting): Call {
    const { key, call } = waiting;
    if (byKey.get(key) === waiting) byKey.delete(key);
    if (call.outcome !== 'unknown') return call;
    distant ??= findDistantOutcomes(days, window);
    const outcome = distant.get(key);
    if (!outcome) return call;
    endedAhead.add(key);
    return endCall(call, outcome);
  }

  for (const { record, size } of readRecords(days, reading)) {
    const key = keyOf(record);
    if (record.type === 'outcome' && endedAhead.delete(key)) continue;
    let waiting = record.type === 'outcome' ? byKey.get(key) : undefined;
    if (!waiting) {
      waiting = { key, call: startCall(record), position };
      queue.push(waiting);
      byKey.set(key, waiting);
    }
    if (record.type === 'outcome') endCall(waiting.call, record);

    position += size;
    while (queue[0] && position - queue[0].position > window) {
      yield release(queue[0]);
      queue.shift();
    }
  }
  for (const { call } of queue) yield call;
}

/** Every outcome that lies a window or more after its attempt, and perhaps some nearer ones. */
function findDistantOutcomes(days: readonly Day[], window: number): Map<string, OutcomeRecord> {
  const distant = new Map<string, OutcomeRecord>();
  const attempts: { key: string; position: number }[] = [];
  const near = new Set<string>();
  let position = 0;

  for (const { record, size } of readRecords(days)) {
    const key = keyOf(record);
    if (record.type === 'attempt') {
      attempts.push({ key, position });
      near.add(key);
    } else if (!near.has(key)) distant.set(key, record);

    position += size;
    while (attempts[0] && position - attempts[0].position > window) {
      near.delete(attempts[0].key);
      attempts.shift();
    }
  }
  return distant;
}
