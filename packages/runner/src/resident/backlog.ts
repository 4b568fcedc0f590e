// After a call that only reads, nothing but the log has work to do. The client need not wait for that.

/** Time for the client to send its next request, with the processor to itself. */
const DELAY_MS = 8;
/** The agent's next event and the server's end wait for the log, so one that hangs is given up. */
const LIMIT_MS = 5000;
/** The end of an interrupted call is never reported, so it would stay for ever. */
const MOST_CALLS = 1000;

export interface Backlog {
  /** Notes calls whose end is only to be logged. */
  expect(calls: readonly string[]): void;
  /** Forgets them all, since other recipes may now want their end. */
  forget: () => void;
  /** Whether all of a batch's calls are such. They are forgotten either way. */
  takes(calls: readonly string[]): boolean;
  /** Puts off the work for an agent's event. It must end once its signal fires. */
  add(agent: string, work: (signal: AbortSignal) => Promise<void>): void;
  /** Does at once what was put off: one agent's, whose next event must come after it, or all. */
  finish(agent?: string): Promise<unknown>;
}

export function createBacklog(): Backlog {
  const expected = new Set<string>();
  const pending = new Map<string, () => Promise<void>>();

  return {
    expect(calls) {
      if (expected.size >= MOST_CALLS) expected.clear();
      for (const call of calls) expected.add(call);
    },
    forget: () => expected.clear(),
    takes: (calls) => calls.length > 0 && calls.map((call) => expected.delete(call)).every(Boolean),
    add(agent, work) {
      let running: Promise<void> | undefined;
      const run = (): Promise<void> =>
        (running ??= withinLimit(work).finally(() => pending.delete(agent)));
      pending.set(agent, run);
      setTimeout(() => void run(), DELAY_MS);
    },
    finish: (agent) =>
      Promise.all(
        [...pending].flatMap(([owner, run]) => ((agent ?? owner) === owner ? run() : [])),
      ),
  };
}

function withinLimit(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), LIMIT_MS);
  // A failure leaves the call with no outcome in the log, and is no fault of the next event.
  return work(controller.signal)
    .catch(() => undefined)
    .finally(() => clearTimeout(timer));
}
