// The client writes its transcript with a lag, so what is missing from it proves nothing.
import { join } from 'node:path';
import { ifAccessible, isRecord, jsonValue, readTail } from '@hookbelt/system';
import type { TurnFailure } from '../events';
import type { BaseEvent } from './events';
import { failureOf } from './reasons';
import { readsAsBackground, readsAsStale, resultOfError, textOf } from './wording';

const TAIL_BYTES = 2 ** 20;
/** File times come from a coarser clock, which lags behind the client's. */
const CLOCK_LAG_MS = 20;

type Json = Record<string, unknown>;

/** The last entries whose line holds one of some texts. Undefined if there is no transcript. */
function entriesWith(path: string, ...texts: string[]): Json[] | undefined {
  return (ifAccessible(() => readTail(path, TAIL_BYTES)) || undefined)
    ?.split('\n')
    .filter((line) => texts.some((text) => line.includes(text)))
    .map(jsonValue)
    .filter(isRecord);
}

function blocksOf({ message }: Json): Json[] {
  const content = isRecord(message) && message.content;
  return Array.isArray(content) ? content.filter(isRecord) : [];
}

/** A subagent's events name the main transcript, but its calls are in one of its own. */
export function transcriptOf({ transcript_path: path, agent_id: id }: BaseEvent): string {
  return id === undefined
    ? path
    : join(path.replace(/\.jsonl$/, ''), 'subagents', `agent-${id}.jsonl`);
}

export interface RecordedResult {
  isError: boolean;
  /** An error's text. */
  error?: string;
  /** Whether a hook, a rule or a prompt kept the tool from running. */
  wasRejected: boolean;
  /** Whether a command ran and then failed. */
  hasExitCode: boolean;
  /** Whether it was a person who said no, in a terminal or through the program that runs the client. */
  wasDeclined: boolean;
  /** Whether a person said yes to this very call. */
  wasApproved: boolean;
  /** Whether an edit met changes that the agent had not read. */
  wasStale: boolean;
  /** In epoch milliseconds. */
  time?: number;
}

/** The results of some calls, as far as they are written. Undefined if there is no transcript. */
export function recordedResults(
  path: string,
  callIds: readonly string[],
): Map<string, RecordedResult> | undefined {
  const entries = entriesWith(path, ...callIds.map((id) => `"tool_use_id":"${id}"`));
  if (!entries) return undefined;
  const results = new Map<string, RecordedResult>();
  for (const entry of entries) {
    const wasRejected = entry.toolDenialKind !== undefined;
    const { source, reasonType } = isRecord(entry.permissionDecision)
      ? entry.permissionDecision
      : {};
    const wasDeclined = source === 'user_reject';
    // A rule in the user's settings has such a source too.
    const wasApproved =
      /^user_(temporary|permanent)$/.test(String(source)) && reasonType !== 'rule';
    const time = Date.parse(String(entry.timestamp)) || undefined;
    for (const { tool_use_id: id, is_error, content } of blocksOf(entry)) {
      // The client may repeat a result later, with fewer fields.
      if (typeof id === 'string' && !results.has(id))
        results.set(id, {
          isError: is_error === true,
          error: is_error === true ? textOf(content) : undefined,
          wasRejected,
          wasDeclined,
          wasApproved,
          wasStale: readsAsStale(textOf(content)),
          hasExitCode: resultOfError(textOf(content)).exitCode !== undefined,
          time,
        });
    }
  }
  return results;
}

/** Unlike a result, a start is written before the tool runs. A subagent's calls have none. */
export function callStarts(path: string, calls: readonly { id: string }[]): Map<string, number> {
  const entries = entriesWith(path, ...calls.map(({ id }) => `"toolUseId":"${id}"`)) ?? [];
  return new Map(
    entries.flatMap(({ type, toolUseId, timestamp }): [string, number][] => {
      const time = Date.parse(String(timestamp));
      return type === 'call-started' && time ? [[String(toolUseId), time]] : [];
    }),
  );
}

export function isSameReply(path: string, oneCall: string, otherCall: string): boolean {
  const [one, other] = [oneCall, otherCall].map((id) => {
    const { message } = entriesWith(path, `"id":"${id}"`)?.[0] ?? {};
    return isRecord(message) ? message.id : undefined;
  });
  return one !== undefined && one === other;
}

export function mayHaveCalledSince(path: string, time: number): boolean {
  const calls = entriesWith(path, '"type":"tool_use"');
  return !calls || Date.parse(String(calls.at(-1)?.timestamp)) >= time;
}

/** Whether a tool may have been running at a time. It may, at any time that the transcript does not cover. */
export function callTimes(path: string): (time: number) => boolean {
  const entries = entriesWith(path, '"timestamp"') ?? [];
  const times = entries.map(({ timestamp }) => Date.parse(String(timestamp)));
  const calls = new Map<unknown, { start: number; end: number }>();
  entries.forEach((entry, index) => {
    const time = times[index] ?? NaN;
    for (const { type, id, tool_use_id: callId, content } of blocksOf(entry)) {
      if (type === 'tool_use') calls.set(id, { start: time, end: Infinity });
      // The start of the first call may lie before the part that was read.
      else if (type === 'tool_result' && !readsAsBackground(textOf(content)))
        calls.set(callId, { start: calls.get(callId)?.start ?? 0, end: time });
    }
  });
  const known = times.filter(Number.isFinite);
  const [first, last] = [Math.min(...known), Math.max(...known)];
  return (time) =>
    !(time > first && time < last) ||
    [...calls.values()].some(({ start, end }) => time > start - CLOCK_LAG_MS && time <= end + 1);
}

/** The API error with which the main agent's last reply ended, if it did. */
export function lastFailure(path: string): (TurnFailure & { time: number }) | undefined {
  const reply = entriesWith(path, '"assistant"')?.findLast(
    ({ type, isSidechain }) => type === 'assistant' && !isSidechain,
  );
  if (reply?.isApiErrorMessage !== true) return undefined;
  const text = blocksOf(reply)[0]?.text;
  return {
    ...failureOf(reply.error, typeof text === 'string' ? text : undefined),
    time: Date.parse(String(reply.timestamp)),
  };
}
