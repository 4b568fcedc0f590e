import { subjectOf, type Call } from '../read/call';
import { keepLatest } from '../read/latest';

const KEPT = 1000;

/** The same call failing or being refused in the same way, perhaps many times. */
export interface Problem {
  call: Call;
  times: number;
  /** The same call succeeded the last time that it was tried. */
  isResolved: boolean;
}

export interface Problems {
  add: (call: Call) => void;
  calls: () => Call[];
  /** What still stands comes first, and then the most repeated. */
  groups: () => Problem[];
}

/** Keeps the latest failures and refusals of a stream of calls. */
export function trackProblems(): Problems {
  const latest = keepLatest<Call>(KEPT);
  const resolved = new Map<string, boolean>();

  function add(call: Call): void {
    if (call.outcome === 'unknown') return;
    const identity = identityOf(call);
    if (call.outcome === 'succeeded') {
      if (resolved.has(identity)) resolved.set(identity, true);
      return;
    }
    latest.add(call);
    // Set anew, so that the oldest is the first.
    resolved.delete(identity);
    resolved.set(identity, false);
    const [oldest = ''] = resolved.keys();
    if (resolved.size > KEPT) resolved.delete(oldest);
  }

  function groups(): Problem[] {
    const found = new Map<string, Problem>();
    for (const call of latest.items().reverse()) {
      const key = [identityOf(call), call.outcome, call.reason].join('\n');
      const isResolved = resolved.get(identityOf(call)) === true;
      found.set(key, { call, times: (found.get(key)?.times ?? 0) + 1, isResolved });
    }
    return [...found.values()].sort(
      (a, b) => Number(a.isResolved) - Number(b.isResolved) || b.times - a.times,
    );
  }

  return { add, calls: latest.items, groups };
}

function identityOf(call: Call): string {
  return `${call.project}\n${call.tool}\n${subjectOf(call)}`;
}
