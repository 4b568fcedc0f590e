import type { HookEvent } from '@hookbelt/core';

/** What is remembered about a conversation's latest turn. Times are epoch milliseconds. */
export interface Turn {
  /** `delegated`: the agent has stopped, but its subagents will wake it. */
  phase: 'working' | 'delegated' | 'ended';
  startedAt?: number;
  /** When the person, since they last typed, was told that the agent had stopped. */
  toldAt?: number;
}

export type AlertEvent = HookEvent<'Stop' | 'StopFailure' | 'Notification'>;

export interface Verdict {
  notify: boolean;
  /** How long the turn has taken, if that is known. */
  seconds?: number;
  /** What to remember, if it changed. */
  turn?: Turn;
}

/** Work that ends by itself and wakes the agent. A shell or a monitor may run for ever. */
const DELEGATED_TASKS = ['subagent', 'workflow'];

/** Notifications that ask nothing of the person. An unknown kind might, so it is passed on. */
const INFORMATIONAL = /^(auth_success|elicitation_(complete|response)|computer_use_(enter|exit))$/;

/** The clock runs from the person's prompt, through any wake-ups, until they have been told. */
export function startTurn(
  event: HookEvent<'UserPromptSubmit'>,
  before: Turn | undefined,
  now: number,
): Turn {
  if (!before || !isWakeUp(event)) return { phase: 'working', startedAt: now };
  const isNewWork = before.phase === 'ended' && before.toldAt !== undefined;
  return { ...before, phase: 'working', startedAt: isNewWork ? now : before.startedAt };
}

/** Whether an event is worth the person's attention. */
export function judge(
  event: AlertEvent,
  turn: Turn | undefined,
  now: number,
  minTurnSeconds: number,
): Verdict {
  const isResumed = event.hook_event_name === 'Stop' && event.stop_hook_active;
  // A turn that has ended says nothing about one whose start was missed.
  const startedAt = turn?.phase !== 'ended' || isResumed ? turn?.startedAt : undefined;
  const seconds = secondsSince(startedAt, now);
  const told: Verdict = { notify: true, seconds, turn: { phase: 'ended', startedAt, toldAt: now } };

  if (event.hook_event_name === 'Notification') {
    if (event.notification_type !== 'idle_prompt')
      return { notify: !INFORMATIONAL.test(event.notification_type), seconds };
    const isNews = turn?.toldAt === undefined && turn?.phase !== 'delegated';
    return isNews ? { ...told, seconds: undefined } : { notify: false };
  }

  // A subagent's ending goes to the main agent, whose turn goes on.
  if (event.agent_id) return { notify: false };
  if (event.hook_event_name === 'StopFailure') return told;

  const quiet = (phase: Turn['phase']): Verdict => ({
    notify: false,
    turn: { ...turn, startedAt, phase },
  });
  if (hasDelegatedWork(event)) return quiet('delegated');
  // Another Stop hook sent the agent back to work, perhaps just after a "done".
  const unattended = (isResumed ? secondsSince(turn?.toldAt, now) : undefined) ?? seconds;
  return unattended !== undefined && unattended < minTurnSeconds ? quiet('ended') : told;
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

/** Undefined too if the clock was set back. */
function secondsSince(time: number | undefined, now: number): number | undefined {
  return time === undefined || time > now ? undefined : (now - time) / 1000;
}
