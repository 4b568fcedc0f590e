// Every bound on the time and memory of one analysis.

/** Takes work from the budget, and throws a `RangeError` once none is left. A unit is about a character. */
export type Spend = (amount: number) => void;

export const COST = {
  word: 64,
  /** A place in a list or map that is copied. */
  entry: 16,
  parsedCharacter: 8,
  folderListing: 2000,
};

/** The longest line that is read, in characters. Parsing takes up to 250 bytes for each. */
export const LONGEST_LINE = 2 * 2 ** 20;
export const TOO_LONG = 'it is over the limit of 2 MB';

export const LIMITS = {
  work: 40_000_000,
  depth: 160,
  /** Syntax nodes visited. */
  steps: 50_000,
  /** Past this many steps, branches and a loop's rounds are no longer told apart. */
  preciseSteps: 4000,
  /** Ways in which the shell may stand at one point. */
  states: 8,
  /** Rounds of a `while` loop that are followed one by one. */
  rounds: 50,
  /** Calls of a function or script to itself that keep their arguments. */
  recursion: 3,
  /** Words from one brace expansion or `seq`. */
  sequence: 1000,
  /** Commands from one `xargs` or `find -exec`. */
  items: 100,
  streamLength: 32_000_000,
  streamDepth: 1000,
};

/** A long line may always be read a few times over, whatever else it costs. */
export function budgetFor(line: string): Spend {
  let left = LIMITS.work + line.length * 2 * COST.parsedCharacter;
  return (amount) => {
    left -= amount;
    if (left < 0) throw new RangeError('The budget is spent');
  };
}

export const unlimited: Spend = () => undefined;
