import type { Function as FunctionNode } from 'unbash';
import { COST } from '../limits';
import type { Command, Stream, Word } from '../types';
import { sourcesOf, stream, UNKNOWN } from '../unknown';
import type { Invocation } from './frame';

export interface Variable {
  /** An array's items, or one for a plain value. Undefined once it is unset. */
  items: readonly Word[] | undefined;
  exported: boolean;
  /** True where the shell changes what is assigned, as after `declare -i`. It then reads as unknown. */
  isOpaque?: boolean;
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
  /** Each has several bodies where branches define it differently. */
  functions: ReadonlyMap<string, readonly FunctionNode['body'][]>;
  /** What `set` and `shopt` turned on. */
  options: readonly string[];
  traps: readonly Word[];
  /** How the last command ended. `true` and `false` are proven; `ok` is only expected. */
  status: 'ok' | 'failed' | 'either' | 'true' | 'false';
  /** Set while the shell is on its way out of a script, function or loop. */
  leaving?: 'exit' | 'return' | 'break' | 'continue';
  /** For `break` and `continue`, how many loops they have yet to leave. */
  loopsToLeave?: number;
  /** What was printed so far, where something reads it. */
  printed: readonly Stream[];
  /** The latest command that has surely run. */
  last?: Command;
  /** `$_`, if it is known. */
  lastWord?: Word;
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

export function statusOf(result: boolean | undefined): State['status'] {
  if (result === undefined) return 'either';
  return result ? 'true' : 'false';
}

/** The status of `((…))`. */
export function statusOfNumber(value: number): State['status'] {
  return statusOf(Number.isNaN(value) ? undefined : value !== 0);
}

export function succeed(state: State): State[] {
  return [{ ...state, status: 'ok' }];
}

export function defineFunction(state: State, name: string, body: FunctionNode['body']): State {
  return { ...state, functions: new Map(state.functions).set(name, [body]), status: 'ok' };
}

/** Adds a command's output, where something reads it. Without one, the output is unknown. */
export function print(
  state: State,
  { command, frame }: Invocation,
  output: Stream | string = UNKNOWN,
): State {
  if (!frame.isCaptured) return state;
  const { text, from: origins } = typeof output === 'string' ? stream(() => output) : output;
  const from = [...sourcesOf([command.stdin, { from: origins }, ...command.words]), command];
  frame.run.spend(from.length * COST.entry + (typeof output === 'string' ? output.length : 0));
  return { ...state, printed: [...state.printed, { text, from }] };
}
