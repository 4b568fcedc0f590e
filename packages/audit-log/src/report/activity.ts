import { DAY_MS } from '../days';
import type { Outcome } from '../read/call';

export type Tally = Record<Outcome, number>;

export const emptyTally = (): Tally => ({ succeeded: 0, failed: 0, refused: 0, unknown: 0 });

export const totalOf = (tally: Tally): number => Object.values(tally).reduce((a, b) => a + b);

const MAX_BARS = 96;
const MINUTE_MS = 60_000;
// Each divides the next, so bars can be merged as the span grows.
const STEPS = [
  1000,
  5000,
  15_000,
  ...[1, 2, 10, 30, 60, 180, 360].map((n) => n * MINUTE_MS),
  DAY_MS,
];

/** Calls over time, in bars that widen as the span grows. */
export interface Activity {
  step: number;
  /** Local time less UTC, so that bars start on local hours and days. */
  zone: number;
  first: number;
  last: number;
  /** By the time that they start. */
  bars: Map<number, Tally>;
}

export function emptyActivity(): Activity {
  const zone = -new Date().getTimezoneOffset() * MINUTE_MS;
  return { step: 1000, zone, first: Infinity, last: -Infinity, bars: new Map() };
}

export function addActivity(activity: Activity, time: number, outcome: Outcome): void {
  activity.first = Math.min(activity.first, time);
  activity.last = Math.max(activity.last, time);
  while ((activity.last - activity.first) / activity.step > MAX_BARS) widen(activity);
  barAt(activity, time)[outcome]++;
}

/** Every bar from the first to the last, the empty ones too. */
export function listBars(activity: Activity): [start: number, tally: Tally][] {
  const bars: [number, Tally][] = [];
  for (let at = startOf(activity, activity.first); at <= activity.last; at += activity.step) {
    bars.push([at, activity.bars.get(at) ?? emptyTally()]);
  }
  return bars;
}

function widen(activity: Activity): void {
  const narrow = activity.bars;
  activity.step = STEPS.find((step) => step > activity.step) ?? activity.step * 2;
  activity.bars = new Map();
  for (const [start, tally] of narrow) {
    const bar = barAt(activity, start);
    for (const outcome of Object.keys(tally) as Outcome[]) bar[outcome] += tally[outcome];
  }
}

function barAt(activity: Activity, time: number): Tally {
  const start = startOf(activity, time);
  const bar = activity.bars.get(start) ?? emptyTally();
  activity.bars.set(start, bar);
  return bar;
}

function startOf({ step, zone }: Activity, time: number): number {
  return Math.floor((time + zone) / step) * step - zone;
}
