import type { Sample } from './measure';
import { median, medianRatio } from './statistics';

export interface Target {
  text: string;
  /** Undefined when it could not be measured here. */
  isMet: boolean | undefined;
}

export interface Row {
  figure: string;
  measured: string;
  peakMb?: number;
  target?: Target;
}

export interface Effort {
  /** Picks the value for a full run, or the one for `--quick`. */
  pick: <Value>(full: Value, quick: Value) => Value;
}

export type Section = (effort: Effort) => Row[] | Promise<Row[]>;

export const amount = (value: number): string => value.toLocaleString('en-US');

export const duration = (ms: number): string =>
  ms < 1000 ? `${ms.toFixed(ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;

export const atMost = (value: number | undefined, limit: number, unit = ''): Target => ({
  text: `≤ ${limit}${unit}`,
  isMet: value === undefined ? undefined : value <= limit,
});

export const atLeast = (value: number, limit: number, unit = ''): Target => ({
  text: `≥ ${limit}${unit}`,
  isMet: value >= limit,
});

export const both = (first: Target, second: Target): Target => ({
  text: `${first.text}, ${second.text}`,
  isMet: second.isMet === false ? false : first.isMet && second.isMet,
});

export const skipped = (figure: string, program: string): Row => ({
  figure,
  measured: `skipped: no ${program}`,
});

export const timeRow = (figure: string, { times, peakMb }: Sample, target?: Target): Row => ({
  figure,
  measured: duration(median(times)),
  peakMb,
  target,
});

/** A time, and how many times the base's it is. */
export function ratioRow(figure: string, sample: Sample, base: Sample, limit?: number): Row {
  const ratio = medianRatio(sample.times, base.times);
  return {
    figure,
    measured: `${ratio.toFixed(2)}× (${duration(median(sample.times))})`,
    peakMb: sample.peakMb,
    target: limit === undefined ? undefined : atMost(ratio, limit, '×'),
  };
}

export function speedupRow(figure: string, ours: Sample, theirs: Sample, least: number): Row {
  const ratio = medianRatio(theirs.times, ours.times);
  return { figure, measured: `${ratio.toFixed(2)}× as fast`, target: atLeast(ratio, least, '×') };
}

const COLUMNS: Record<string, (row: Row) => string | undefined> = {
  Figure: ({ figure }) => figure,
  Measured: ({ measured }) => measured,
  'Peak memory': ({ peakMb }) => (peakMb === undefined ? undefined : `${peakMb.toFixed(0)} MB`),
  Target: ({ target }) => target?.text,
  Met: ({ target }) =>
    target &&
    (target.isMet === undefined ? 'skipped: no GNU time' : target.isMet ? 'yes' : '**no**'),
};

/** A Markdown table, less the columns that no row fills. */
export function toTable(rows: readonly Row[]): string {
  const columns = Object.entries(COLUMNS).filter(([, cell]) => rows.some(cell));
  return [
    columns.map(([heading]) => heading),
    columns.map(() => '-'),
    ...rows.map((row) => columns.map(([, cell]) => cell(row)?.replaceAll('|', '\\|') ?? '')),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
