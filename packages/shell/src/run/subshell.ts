import type { Stream } from '../types';
import { joinStreams } from '../unknown';
import { blur, initialState, type State } from './state';

/** Back in the outer shell after an inner one: only its status, output and deeds remain. */
export function afterSubshell(outer: State, inner: readonly State[]): State {
  const ends = inner.map(({ status, printed, last }): State => ({
    ...outer,
    status,
    printed,
    last,
  }));
  return ends.length > 0 ? ends.reduce(blur) : outer;
}

/** What some commands printed, and the outer shell after them. */
export function capture(
  outer: State,
  run: (state: State) => State[],
): { output: Stream; state: State } {
  const after = afterSubshell(outer, run({ ...outer, printed: [], traps: [] }));
  return { output: joinStreams(after.printed), state: { ...after, printed: outer.printed } };
}

/** A new shell process: it gets the folder and the exported variables, and nothing else. */
export function childShell(state: State, positional?: State['positional']): State {
  const fresh = initialState(state.cwd, state.inherited);
  return {
    ...fresh,
    variables: new Map([...state.variables].filter(([, { exported }]) => exported)),
    hasUnseenVariables: state.hasUnseenVariables,
    positional: positional?.length ? positional : fresh.positional,
    // `export -f` is not followed, so every function is taken as exported.
    functions: state.functions,
    printed: state.printed,
    last: state.last,
  };
}
