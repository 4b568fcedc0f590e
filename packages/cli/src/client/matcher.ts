import { attempt } from '@hookbelt/core';
import { namesOf } from './tools';

export const matchesAll = (matcher: string | undefined): matcher is undefined | '' | '*' =>
  !matcher || matcher === '*';

/** The client takes such a matcher as a list of exact names, and any other as a regex. */
export const isNameList = (matcher: string): boolean => /^[\w\- ,|]+$/.test(matcher);

export function matchesValue(matcher: string | undefined, value: string): boolean {
  if (matchesAll(matcher)) return true;
  if (isNameList(matcher)) return alternativesOf(matcher).includes(value);
  return attempt(() => new RegExp(matcher).test(value)) ?? false;
}

export const matchesTool = (matcher: string | undefined, tool: string): boolean =>
  namesOf(tool).some((name) => matchesValue(matcher, name));

/** The names of a list, or the parts of a regex between its outermost bars. */
export function alternativesOf(matcher: string): string[] {
  if (isNameList(matcher)) return matcher.split(/[,|]/).flatMap((name) => name.trim() || []);

  const [, start = '', inner, end = ''] =
    /^(\^?)\((?:\?:)?(?!\?)([^()[\\]*)\)(\$?)$/.exec(matcher) ?? [];
  if (inner) return inner.split('|').map((name) => start + name + end);

  const parts: string[] = [];
  let [part, depth] = ['', 0];
  for (const [token] of matcher.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|./gs)) {
    if (token === '(') depth++;
    if (token === ')') depth--;
    const isBar = token === '|' && depth === 0;
    if (isBar) parts.push(part);
    part = isBar ? '' : part + token;
  }
  return [...parts, part];
}
