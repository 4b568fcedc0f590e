import { stateRoot } from '../places';
import type { Answer, AnswerFor } from '../protocol/answers';
import type { BaseEvent, HookEvent } from '../protocol/events';
import { on, type Handler, type HookContext, type HookDeclaration } from '../recipe';
import { openSession, type Slot } from '../state/session';
import { attempt } from '../values';
import { callsOf, isEdit } from './edited-files';
import { isRunning, pause } from './lock';

// The client starts all hooks of an event at once. This handshake puts them in order: the one that
// rewrites files, then the one that checks them, then those that report how the turn ended.

type Role = 'rewriter' | 'checker';
type Event = HookEvent<'PostToolBatch' | 'PostToolUse' | 'Stop'>;
type Context = HookContext<unknown>;

interface Progress {
  event: string;
  /** Two Stops can look alike, and the second must not be taken for done. */
  run: number;
  pid: number;
  outcome?: 'done' | 'sent back';
}

/** The timeout of a checker's Stop entry, in seconds. */
export const CHECKING_SECONDS = 1800;

/** How long to wait for a hook to start: one that announced itself, or one that may exist. */
const START_MS = { announced: 10_000, unknown: 500 };

function shared<Value>(name: string, event: BaseEvent, { env }: Context): Slot<Value> {
  return openSession(stateRoot(env), 'running-order', event.session_id).slot(name);
}

const placeOf = (role: Role, event: Event): string => `${role}-${event.agent_id ?? 'main'}`;

const keyOf = (event: Event): string =>
  event.hook_event_name === 'Stop'
    ? `Stop ${event.prompt_id ?? ''} ${String(event.stop_hook_active)}`
    : // The last edit, so that a rewriter on PostToolUse and a checker on PostToolBatch agree.
      (callsOf(event).findLast(isEdit)?.tool_use_id ?? '');

/** Call on each prompt. It promises a `workAs` at each Stop, and from a rewriter on each edit. */
export function announceAs(role: Role, event: BaseEvent, context: Context): void {
  shared(role, event, context).write(true);
}

/** Does work while the later hooks of the same event wait. */
export async function workAs<Reply extends Answer>(
  role: Role,
  event: Event,
  context: Context,
  work: () => Promise<Reply[]>,
): Promise<Reply[]> {
  const progress = shared<Progress>(placeOf(role, event), event, context);
  const started = { event: keyOf(event), run: Math.random(), pid: process.pid };
  attempt(() => progress.write(started));
  let answers: Reply[] = [];
  try {
    answers = await work();
    return answers;
  } finally {
    const outcome = answers.some(({ kind }) => kind === 'block') ? 'sent back' : 'done';
    attempt(() => progress.write({ ...started, outcome }));
  }
}

/** For a checker: waits until this event's files are rewritten. */
export async function awaitRewriter(event: Event, context: Context): Promise<void> {
  // Once the checker has seen a prompt, no announcement means no rewriter.
  const hasSeenPrompt = shared('checker', event, context).read();
  await outcomeOf('rewriter', event, context, hasSeenPrompt ? 0 : START_MS.unknown);
}

/**
 * Declares a Stop hook that runs once the files are rewritten and checked, and not at all if that
 * sends the agent back to work. The wait does not count against its `timeout`.
 */
export function onTurnEnd<Config>(
  { timeout }: { timeout: number },
  handle: Handler<HookEvent<'Stop'>, AnswerFor<'Stop'>, Config>,
): HookDeclaration<Config> {
  return on('Stop', { timeout: CHECKING_SECONDS + timeout }, async (event, context) => {
    const started = Date.now();
    const roles: Role[] = context.dryRun ? [] : ['rewriter', 'checker'];
    const outcomes = await Promise.all(roles.map((role) => outcomeOf(role, event, context, 0)));
    if (outcomes.includes('sent back')) return undefined;
    const unused = Math.max(0, CHECKING_SECONDS * 1000 - (Date.now() - started));
    return handle(event, { ...context, deadline: context.deadline - unused });
  });
}

/** Undefined if the hook died, or turns out not to come. */
async function outcomeOf(
  role: Role,
  event: Event,
  context: Context,
  unannouncedMs: number,
): Promise<Progress['outcome']> {
  const announced = shared(role, event, context);
  const isAnnounced = announced.read();
  const startsBy = Date.now() + (isAnnounced ? START_MS.announced : unannouncedMs);
  const progress = shared<Progress>(placeOf(role, event), event, context);
  const awaited = context.session.slot<number>(`awaited-${placeOf(role, event)}`);
  const earlierRun = awaited.read();

  for (let round = 0; Date.now() < context.deadline; round++) {
    const latest = progress.read();
    if (latest?.event !== keyOf(event) || latest.run === earlierRun) {
      if (Date.now() >= startsBy) {
        // It was removed during the conversation, so later events need not wait for it.
        if (isAnnounced) attempt(() => announced.clear());
        break;
      }
    } else if (latest.outcome || !isRunning(latest.pid)) {
      attempt(() => awaited.write(latest.run));
      // Read again, since it may have finished between the two looks.
      return progress.read()?.outcome;
    }
    await pause(Math.min(5 + round, 100));
  }
  return undefined;
}
