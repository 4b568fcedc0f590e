import { expect, it } from 'vitest';
import { escapePattern, hasWildcard, patternMatcher } from '..';

it.each([
  ['*.t?', 'a.ts', 'a.tsx'],
  ['?', '😀', 'ab'],
  ['[a-c]', 'b', 'd'],
  ['[!a-c]', 'd', 'b'],
  ['[]a]', ']', 'b'],
  ['[[:upper:][:digit:]]', 'É', 'é'],
  ['[[:punct:]]', '[', 'a'],
  ['\\*', '*', 'a'],
  ['+(a|bc)', 'abca', 'ab'],
  ['!(*.ts)', 'a.js', 'a.ts'],
])('%s matches %s and not %s', (pattern, yes, no) => {
  expect([yes, no].map(patternMatcher(pattern))).toEqual([true, false]);
});

it('escapes text so that it matches only itself', () => {
  const text = '*?[a]@(b|c)\\';
  expect([hasWildcard(text), hasWildcard(escapePattern(text))]).toEqual([true, false]);
  expect(patternMatcher(escapePattern(text))(text)).toBe(true);
});
