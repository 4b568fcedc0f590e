// An `mcp_tool` entry cannot pass an event on whole. It names each field, and every field arrives
// as text: an object as its JSON, and an absent field as "".
import { isRecord, jsonValue } from '@hookbelt/system';
import type { BaseEvent, EventFields, EventName } from './events';

const COMMON_FIELDS = [
  'session_id',
  'transcript_path',
  'cwd',
  'prompt_id',
  'permission_mode',
  'agent_id',
  'agent_type',
  'effort',
  'model',
  'context_window',
] satisfies (keyof BaseEvent)[];

const CALL_FIELDS = ['tool_name', 'tool_input', 'tool_use_id', 'mcp_server'] as const;

/** The events that come with every turn or call. The others are rare, or come when no server runs. */
const OWN_FIELDS: { [Name in EventName]?: (keyof EventFields[Name] & string)[] } = {
  UserPromptSubmit: ['prompt', 'source', 'session_title', 'attachments'],
  PreToolUse: [...CALL_FIELDS],
  PostToolUse: [...CALL_FIELDS, 'tool_response', 'duration_ms'],
  PostToolUseFailure: [...CALL_FIELDS, 'error', 'is_interrupt', 'duration_ms'],
  PostToolBatch: ['tool_calls'],
  Stop: ['stop_hook_active', 'last_assistant_message', 'background_tasks', 'session_crons'],
};

const JSON_FIELDS = new Set([
  'effort',
  'context_window',
  'tool_input',
  'mcp_server',
  'attachments',
  'duration_ms',
  'is_interrupt',
  'tool_calls',
  'stop_hook_active',
  'background_tasks',
  'session_crons',
]);

/** These are present even when they are empty. */
const REQUIRED_TEXTS = ['prompt', 'error', 'tool_response'];

/** The `input` of an event's `mcp_tool` entry, or undefined if the event keeps a command entry. */
export function residentInput(event: string): Record<string, string> | undefined {
  const own = OWN_FIELDS[event as EventName];
  const fields = own && [...COMMON_FIELDS, 'hook_event_name', ...own];
  return fields && Object.fromEntries(fields.map((field) => [field, `\${${field}}`]));
}

/** The event that a command hook would have been given. A damaged field is left for its reader to report. */
export function eventFromInput(input: Record<string, unknown>): Record<string, unknown> {
  const present = Object.entries(input).filter(
    ([field, text]) => text !== '' || REQUIRED_TEXTS.includes(field),
  );
  return Object.fromEntries(present.map(([field, text]) => [field, valueOf(field, text)]));
}

function valueOf(field: string, text: unknown): unknown {
  const isJson = JSON_FIELDS.has(field);
  if (typeof text !== 'string' || (!isJson && field !== 'tool_response')) return text;
  const value = jsonValue(text) ?? text;
  // A tool answers with either a structure or a text.
  return isJson || isRecord(value) || Array.isArray(value) ? value : text;
}

type RawEvent = Record<string, unknown>;

/** A key for each call whose end a batch reports. It holds the input, which another hook may have changed. */
export function callsOfBatch({ hook_event_name: name, tool_calls: calls }: RawEvent): string[] {
  if (name !== 'PostToolBatch' || !Array.isArray(calls)) return [];
  return calls.map((call) => JSON.stringify(isRecord(call) && [call.tool_use_id, call.tool_input]));
}

/** For an event before a call: the batch that will report its end, if it is the only one. */
export function batchAfter(event: RawEvent): RawEvent | undefined {
  const { hook_event_name: name, tool_name, tool_input, tool_use_id, ...base } = event;
  if (name !== 'PreToolUse') return undefined;
  const call = { tool_name, tool_input, tool_use_id };
  return { ...base, hook_event_name: 'PostToolBatch', tool_calls: [call] };
}

/** Stands for the main agent or the subagent of a conversation. */
export const senderOf = ({ session_id, agent_id }: RawEvent): string =>
  JSON.stringify([session_id, agent_id]);

/** Adds to an answer what an earlier one had for the person. The rest of that was for its own event. */
export function withMessagesOf(earlier: string, answer: string): string {
  const { systemMessage: late } = fieldsOf(earlier);
  if (typeof late !== 'string') return answer;
  const { systemMessage: own, ...others } = fieldsOf(answer);
  const systemMessage = typeof own === 'string' ? `${late}\n${own}` : late;
  return JSON.stringify({ ...others, systemMessage });
}

function fieldsOf(answer: string): Record<string, unknown> {
  const value = jsonValue(answer);
  return isRecord(value) ? value : {};
}
