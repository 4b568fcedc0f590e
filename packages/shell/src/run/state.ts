import type { Function as FunctionNode } from 'unbash';
import type { Command, Stream, Word } from '../types';
import { joinStreams, sourcesOf, stream, UNKNOWN } from '../unknown';

export interface Variable {
  /** An array's items, or one for a plain value. Undefined once it is unset. */
  items: readonly Word[] | undefined;
  exported: boolean;
}

/** One way in which the shell may stand. Where the line can go either way, there is one for each. */
export interface State {
  cwd: string;
  /** The `pushd` stack. */
  folders: readonly string[];
  /** The environment that the line starts with. */
  inherited: Readonly<Record<string, string | undefined>>;
  /** What the line has set since. */
  variables: ReadonlyMap<string, Variable>;
  /** True once code that was not seen may have set any variable. */
  hasUnseenVariables: boolean;
  /** `$0`, `$1` and on. */
  positional: readonly Word[];
  functions: ReadonlyMap<string, FunctionNode['body']>;
  /** What `set` and `shopt` turned on. */
  options: readonly string[];
  traps: readonly Word[];
  /** How the last command ended. `true` and `false` are proven; `ok` is only expected. */
  status: 'ok' | 'failed' | 'either' | 'true' | 'false';
  /** Set while the shell is on its way out of a script, function or loop. */
  leaving?: 'exit' | 'return' | 'loop';
  /** What was printed so far, where something reads it. */
  printed: readonly Stream[];
  /** The latest command that has surely run. */
  last?: Command;
}

export function initialState(cwd: string, inherited: State['inherited']): State {
  return {
    cwd,
    folders: [],
    inherited,
    variables: new Map(),
    hasUnseenVariables: false,
    positional: [{ text: 'bash' }],
    functions: new Map(),
    options: [],
    traps: [],
    status: 'ok',
    printed: [],
  };
}

export const maySucceed = ({ status }: State): boolean => status !== 'failed' && status !== 'false';
export const mayFail = ({ status }: State): boolean => status !== 'ok' && status !== 'true';

const STATE_LIMIT = 8;

/** Joins states that differ in little. Past a limit, whatever they disagree on becomes unknown. */
export function mergeStates(states: readonly State[]): State[] {
  const merged: State[] = [];
  for (const state of states) {
    const index = merged.findIndex(
      (other) =>
        other.leaving === state.leaving &&
        (merged.length >= STATE_LIMIT ||
          (other.cwd === state.cwd &&
            other.variables === state.variables &&
            other.positional === state.positional)),
    );
    const twin = merged[index];
    if (twin) merged[index] = blur(twin, state);
    else merged.push(state);
  }
  return merged;
}

/** One state that covers both. */
export function blur(one: State, other: State): State {
  return {
    ...other,
    cwd: one.cwd === other.cwd ? one.cwd : UNKNOWN,
    variables: blurVariables(one.variables, other.variables),
    hasUnseenVariables: one.hasUnseenVariables || other.hasUnseenVariables,
    positional:
      one.positional === other.positional
        ? one.positional
        : [...one.positional.slice(0, 1), { text: UNKNOWN }],
    functions:
      one.functions === other.functions
        ? one.functions
        : new Map([...one.functions, ...other.functions]),
    options: one.options.filter((option) => other.options.includes(option)),
    traps: [...new Set([...one.traps, ...other.traps])],
    status: one.status === other.status ? one.status : 'either',
    printed:
      one.printed === other.printed
        ? one.printed
        : [eitherOf(joinStreams(one.printed), joinStreams(other.printed))],
    last: lastInCommon(one.last, other.last),
  };
}

function blurVariables(one: State['variables'], other: State['variables']): State['variables'] {
  if (one === other) return one;
  const textOf = (variable: Variable | undefined): string | undefined =>
    variable?.items?.map(({ text }) => text).join('\0');
  const blurred = new Map(one);
  for (const name of new Set([...one.keys(), ...other.keys()])) {
    const [first, second] = [one.get(name), other.get(name)];
    if (first === second || (first && second && textOf(first) === textOf(second))) continue;
    const from = sourcesOf([...(first?.items ?? []), ...(second?.items ?? [])]);
    blurred.set(name, {
      items: [{ text: UNKNOWN, from }],
      exported: Boolean(first?.exported) || Boolean(second?.exported),
    });
  }
  return blurred;
}

function eitherOf(one: Stream, other: Stream): Stream {
  return stream(
    () => (one.text() === other.text() ? one.text() : undefined),
    sourcesOf([one, other]),
  );
}

/** Walks back both chains in step, so that the cost is the distance to where they part. */
function lastInCommon(one: Command | undefined, other: Command | undefined): Command | undefined {
  const seen = new Set<Command>();
  for (let ends = [one, other]; ends.some(Boolean); ends = ends.map((end) => end?.previous)) {
    for (const end of ends) {
      if (end && seen.has(end)) return end;
      if (end) seen.add(end);
    }
  }
  return undefined;
}
