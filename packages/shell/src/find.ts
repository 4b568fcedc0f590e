import type { Command, Host, Word } from './types';
import { isKnown } from './unknown';

/** The parts of an expression that only look, by how many values each takes. Nothing else is passed on. */
const PLAIN =
  '( ) ! , -not -a -and -o -or -prune -empty -true -false -depth -xdev -mount -follow -daystart -readable -writable -executable -nouser -nogroup'.split(
    ' ',
  );
const VALUED =
  '-name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -type -xtype -maxdepth -mindepth -size -mtime -mmin -atime -amin -ctime -cmin -newer -newermt -anewer -cnewer -user -group -uid -gid -perm -links -inum -samefile -lname'.split(
    ' ',
  );
const PRINTS: Record<string, number> = {
  '-print': 0,
  '-print0': 0,
  '-ls': 0,
  '-quit': 0,
  '-printf': 1,
  '-fprint': 1,
  '-fprint0': 1,
  '-fls': 1,
  '-fprintf': 2,
};
export const EXECS = ['-exec', '-execdir', '-ok', '-okdir'];

type Step = { look: string[] } | { action: string; words: Word[]; isBatch?: boolean };

export interface FindCall {
  /** Where it starts looking. */
  starts: Word[];
  /** Whether any test narrows down what it finds, beyond depth and type. */
  isFiltered: boolean;
  /** The paths that reach an action such as `-delete`, or undefined if they cannot be known. */
  reaching: (action: string | Step, host: Host | undefined) => string[] | undefined;
  steps: Step[];
}

/** Reads `find`'s arguments. */
export function parseFind({ words, args, cwd }: Command): FindCall {
  const firstStart = [...args, '.'].findIndex((arg) => !/^-([HLPEx]|O\d)$/.test(arg));
  const firstStep = args.findIndex((arg, index) => index >= firstStart && /^(-.|[(!]$)/.test(arg));
  const named = words.slice(firstStart, firstStep < 0 ? undefined : firstStep);
  const starts = named.length > 0 ? named : [{ text: '.' }];
  const steps = firstStep < 0 ? [] : readSteps(words.slice(firstStep));

  const reaching: FindCall['reaching'] = (wanted, host) => {
    const isUnderstood = steps.every(
      (step) =>
        'look' in step || [...Object.keys(PRINTS), ...EXECS, '-delete'].includes(step.action),
    );
    if (!isUnderstood || ![cwd, ...args].every(isKnown)) return undefined;
    // Every other action counts as true, so the answer holds all that may be reached.
    const expression = steps.flatMap((step) =>
      'look' in step
        ? step.look
        : [step === wanted || step.action === wanted ? '-print0' : '-true'],
    );
    const depthFirst = args.includes('-delete') ? ['-depth'] : [];
    const argv = [
      'find',
      ...args.slice(0, firstStart),
      ...starts.map(({ text }) => text),
      ...depthFirst,
      ...expression,
    ];
    return host?.output?.(argv, cwd, undefined)?.split('\0').filter(Boolean);
  };

  const narrows = (step: Step): boolean =>
    'look' in step && !/^-(type|depth|m(ax|in)depth|xdev|mount)$/.test(step.look[0] ?? '');
  return { starts, steps, reaching, isFiltered: steps.some(narrows) };
}

/** Whether a `find` command only looks and prints, so that running it is harmless. */
export function findOnlyLooks(command: Command): boolean {
  return parseFind(command).steps.every(
    (step) => 'look' in step || ['-print', '-print0', '-quit', '-printf'].includes(step.action),
  );
}

function readSteps(words: readonly Word[]): Step[] {
  const steps: Step[] = [];
  const queue = words.values();
  const take = (amount: number): Word[] =>
    Array.from({ length: amount }, () => queue.next().value ?? { text: '' });

  for (const { text } of queue) {
    if (PLAIN.includes(text)) steps.push({ look: [text] });
    else if (VALUED.includes(text))
      steps.push({ look: [text, ...take(1).map((value) => value.text)] });
    else if (EXECS.includes(text)) steps.push(readExec(text, queue));
    else steps.push({ action: text, words: take(text.startsWith('-') ? (PRINTS[text] ?? 0) : 0) });
  }
  return steps;
}

function readExec(action: string, queue: Iterable<Word>): Step {
  const words: Word[] = [];
  for (const word of queue) {
    if (word.text === ';') break;
    if (word.text === '+' && words.at(-1)?.text === '{}') return { action, words, isBatch: true };
    words.push(word);
  }
  return { action, words, isBatch: false };
}
