import { homeDir, type Env } from '@hookbelt/system';
import type { DecodeOptions } from '../agent';
import type { CallResult, FinishedCall } from '../calls';
import type { EventBase, NeutralEvent } from '../events';
import { toCall } from './calls';
import { editedFiles } from './edited-files';
import type { BatchCall, HookEvent } from './events';
import { batchResults, earlierCalls, resultOfFailure, resultOfSuccess } from './results';
import { attentionOf, failureOf } from './reasons';
import { callStarts, callTimes, isSameReply, lastFailure, mayHaveCalledSince } from './transcript';

/** Work that ends by itself and wakes the agent. A shell or a monitor may run for ever. */
const DELEGATED_TASKS = ['subagent', 'workflow'];

export function baseOf(event: HookEvent, env: Env): EventBase {
  const { agent_id: id, agent_type: type } = event;
  return {
    agent: 'claude',
    conversation: event.session_id,
    turn: event.prompt_id,
    subagent: id === undefined ? undefined : { id, type },
    cwd: event.cwd,
    permissionMode: event.permission_mode,
    surface: surfaceOf(env),
    callStarts: (calls) => callStarts(event.transcript_path, calls),
    raw: event,
  };
}

function surfaceOf(env: Env): EventBase['surface'] {
  const entry = env.CLAUDE_CODE_ENTRYPOINT || 'cli';
  if (entry === 'sdk-cli') return 'headless';
  return entry === 'cli' && env.CLAUDE_CODE_SESSION_ATTENDED !== '0' ? 'terminal' : 'other';
}

export function toNeutral(
  event: HookEvent,
  base: EventBase,
  options: DecodeOptions,
): NeutralEvent | undefined {
  const transcript = event.transcript_path;
  switch (event.hook_event_name) {
    case 'SessionStart':
      return { ...base, name: 'start', source: event.source };
    case 'UserPromptSubmit':
      return {
        ...base,
        name: 'prompt',
        text: event.prompt,
        isWakeUp: isWakeUp(event),
        earlierCalls: earlierCalls(event),
      };
    case 'PreToolUse':
    case 'PreSkillShellCommand': {
      const skill = 'command_name' in event ? event.command_name : undefined;
      const call = toCall(event, event.cwd, skill);
      return {
        ...base,
        name: 'beforeCall',
        call,
        isSameReply: (id) => isSameReply(transcript, id, call.id),
        // Its file loads on first use, and few calls need it.
        earlierCalls: (...given) => earlierCalls(event)(...given),
      };
    }
    case 'Stop':
      return {
        ...base,
        name: 'stop',
        wasSentBack: event.stop_hook_active,
        lastMessage: event.last_assistant_message,
        hasDelegatedWork: hasDelegatedWork(event),
        mayHaveCalledSince: (time) => mayHaveCalledSince(transcript, time),
        callTimes: () => callTimes(transcript),
        earlierCalls: earlierCalls(event),
      };
    case 'StopFailure': {
      const failure = failureOf(event.error, event.last_assistant_message, event.error_details);
      return { ...base, name: 'failure', ...failure };
    }
    case 'Notification':
      return { ...base, name: 'attention', ...attentionOf(event) };
    case 'Interrupt':
      return { ...base, name: 'interrupt', wasDeclined: event.reason === 'permission_denied' };
    case 'SessionEnd':
      return {
        ...base,
        name: 'end',
        lastFailure: () => lastFailure(transcript),
        earlierCalls: earlierCalls(event),
      };
    default:
      return afterCalls(event, base, options);
  }
}

function afterCalls(
  event: HookEvent,
  base: EventBase,
  options: DecodeOptions,
): NeutralEvent<'afterCalls'> | undefined {
  const finished = (call: BatchCall, result: () => CallResult): FinishedCall => ({
    ...toCall(call, event.cwd),
    result,
  });
  const common = { ...base, name: 'afterCalls', endsBatch: false, editedFiles: () => [] } as const;

  switch (event.hook_event_name) {
    case 'PostToolUseFailure':
      return { ...common, calls: [finished(event, () => resultOfFailure(event))] };
    case 'PermissionDenied':
      return {
        ...common,
        calls: [finished(event, () => ({ outcome: 'refused', reason: event.reason }))],
      };
    case 'PostToolUse':
      // In a belt this event comes only for a hook that names it, and the batch follows.
      if (!options.isHandWired) return undefined;
      return {
        ...common,
        endsBatch: true,
        calls: [finished(event, () => resultOfSuccess(event))],
        editedFiles: () => editedFiles(event, homeDir(options.env)),
      };
    case 'PostToolBatch': {
      const resultOf = batchResults(event, base, options);
      return {
        ...common,
        endsBatch: true,
        calls: event.tool_calls.map((call) => finished(call, () => resultOf(call))),
        earlierCalls: (...given) => earlierCalls(event)(...given),
        editedFiles: () => editedFiles(event, homeDir(options.env)),
      };
    }
    default:
      return undefined;
  }
}

/** The client submits a prompt of its own when background work ends, often with no `source`. */
function isWakeUp({ source, prompt }: HookEvent<'UserPromptSubmit'>): boolean {
  return source ? !['user', 'sdk'].includes(source) : /^\s*<task-notification>/.test(prompt);
}

function hasDelegatedWork({ background_tasks }: HookEvent<'Stop'>): boolean {
  return (background_tasks ?? []).some(
    ({ type, status }) => DELEGATED_TASKS.includes(type) && ['running', 'pending'].includes(status),
  );
}
