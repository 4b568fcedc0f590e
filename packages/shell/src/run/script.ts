import {
  parse,
  type AndOr,
  type CompoundList,
  type ParsedScript,
  type Pipeline,
  type PipelineNode,
} from 'unbash';
import type { Scope } from '../expand/scope';
import { skim } from '../expand/word';
import { branch, runCase, runIf, runTest } from './conditionals';
import { addProblem, isPastLimits, type Frame } from './frame';
import { runFor, runWhile } from './loops';
import { runRedirected, runSimple } from './simple';
import { maySucceed, mergeStates, type State } from './state';
import { afterSubshell, capture } from './subshell';

/** Runs shell text in the current shell, as `eval` does. */
export function runText(text: string, state: State, frame: Frame): State[] {
  return runScript(parse(text), state, frame);
}

function runScript(script: ParsedScript | undefined, state: State, frame: Frame): State[] {
  const error = script ? script.errors?.[0]?.message : 'it nests too deeply';
  if (error !== undefined) addProblem(frame.run, `it does not parse (${error})`);
  return script ? runList(script, [state], frame) : [state];
}

/** Ends a shell: its traps run, with the values that its variables have by then. */
export function runTraps(states: readonly State[], frame: Frame): State[] {
  return states.map((state) => {
    const running = { ...state, leaving: undefined, traps: [] };
    for (const trap of state.traps) runText(trap.text, running, frame);
    return running;
  });
}

export function runList(
  { commands }: Pick<CompoundList, 'commands'>,
  start: readonly State[],
  frame: Frame,
): State[] {
  let states = [...start];
  for (const { command, background } of commands) {
    states = mergeStates(
      states.flatMap((state): State[] => {
        if (state.leaving) return [state];
        if (!background) return runNode(command, state, frame);
        runNode(command, state, { ...frame, isForked: true });
        return [{ ...state, status: 'ok' }];
      }),
    );
  }
  return states;
}

export function runNode(
  node: PipelineNode | AndOr | CompoundList,
  state: State,
  outer: Frame,
): State[] {
  if (isPastLimits(outer)) return [{ ...state, status: 'either' }];
  const frame = { ...outer, depth: outer.depth + 1 };

  switch (node.type) {
    case 'Command':
      return runSimple(node, state, frame).map((end) =>
        !maySucceed(end) && !frame.isTested && end.options.includes('errexit')
          ? { ...end, leaving: end.leaving ?? 'exit' }
          : end,
      );
    case 'Redirected':
      return runRedirected(node, state, frame);
    case 'CompoundList':
      return runList(node, [state], frame);
    case 'BraceGroup':
      return runList(node.body, [state], frame);
    case 'Subshell':
    case 'Coproc':
      return [
        afterSubshell(state, runTraps(runNode(node.body, { ...state, traps: [] }, frame), frame)),
      ];
    case 'AndOr':
      return runAndOr(node, state, frame);
    case 'Pipeline':
      return runPipeline(node, state, frame);
    case 'If':
      return runIf(node, state, frame);
    case 'Case':
      return runCase(node, state, frame);
    case 'TestCommand':
      return runTest(node, state, frame);
    case 'For':
    case 'Select':
      return runFor(node, state, frame);
    case 'While':
    case 'ArithmeticFor':
      return runWhile(node, state, frame);
    case 'Function':
      return [
        {
          ...state,
          functions: new Map(state.functions).set(node.name.value, node.body),
          status: 'ok',
        },
      ];
    case 'ArithmeticCommand': {
      const scope = scopeFor(state, frame);
      skim(node, scope);
      return [{ ...scope.state, status: 'either' }];
    }
  }
}

/** The scope in which one command's words are expanded. */
export function scopeFor(state: State, frame: Frame): Scope {
  const inner = { ...frame, isCaptured: true, isDiverted: false };
  const scope: Scope = {
    state,
    host: frame.host,
    substitute: (script) =>
      capture(scope.state, (start) => runTraps(runScript(script, start, inner), inner)).output,
  };
  return scope;
}

function runAndOr({ commands, operators }: AndOr, state: State, frame: Frame): State[] {
  let states = [state];
  commands.forEach((command, index) => {
    const tested = index < commands.length - 1 ? { ...frame, isTested: true } : frame;
    if (index === 0) {
      states = runNode(command, state, tested);
      return;
    }
    const run = (start: State, inner: Frame): State[] => runNode(command, start, inner);
    const { ran, skipped } = branch(states, operators[index - 1] === '&&', tested, run);
    states = [...mergeStates(ran), ...mergeStates(skipped)];
  });
  return states;
}

const NEGATED = {
  ok: 'failed',
  failed: 'ok',
  true: 'false',
  false: 'true',
  either: 'either',
} as const;

function runPipeline({ commands, prefixes }: Pipeline, state: State, outer: Frame): State[] {
  const isNegated = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
  let frame = {
    ...outer,
    isTested: outer.isTested || isNegated,
    isForked: outer.isForked || commands.length > 1,
  };
  let current = state;
  for (const command of commands.slice(0, -1)) {
    const upstream = { ...frame, isCaptured: true, isDiverted: false };
    const captured = capture(current, (start) => runNode(command, start, upstream));
    current = captured.state;
    frame = { ...frame, stdin: captured.output };
  }

  const final = commands.at(-1);
  const ends = final ? runNode(final, current, frame) : [current];
  const states = commands.length > 1 ? [afterSubshell(current, ends)] : ends;
  return isNegated ? states.map((end) => ({ ...end, status: NEGATED[end.status] })) : states;
}
