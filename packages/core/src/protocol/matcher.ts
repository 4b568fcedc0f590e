import type { EventFields, EventName, HookEvent } from './events';

/** The field that a matcher is tested against, for events that are not about a tool. */
const MATCHED_FIELDS: { [Name in EventName]?: keyof EventFields[Name] } = {
  SessionStart: 'source',
  SessionEnd: 'reason',
  Setup: 'trigger',
  StopFailure: 'error',
  Notification: 'notification_type',
  SubagentStart: 'agent_type',
  SubagentStop: 'agent_type',
  PreCompact: 'trigger',
  PostCompact: 'trigger',
  ConfigChange: 'source',
  InstructionsLoaded: 'load_reason',
  UserPromptExpansion: 'command_name',
  Elicitation: 'mcp_server_name',
  ElicitationResult: 'mcp_server_name',
};

/** Tests a matcher as the client does: a plain list names exact values, and all else is a regex. */
export function matches(matcher: string | undefined, event: HookEvent): boolean {
  if (!matcher || matcher === '*') return true;
  const fields: Record<string, unknown> = { ...event };
  const value = fields[MATCHED_FIELDS[event.hook_event_name] ?? 'tool_name'];
  if (typeof value !== 'string') return true;
  return /^[\w\- ,|]+$/.test(matcher)
    ? matcher.split(/[,|]/).some((name) => name.trim() === value)
    : new RegExp(matcher).test(value);
}
