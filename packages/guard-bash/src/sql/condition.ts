import { cutBefore } from './statements';
import type { Token } from './tokens';

const MAX_DEPTH = 20;

/** Conditions that every row meets. An `id` is taken to be a positive key. */
const EVERY_ROW =
  /^(TRUE|NOT (FALSE|0)|[1-9]\d*|.* I?LIKE '%+'|(\w+ \. )?(ROW)?ID (IS NOT NULL|(>|>=|<>|!=) (0|- \d+)|>= 1))$/;

/** Whether a WHERE condition picks every row, as `1 = 1` does. */
export function isAlwaysTrue(condition: readonly Token[], depth = 0): boolean {
  return (
    depth < MAX_DEPTH &&
    partsOf(condition, 'OR').some((either) =>
      partsOf(either, 'AND').every((term) => isTrueTerm(term, depth)),
    )
  );
}

function partsOf(tokens: readonly Token[], operator: string): Token[][] {
  return cutBefore(tokens, ({ key }) => key === operator).map((part, index) =>
    part.slice(index === 0 ? 0 : 1),
  );
}

function isTrueTerm(term: readonly Token[], depth: number): boolean {
  const [only] = term;
  if (term.length === 1 && only?.inner) return isAlwaysTrue(only.inner, depth + 1);
  if (term.length > 9 || term.some(({ inner }) => inner)) return false;

  const text = term
    .map(({ kind, key, text }) => (kind === 'string' ? `'${text}'` : key || text.toUpperCase()))
    .join(' ');
  if (text.length > 200 || text.includes('\uFFFC')) return false;
  if (EVERY_ROW.test(text)) return true;

  const [, left, operator = '', right] = /^(.+?) (==?|[<>]=?|<>|!=) (.+)$/.exec(text) ?? [];
  if (left === undefined) return false;
  const difference = left === right ? 0 : Number(left) - Number(right);
  if (Number.isNaN(difference)) return false;
  if (operator === '!=') return difference !== 0;
  return operator.includes(difference === 0 ? '=' : difference < 0 ? '<' : '>');
}
