import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyze } from '../analyze';
import { plainCommands } from '.';

it('splits at separators, and leaves quotes on', () => {
  expect(plainCommands(`a 'b; c' 2>&1 | d "e"f >/dev/null && g`)).toEqual([
    ['a', "'b; c'"],
    ['d', '"e"f'],
    ['g'],
  ]);
});

it.each([
  'a $B',
  'a "$(b)"',
  'a > b',
  'a >/dev/null.txt',
  'a {b,c}',
  'a # b',
  'a &',
  '(a)',
  'a "b',
])('does not take %j for plain', (line) => {
  expect(plainCommands(line)).toBeUndefined();
});

it('finds the commands that the parser finds', () => {
  const pieces = [
    'a',
    'b',
    ' ',
    ' ',
    "'",
    '"',
    ';',
    '|',
    '&&',
    '\n',
    '>',
    '2>&1',
    '>/dev/null',
    '\\',
    '$',
    '#',
    '`',
  ];
  const lines = fc
    .array(fc.constantFrom(...pieces), { maxLength: 10 })
    .map((parts) => parts.join(''));
  const agrees = (line) => {
    const plain = plainCommands(line);
    const { commands, problems } = analyze(line, { cwd: '/', env: {} });
    if (!plain || problems.length > 0) return;
    const sizes = commands
      .filter(({ path, redirects }) => path !== '' || redirects.length === 0)
      .map(({ args }) => args.length + 1);
    expect(plain.map((words) => words.length).filter(Boolean).length).toBeGreaterThanOrEqual(
      sizes.length,
    );
    expect(
      commands.flatMap(({ redirects }) => redirects).filter(({ path }) => path !== '/dev/null'),
    ).toEqual([]);
  };
  fc.assert(fc.property(lines, agrees), { seed: 20261231, numRuns: 5000 });
});
