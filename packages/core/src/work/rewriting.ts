import { stateRoot } from '../places';
import type { BaseEvent, HookEvent } from '../protocol/events';
import type { HookContext } from '../recipe';
import { openSession, type Slot } from '../state/session';
import { attempt } from '../values';
import { callsOf, isEdit } from './edited-files';
import { isRunning, pause } from './lock';

// The client starts all hooks of an event at once. A lock would keep a hook that reads files apart
// from one that rewrites them, but would not put the rewriter first. This handshake does.

type Event = HookEvent<'PostToolBatch' | 'PostToolUse' | 'Stop'>;
type Context = HookContext<unknown>;

interface Progress {
  event: string;
  pid: number;
  isDone: boolean;
}

/** How long a reader waits for a rewriter to start: one that announced itself, or one that may exist. */
const START_MS = { announced: 10_000, unknown: 500 };

function shared<Value>(name: string, event: BaseEvent, { env }: Context): Slot<Value> {
  return openSession(stateRoot(env), 'rewriting', event.session_id).slot(name);
}

const progressOf = (event: Event, context: Context): Slot<Progress> =>
  shared(`progress-${event.agent_id ?? 'main'}`, event, context);

const keyOf = (event: Event): string =>
  event.hook_event_name === 'Stop'
    ? `Stop ${event.prompt_id ?? ''} ${String(event.stop_hook_active)}`
    : // The last edit, so that a rewriter on PostToolUse and a reader on PostToolBatch agree.
      (callsOf(event).findLast(isEdit)?.tool_use_id ?? '');

/** A rewriter calls this on each prompt, and then `rewriteFirst` on each edit and each Stop. */
export function announceRewriter(event: BaseEvent, context: Context): void {
  shared('announced', event, context).write(true);
}

/** A reader calls this on each prompt. After that, no announcement means no rewriter. */
export function announceReader(event: BaseEvent, context: Context): void {
  shared('listening', event, context).write(true);
}

/** Rewrites files while the readers of the same event wait. */
export async function rewriteFirst<Result>(
  event: Event,
  context: Context,
  rewrite: () => Promise<Result>,
): Promise<Result> {
  const progress = progressOf(event, context);
  const started = { event: keyOf(event), pid: process.pid };
  attempt(() => progress.write({ ...started, isDone: false }));
  try {
    return await rewrite();
  } finally {
    attempt(() => progress.write({ ...started, isDone: true }));
  }
}

/** Waits until this event's rewriter is done, has died, or turns out not to come. */
export async function awaitRewriter(event: Event, context: Context): Promise<void> {
  const announced = shared('announced', event, context);
  const unannounced = shared('listening', event, context).read() ? 0 : START_MS.unknown;
  const startsBy = Date.now() + (announced.read() ? START_MS.announced : unannounced);
  const progress = progressOf(event, context);

  while (Date.now() < context.deadline) {
    const latest = progress.read();
    if (latest?.event !== keyOf(event)) {
      // It was removed during the conversation, so later events need not wait for it.
      if (Date.now() >= startsBy) {
        announced.clear();
        return;
      }
    } else if (latest.isDone || !isRunning(latest.pid)) {
      // Two Stops can look alike, and the next must not be taken for done.
      progress.clear();
      return;
    }
    await pause(15);
  }
}
