import type { Case, If, TestCommand, TestExpression } from 'unbash';
import { patternMatcher } from '../expand/pattern';
import type { Scope } from '../expand/scope';
import { expandPattern, expandValue, skim } from '../expand/word';
import { isKnown } from '../unknown';
import type { Frame } from './frame';
import { runList, scopeFor } from './script';
import { mayFail, maySucceed, mergeStates, type State } from './state';
import { statusOf, testUnary } from './test-builtin';

/**
 * Runs what follows a success (or a failure) from each state that allows it, and gives the states
 * that go past it too. What no state reaches is still listed.
 */
export function branch(
  states: readonly State[],
  onSuccess: boolean,
  frame: Frame,
  run: (state: State, frame: Frame) => State[],
): { ran: State[]; skipped: State[] } {
  const running = states.filter(({ leaving }) => !leaving);
  const succeeded = running
    .filter(maySucceed)
    .map((state) => (state.status === 'either' ? ({ ...state, status: 'ok' } as const) : state));
  // A command that failed has not done its work.
  const failed = running
    .filter(mayFail)
    .map((state) =>
      state.status === 'either'
        ? ({ ...state, status: 'failed', last: state.last?.previous } as const)
        : state,
    );
  const [taking, passing] = onSuccess ? [succeeded, failed] : [failed, succeeded];

  const [first] = running;
  if (taking.length === 0 && first) {
    const isProven = running.every(({ status }) => status === 'true' || status === 'false');
    run(
      { ...first, last: first.last?.previous },
      { ...frame, unreachable: frame.unreachable || isProven },
    );
  }
  return {
    ran: mergeStates(taking).flatMap((state) => run(state, frame)),
    skipped: [...passing, ...states.filter(({ leaving }) => leaving)],
  };
}

export function runIf(
  { clause, then, elif, else: otherwise }: Pick<If, 'clause' | 'then' | 'elif' | 'else'>,
  state: State,
  frame: Frame,
): State[] {
  const tested = runList(clause, [state], { ...frame, isTested: true });
  const [next, ...later] = elif;
  const runOtherwise = (start: State, inner: Frame): State[] => {
    if (next)
      return runIf({ ...next, elif: later, else: otherwise }, start, {
        ...inner,
        depth: inner.depth + 1,
      });
    return otherwise ? runList(otherwise, [start], inner) : [{ ...start, status: 'ok' }];
  };
  return [
    ...branch(tested, true, frame, (start, inner) => runList(then, [start], inner)).ran,
    ...branch(tested, false, frame, runOtherwise).ran,
    ...tested.filter(({ leaving }) => leaving),
  ];
}

export function runCase({ word, items }: Case, state: State, frame: Frame): State[] {
  const scope = scopeFor(state, frame);
  const subject = expandValue(word, scope).text;
  const ends: State[] = [];
  let isSettled = false;
  let fallsThrough = false;

  for (const { pattern, body, terminator } of items) {
    const patterns = pattern.map((one) => expandPattern(one, scope));
    const canTell = [subject, ...patterns].every(isKnown);
    const surely: boolean =
      fallsThrough ||
      patterns.includes('*') ||
      (canTell && patterns.some((one) => patternMatcher(one)(subject)));
    // An arm that does not match is left out, or every script would be judged by all that it can do.
    if (isSettled || (canTell && !surely)) continue;
    ends.push(...runList(body, [scope.state], frame));
    fallsThrough = terminator === ';&';
    isSettled = surely && (terminator ?? ';;') === ';;';
  }
  return isSettled ? ends : [...ends, { ...scope.state, status: 'ok' }];
}

/** `[[ … ]]`. */
export function runTest({ expression }: TestCommand, state: State, frame: Frame): State[] {
  const scope = scopeFor(state, frame);
  const status = statusOf(evaluate(expression, scope, frame));
  return [{ ...scope.state, status }];
}

function evaluate(test: TestExpression, scope: Scope, frame: Frame): boolean | undefined {
  switch (test.type) {
    case 'TestUnary':
      return testUnary(
        test.operator,
        expandValue(test.operand, scope).text,
        scope.state.cwd,
        frame,
      );
    case 'TestGroup':
      return evaluate(test.expression, scope, frame);
    case 'TestNot': {
      const result = evaluate(test.operand, scope, frame);
      return result === undefined ? undefined : result === (test.negations.length % 2 === 0);
    }
    case 'TestLogical': {
      const results = test.operands.map((operand) => evaluate(operand, scope, frame));
      const deciding = test.operator === '||';
      if (results.includes(deciding)) return deciding;
      return results.includes(undefined) ? undefined : !deciding;
    }
    case 'TestBinary': {
      if (!['=', '==', '!='].includes(test.operator)) {
        skim(test, scope);
        return undefined;
      }
      const [left, right] = [expandValue(test.left, scope).text, expandPattern(test.right, scope)];
      return isKnown(left + right)
        ? patternMatcher(right)(left) === (test.operator !== '!=')
        : undefined;
    }
  }
}
