import { isRecord } from '../values';
import { TOOL_EVENTS, type HookEvent } from './events';
import { SUBJECT_FIELDS } from './tools';

const CALL_EVENTS: readonly string[] = [...TOOL_EVENTS, 'PreSkillShellCommand'];

/** Reads an event, or throws a one-line cause. Unknown events and fields are fine. */
export function parseEvent(input: string, defaultCwd: string): HookEvent {
  const text = input.trim();
  if (text === '') throw new Error('stdin was empty, where an event was expected');

  let event: unknown;
  try {
    event = JSON.parse(text);
  } catch {
    // The parser's own message quotes the input, which may hold a secret.
    throw new Error(
      text.startsWith('{')
        ? 'the event on stdin is cut short or is not valid JSON'
        : 'stdin is not JSON',
    );
  }
  if (!isRecord(event)) throw new Error('the event on stdin is not a JSON object');

  event.session_id ??= 'unknown';
  event.transcript_path ??= '';
  event.cwd ??= defaultCwd;
  for (const field of ['hook_event_name', 'session_id', 'cwd']) expectText(event[field], field);

  if (CALL_EVENTS.includes(event.hook_event_name as string)) {
    expectText(event.tool_name, 'tool_name');
    if (!isRecord(event.tool_input)) throw new Error("the event's tool_input is not an object");
  }
  if (event.hook_event_name === 'PostToolBatch') {
    if (!Array.isArray(event.tool_calls) || !event.tool_calls.every(isRecord)) {
      throw new Error("the event's tool_calls is not a list of calls");
    }
  }
  return event as unknown as HookEvent;
}

/** Throws unless a built-in tool's input says what it acts on. */
export function checkToolInput(event: HookEvent): void {
  if (!('tool_name' in event) || !isRecord(event.tool_input)) return;
  const input = event.tool_input;
  const hasCommand =
    event.hook_event_name === 'PreSkillShellCommand' ||
    (event.tool_name === 'Monitor' && 'command' in input);
  const field = hasCommand ? 'command' : SUBJECT_FIELDS[event.tool_name];
  if (typeof field === 'string') expectText(input[field], `tool_input.${field}`);
}

function expectText(value: unknown, field: string): void {
  if (typeof value !== 'string') {
    throw new Error(`the event's ${field} is ${value === undefined ? 'missing' : 'not a string'}`);
  }
}
