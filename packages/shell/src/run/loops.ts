import type { ArithmeticFor, CompoundList, For, Select, While } from 'unbash';
import { expandWord, skim } from '../expand/word';
import type { Stream, Word } from '../types';
import { isKnown, sourcesOf, stream, UNKNOWN } from '../unknown';
import { branch } from './conditionals';
import type { Frame } from './frame';
import { runList, scopeFor } from './script';
import { blur, mergeStates, type State } from './state';
import { setVariable } from './variables';

/** Past this many steps, the rest of a loop's rounds count as one with an unknown value. */
const UNROLLING_STEPS = 4000;

export function runFor(node: For | Select, state: State, frame: Frame): State[] {
  const scope = scopeFor(state, frame);
  const values =
    node.wordlist?.flatMap((word) => expandWord(word, scope)) ?? state.positional.slice(1);
  return eachValue(values, scope.state, frame, (value, start, inner) =>
    runBody(node.body, setVariable(start, node.name.value, [value]), inner),
  );
}

export function runWhile(node: While | ArithmeticFor, state: State, frame: Frame): State[] {
  if (node.type === 'ArithmeticFor') {
    const scope = scopeFor(state, frame);
    for (const part of [node.initialize, node.test, node.update]) if (part) skim(part, scope);
    return anyNumberOfRounds(scope.state, (start) => runBody(node.body, start, frame));
  }

  const round = (start: State, inner: Frame, line?: Stream): State[] => {
    const tested = runList(node.clause, [start], {
      ...inner,
      isTested: true,
      stdin: line ?? inner.stdin,
    });
    const { ran, skipped } = branch(tested, node.kind === 'while', inner, (next, body) =>
      runBody(node.body, next, body),
    );
    return [...ran, ...skipped];
  };
  if (!frame.stdin || !readsLines(node))
    return anyNumberOfRounds(state, (start) => round(start, frame));

  const { text, from } = frame.stdin;
  const lines = text()
    .split(/[\n\0]/)
    .filter(Boolean);
  return eachValue(
    lines.map((line) => ({ text: line, from })),
    state,
    frame,
    (line, start, inner) =>
      round(
        start,
        { ...inner, stdin: undefined },
        stream(() => line.text, from),
      ),
  );
}

function readsLines({ kind, clause }: While): boolean {
  const first = clause.commands[0]?.command;
  const command = first?.type === 'AndOr' ? first.commands[0] : first;
  return kind === 'while' && command?.type === 'Command' && command.name?.value === 'read';
}

function eachValue(
  values: readonly Word[],
  state: State,
  frame: Frame,
  round: (value: Word, state: State, frame: Frame) => State[],
): State[] {
  if (values.length === 0) round({ text: UNKNOWN }, state, { ...frame, unreachable: true });

  let states = [state];
  for (const [index, value] of values.entries()) {
    const isLast = frame.run.steps > UNROLLING_STEPS && index < values.length - 1;
    const next = isLast ? { text: UNKNOWN, from: sourcesOf(values), glob: value.glob } : value;
    const runOnce = (start: State): State[] => round(next, start, frame);
    states = mergeStates(
      states.flatMap((start) => {
        if (start.leaving) return [start];
        return isKnown(next.text) ? runOnce(start) : [start, ...runOnce(start)];
      }),
    );
    if (isLast) break;
  }
  return states;
}

/** Runs one round as things stand. If that changes them, another runs with the changes unknown. */
function anyNumberOfRounds(state: State, round: (state: State) => State[]): State[] {
  const ends = round(state);
  const running = ends.filter(({ leaving }) => !leaving);
  const isSteady = running.every(
    ({ cwd, variables, positional }) =>
      cwd === state.cwd && variables === state.variables && positional === state.positional,
  );
  if (isSteady) return ends;
  const later = round([state, ...running].reduce(blur));
  return [...ends.filter(({ leaving }) => leaving), ...later];
}

/** `break` counts as `continue`, so a loop may list rounds that it would not reach. */
function runBody(body: CompoundList, state: State, frame: Frame): State[] {
  return runList(body, [state], frame).map((end) =>
    end.leaving === 'loop' ? { ...end, leaving: undefined } : end,
  );
}
