import { isRecord } from '@hookbelt/system';
import type { DecodeOptions } from '../agent';
import type { CallResult } from '../calls';
import type { EarlierCalls, EventBase } from '../events';
import type { BatchCall, HookEvent } from './events';
import { hasForeignGuards } from './settings';
import { recordedResults, transcriptOf, type RecordedResult } from './transcript';
import {
  readsAsBackground,
  readsAsStale,
  readsAsSuccess,
  mayBePermissionPrompt,
  resultOfError,
  resultFromText,
  textOf,
} from './wording';

/** The client writes its transcript about ten times a second. */
const WAIT_MS = 300;
const POLL_MS = 10;
/** Only the client words these tools' results, so any text but a known success may be a failure. */
const FILE_TOOLS = ['Read', 'Edit', 'Write'];

export function resultOfSuccess(event: HookEvent<'PostToolUse'>): CallResult {
  const { tool_response: output, duration_ms: durationMs } = event;
  const { interrupted, backgroundTaskId, status } = isRecord(output) ? output : {};
  if (interrupted === true) return { outcome: 'failed', reason: 'Interrupted', durationMs, output };
  const isBackground = backgroundTaskId !== undefined || status === 'async_launched';
  return { outcome: 'succeeded', durationMs, background: isBackground || undefined, output };
}

export function resultOfFailure(event: HookEvent<'PostToolUseFailure'>): CallResult {
  const { error, is_interrupt, duration_ms: durationMs } = event;
  const result = resultOfError(textOf(error));
  return { ...result, ...(is_interrupt && { reason: 'Interrupted' }), durationMs };
}

/**
 * Gives the results of a batch's calls. A batch carries only the text that the model saw. That
 * settles most calls, and for the rest the transcript is worth a short wait.
 */
export function batchResults(
  event: HookEvent<'PostToolBatch'>,
  { surface }: EventBase,
  options: DecodeOptions,
): (call: BatchCall) => CallResult {
  const arrived = Date.now();
  const isOnlyCall = event.tool_calls.length === 1;
  const lookUp = transcriptLookup(
    transcriptOf(event),
    event.tool_calls.map((call) => call.tool_use_id),
  );
  let foreignGuards: boolean | undefined;

  function mayBeUnanswered(call: BatchCall, text: string): boolean {
    // In a terminal every question is answered, and a declined one has a message of its own.
    if (surface === 'terminal') return false;
    if (mayBePermissionPrompt(text) || options.wasAsked(call.tool_use_id)) return true;
    return surface === 'headless' && (foreignGuards ??= hasForeignGuards(event.cwd, options.env));
  }

  return (call) => {
    const { tool_name: tool, tool_use_id: id } = call;
    const text = textOf(call.tool_response);
    if (options.isOwnReason(id, text))
      return { outcome: 'refused', reason: text, question: 'unanswered' };
    const fromText = resultFromText(text);
    if (fromText?.reason && options.isOwnReason(id, fromText.reason)) return fromText;

    const isAmbiguous =
      !readsAsSuccess(tool, text) &&
      (fromText !== undefined || FILE_TOOLS.includes(tool) || mayBeUnanswered(call, text));
    const recorded = isAmbiguous || !isOnlyCall ? lookUp(id, isAmbiguous) : 'pending';
    if (typeof recorded === 'object')
      return { ...resultOfRecord(call, recorded, fromText), endedAt: recorded.time };
    // A result that is not in the transcript yet must be recent.
    const endedAt = isOnlyCall || recorded === 'pending' ? arrived : undefined;
    return { ...(fromText ?? successOf(call)), endedAt };
  };
}

/** Looks earlier calls up in the transcripts, and waits a moment for the latest to be written. */
export function earlierCalls(event: HookEvent): EarlierCalls {
  return (calls, { waits } = { waits: true }) => {
    const ends: ReturnType<EarlierCalls> = new Map();
    for (const subagent of new Set(calls.map((call) => call.subagent))) {
      const ids = calls.filter((call) => call.subagent === subagent).map(({ id }) => id);
      const lookUp = transcriptLookup(transcriptOf({ ...event, agent_id: subagent }), ids);
      for (const id of ids.toReversed()) {
        const result = lookUp(id, waits && id === ids.at(-1));
        if (typeof result !== 'object' || result.time === undefined) continue;
        const ran = !result.wasRejected && (!result.isError || result.hasExitCode);
        const refusal = result.wasRejected ? result.error : undefined;
        ends.set(id, {
          ran,
          endedAt: result.time,
          refusal,
          wasAsked: result.wasApproved || undefined,
          wasStale: result.wasStale || undefined,
        });
      }
    }
    return ends;
  };
}

function resultOfRecord(
  call: BatchCall,
  { isError, wasRejected, wasDeclined }: RecordedResult,
  fromText: CallResult | undefined,
): CallResult {
  if (!isError) return successOf(call);
  if (wasDeclined) return { outcome: 'refused', question: 'declined' };
  if (fromText?.outcome === 'refused') return fromText;
  const text = textOf(call.tool_response);
  return wasRejected ? { outcome: 'refused', reason: text } : (fromText ?? resultOfError(text));
}

function successOf({ tool_name: tool, tool_response: output }: BatchCall): CallResult {
  const text = textOf(output);
  const background = tool === 'Monitor' || readsAsBackground(text) || undefined;
  return { outcome: 'succeeded', background, wasStale: readsAsStale(text) || undefined, output };
}

type Lookup = (callId: string, waits: boolean) => RecordedResult | 'pending' | 'no transcript';

/** The calls share one reading of the transcript, and one wait. */
function transcriptLookup(path: string, ids: readonly string[]): Lookup {
  let results: Map<string, RecordedResult> | undefined;
  let deadline: number | undefined;

  return (id, waits) => {
    results ??= recordedResults(path, ids);
    while (waits && results?.has(id) === false) {
      deadline ??= performance.now() + WAIT_MS;
      if (performance.now() > deadline) break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
      results = recordedResults(path, ids);
    }
    return results ? (results.get(id) ?? 'pending') : 'no transcript';
  };
}
