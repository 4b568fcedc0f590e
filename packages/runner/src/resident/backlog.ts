// After a call that only reads, nothing but the log has work to do. The client need not wait for that.

/** Time for the client to send its next request, with the processor to itself. */
const DELAY_MS = 8;
/** The end of an interrupted call is never reported, so it would stay for ever. */
const MOST_CALLS = 1000;

export interface Backlog {
  /** Notes calls whose end is only to be logged. */
  expect: (calls: readonly string[]) => void;
  /** Whether all of a batch's calls are such. They are forgotten either way. */
  takes(calls: readonly string[]): boolean;
  /** Puts an agent's event off. Gives what the last such event had to say, such as that the log is full. */
  add(agent: string, answer: () => Promise<string>): string;
  /** Does at once what was put off: one agent's, whose next event must come after it, or all. */
  finish(agent?: string): Promise<unknown>;
}

export function createBacklog(): Backlog {
  const expected = new Set<string>();
  const pending = new Map<string, () => Promise<void>>();
  const unsaid: string[] = [];

  return {
    expect(calls) {
      if (expected.size >= MOST_CALLS) expected.clear();
      for (const call of calls) expected.add(call);
    },
    takes: (calls) => calls.length > 0 && calls.map((call) => expected.delete(call)).every(Boolean),
    add(agent, answer) {
      let running: Promise<void> | undefined;
      const run = (): Promise<void> =>
        (running ??= answer()
          .then(
            (text) => void (text && unsaid.push(text)),
            // The log finds a missed outcome in the transcript, at the end of the turn.
            () => undefined,
          )
          .finally(() => pending.delete(agent)));
      pending.set(agent, run);
      setTimeout(() => void run(), DELAY_MS);
      return unsaid.shift() ?? '';
    },
    finish: (agent) =>
      Promise.all(
        [...pending].flatMap(([owner, run]) => ((agent ?? owner) === owner ? run() : [])),
      ),
  };
}
