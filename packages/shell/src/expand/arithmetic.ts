import type {
  ArithmeticBinary,
  ArithmeticExpression,
  ArithmeticUnary,
  ArithmeticWord,
} from 'unbash';
import { forgetVariable, readText, setText } from '../run/variables';
import { UNKNOWN } from '../unknown';
import type { Scope } from './scope';
import { expandQuoted } from './word';

/** Bit operations and `**` are left unknown. */
const OPERATORS: Readonly<Record<string, (left: number, right: number) => number | boolean>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => Math.trunc(left / right),
  '%': (left, right) => left % right,
  '<': (left, right) => left < right,
  '>': (left, right) => left > right,
  '<=': (left, right) => left <= right,
  '>=': (left, right) => left >= right,
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '&&': (left, right) => left !== 0 && right !== 0,
  '||': (left, right) => left !== 0 || right !== 0,
  ',': (_, right) => right,
};

/** Here and below, `NaN` is a number that cannot be known. */
export function calculate(operator: string, left: number, right: number): number {
  const result = Number.isNaN(left + right) ? NaN : Number(OPERATORS[operator]?.(left, right));
  return Number.isSafeInteger(result) ? result : NaN;
}

export function parseDecimal(text: string): number {
  return /^\s*-?(0|[1-9]\d{0,14})\s*$/.test(text) ? Number(text) : NaN;
}

export function numberText(value: number): string {
  return Number.isNaN(value) ? UNKNOWN : String(value);
}

/** The value of a number or of a variable's name, as in an index. */
export function numberIn(text: string, { state }: Scope): number {
  const value = /^[a-z_]\w*$/i.test(text) ? (readText(state, text) ?? '') : text;
  return value === '' ? 0 : parseDecimal(value);
}

/** Works out `$((…))`, with its assignments. Those in a part that may be skipped become unknown. */
export function evaluate(
  node: ArithmeticExpression | undefined,
  scope: Scope,
  isSure = true,
): number {
  switch (node?.type) {
    case undefined:
      return NaN;
    case 'ArithmeticWord':
      return numberIn(textOf(node, scope), scope);
    case 'ArithmeticGroup':
      return evaluate(node.expression, scope, isSure);
    case 'ArithmeticCommandExpansion':
      return parseDecimal(scope.substitute(node.script).text());
    case 'ArithmeticUnary':
      return evaluateUnary(node, scope, isSure);
    case 'ArithmeticBinary':
      return evaluateBinary(node, scope, isSure);
    case 'ArithmeticTernary': {
      const test = evaluate(node.test, scope, isSure);
      const consequent = evaluate(node.consequent, scope, false);
      const alternate = evaluate(node.alternate, scope, false);
      if (Number.isNaN(test)) return NaN;
      return test === 0 ? alternate : consequent;
    }
  }
}

function evaluateUnary(
  { operator, operand, prefix }: ArithmeticUnary,
  scope: Scope,
  isSure: boolean,
): number {
  const value = evaluate(operand, scope, isSure);
  if (operator === '!') return calculate('==', value, 0);
  if (operator !== '++' && operator !== '--') return calculate(operator, 0, value);
  const stepped = calculate(operator.charAt(0), value, 1);
  assign(operand, isSure ? stepped : NaN, scope);
  return prefix ? stepped : value;
}

function evaluateBinary(node: ArithmeticBinary, scope: Scope, isSure: boolean): number {
  const { operator } = node;
  const left = evaluate(node.left, scope, isSure);
  const right = evaluate(node.right, scope, isSure && operator !== '&&' && operator !== '||');
  if (operator in OPERATORS || !operator.endsWith('=')) return calculate(operator, left, right);
  const value = operator === '=' ? right : calculate(operator.slice(0, -1), left, right);
  assign(node.left, isSure ? value : NaN, scope);
  return value;
}

function assign(target: ArithmeticExpression, value: number, scope: Scope): void {
  if (target.type !== 'ArithmeticWord') return;
  scope.state = /^\w+$/.test(target.value)
    ? setText(scope.state, target.value, numberText(value))
    : forgetVariable(scope.state, target.value);
}

function textOf({ value, parts }: ArithmeticWord, scope: Scope): string {
  if (parts) return expandQuoted(parts, scope).text;
  return /^\$(\w+|#)$/.test(value) ? (readText(scope.state, value.slice(1)) ?? '') : value;
}
