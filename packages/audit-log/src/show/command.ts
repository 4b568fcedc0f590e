import { once } from 'node:events';
import type { CommandContext, RecipeCommand } from '@hookbelt/core/cli';
import type { Config } from '../config';
import type { Call } from '../read/call';
import { FILTER_OPTIONS, parseFilter } from '../read/filter';
import { reportFlaws } from '../read/flaws';
import { keepLatest } from '../read/latest';
import type { Reading } from '../read/records';
import { explainNoCalls, selectCalls } from '../read/select';
import { followCalls, OPEN_CALLS_KEPT } from './follow';
import { csv, json, type Format } from './formats';
import { timeline } from './timeline';

type Options = CommandContext<Config>['options'];

const SHOWN_BEFORE_FOLLOWING = 20;
const WRITE_SIZE = 16_384;

export const show: RecipeCommand<Config> = {
  usage: 'show',
  description: 'print the recorded calls as a timeline',
  options: {
    ...FILTER_OPTIONS,
    '-n, --last <count>': 'only the latest calls',
    '-f, --follow': 'keep printing calls as they happen',
    '--full': "do not cut commands to the terminal's width",
    '--json': 'one JSON object a line',
    '--csv': 'CSV, for a spreadsheet',
  },
  async run(context) {
    const { options, stateDir } = context;
    const filter = parseFilter(context);
    const last = countOf(options);
    const { header = '', format } = formatOf(options);
    const flaws = reportFlaws();
    const reading: Reading = {
      onFlaw: flaws.onFlaw,
      cursors: options.follow ? new Map() : undefined,
    };

    // A call that is still running may match only once it has its outcome.
    const open = keepLatest<Call>(OPEN_CALLS_KEPT);
    const matches = (call: Call): boolean => {
      if (options.follow && call.outcome === 'unknown') open.add(call);
      return filter.matches(call);
    };
    const calls = selectCalls(stateDir, { ...filter, matches }, reading);

    process.stdout.write(header);
    const printed = await print(last === undefined ? calls : latest(calls, last), format);
    flaws.finish();

    if (options.follow) {
      for await (const news of followCalls(stateDir, reading, open.items())) {
        await print(news, (call) => (filter.matches(call) ? format(call) : ''));
      }
    } else if (printed === 0) console.error(explainNoCalls(stateDir));
    return 0;
  },
};

function formatOf(options: Options): Format {
  if (options.json && options.csv) throw new Error('choose one of --json and --csv');
  if (options.json) return json;
  if (options.csv) return csv;
  const { stdout } = process;
  return timeline({
    hasColour: stdout.isTTY && stdout.hasColors(),
    width: (!options.full && stdout.columns) || Infinity,
  });
}

function countOf({ last, follow, since }: Options): number | undefined {
  if (last === undefined) return follow && !since ? SHOWN_BEFORE_FOLLOWING : undefined;
  if (/^[1-9]\d*$/.test(String(last))) return Number(last);
  throw new Error(`--last expects a whole number above 0, not "${String(last)}"`);
}

function latest(calls: Iterable<Call>, count: number): Call[] {
  const kept = keepLatest<Call>(count);
  for (const call of calls) kept.add(call);
  return kept.items();
}

/** Prints no faster than the reader reads, and gives the number of calls. */
async function print(calls: Iterable<Call>, format: Format['format']): Promise<number> {
  let printed = 0;
  let text = '';
  for (const call of calls) {
    printed++;
    text += format(call);
    if (text.length < WRITE_SIZE) continue;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    text = '';
  }
  if (text !== '') process.stdout.write(text);
  return printed;
}
