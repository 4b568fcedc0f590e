import { resolvePath } from '../paths';
import { isKnown, UNKNOWN } from '../unknown';
import { kindOf } from './disk';
import type { Frame, Model } from './frame';
import type { State } from './state';

export function statusOf(result: boolean | undefined): State['status'] {
  if (result === undefined) return 'either';
  return result ? 'true' : 'false';
}

/** A test such as `-n text` or `-f path`. Undefined where it could go either way. */
export function testUnary(
  operator: string,
  operand: string,
  cwd: string,
  frame: Frame,
): boolean | undefined {
  if (operator === '-n' || operator === '-z') {
    if (operand !== '' && operand.replaceAll(UNKNOWN, '') === '') return undefined;
    return (operand === '') === (operator === '-z');
  }
  if (!['-e', '-f', '-d'].includes(operator)) return undefined;
  if (operand === '') return false;
  const kind = frame.run.mayHaveRemoved ? undefined : kindOf(resolvePath(cwd, operand), frame);
  return kind && (operator === '-e' || (operator === '-d') === (kind === 'directory'));
}

/** `test` and `[`. */
export const testBuiltin: Model = ({ command, state, frame }) => {
  const evaluate = (args: readonly string[]): boolean | undefined => {
    const [first = '', second = '', third = ''] = args;
    if (args.length === 3 && ['=', '==', '!='].includes(second)) {
      return isKnown(first + third) ? (first === third) === (second !== '!=') : undefined;
    }
    if (args.length > 1 && args.length < 5 && first === '!') {
      const result = evaluate(args.slice(1));
      return result === undefined ? undefined : !result;
    }
    if (args.length === 2) return testUnary(first, second, state.cwd, frame);
    return args.length < 2 ? testUnary('-n', first, state.cwd, frame) : undefined;
  };
  return [
    {
      ...state,
      status: statusOf(
        evaluate(command.program === '[' ? command.args.slice(0, -1) : command.args),
      ),
    },
  ];
};
