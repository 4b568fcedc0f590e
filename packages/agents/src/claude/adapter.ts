import type { Agent, Decoded } from '../agent';
import type { EventName, HookEvent } from './events';
import { baseOf, toNeutral } from './neutral';
import { toOutput } from './output';
import { flawIn, parseEvent } from './parse-event';
import { isWired } from './settings';

/** Not at Stop or after a batch, where a block would keep the agent from ending, or end its loop. */
const REFUSALS: Partial<Record<EventName, Decoded['refusal']>> = {
  PreToolUse: 'deny',
  PreSkillShellCommand: 'deny',
  PreModelSwitch: 'deny',
  PermissionRequest: 'deny',
  PostToolUse: 'block',
  PostToolUseFailure: 'block',
  UserPromptSubmit: 'block',
  UserPromptExpansion: 'block',
  PreCompact: 'block',
  ConfigChange: 'block',
};

/** The resident server gets these events field by field, so their text is not a command hook's. */
function residentKeyOf(event: HookEvent): string | undefined {
  const turn = [event.hook_event_name, event.prompt_id, event.agent_id].join();
  if (event.hook_event_name === 'PostToolBatch') {
    const id = event.tool_calls[0]?.tool_use_id;
    return id && turn + id;
  }
  if (event.hook_event_name === 'UserPromptSubmit') return turn + startOf(event.prompt);
  if (event.hook_event_name !== 'Stop') return undefined;
  return turn + String(event.stop_hook_active) + startOf(event.last_assistant_message);
}

const startOf = (text: unknown): string => (typeof text === 'string' ? text.slice(0, 200) : '');

/** Exit code 2 refuses nothing here. It would keep the agent from ever stopping, or end its loop. */
const NEVER_BLOCKED: unknown[] = ['Stop', 'SubagentStop', 'PostToolBatch'];

export const claude: Agent = {
  name: 'claude',
  title: 'Claude Code',
  // Naming the function here would load its file for every event.
  isWired: (projectDir, event) => isWired(projectDir, event),
  startDir: (env) => env.CLAUDE_PROJECT_DIR || undefined,

  decode(stdin, options) {
    const event = parseEvent(stdin, options.env.CLAUDE_PROJECT_DIR || '.');
    const base = baseOf(event, options.env);
    const clientEvent = event.hook_event_name;
    return {
      clientEvent,
      key: clientEvent + ('tool_use_id' in event ? event.tool_use_id : stdin.slice(0, 2000)),
      alias: residentKeyOf(event),
      base,
      neutral: toNeutral(event, base, options),
      hookEvents: [event],
      refusal: REFUSALS[clientEvent],
      flaw: flawIn(event),
    };
  },

  encode({ clientEvent }, answers) {
    const output = toOutput(clientEvent, answers);
    return { exitCode: 0, stdout: output ? `${JSON.stringify(output)}\n` : '', stderr: '' };
  },

  refuseUnread: (clientEvent, reason) =>
    NEVER_BLOCKED.includes(clientEvent)
      ? undefined
      : { exitCode: 2, stdout: '', stderr: `${reason}\n` },
};
