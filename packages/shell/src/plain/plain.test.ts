import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyze } from '../analyze';
import { isAmong, plainCommands } from '.';

it('splits at separators, and leaves quotes on', () => {
  expect(plainCommands(`a 'b; c' 2>&1 | d "e"f >/dev/null && g`)).toEqual([
    ['a', "'b; c'"],
    ['d', '"e"f'],
    ['g'],
  ]);
});

it('takes a quoted heredoc for one word, and a continued line for one command', () => {
  const message = `"$(cat <<'END'\n$(b); "c\nEND\n)"`;
  expect(plainCommands(`a \\\n  -m ${message}; d\\;`)).toEqual([['a', '-m', message], ['d\\;']]);
});

it('passes over blanks around a line', () => {
  expect(plainCommands('\n\t a b \n')).toEqual([['a', 'b']]);
});

it('tells uses by their program and their first whole arguments', () => {
  const uses = { 'ls pwd': '', git: ' (log|status)| stash$' };
  const among = (line) => isAmong(uses, line.split(' '));
  expect(['ls', 'pwd -P', 'git log -p', 'git stash'].map(among)).not.toContain(false);
  expect(['l', '', 'git', 'git logs', 'git stash drop'].map(among)).not.toContain(true);
});

it.each([
  'a $B',
  'a "$(b)"',
  'a > b',
  'a >/dev/null.txt',
  'a >/dev/null\r',
  'a\n\u00a0',
  '\fa',
  'a {b,c}',
  'a # b',
  'a &',
  '(a)',
  'a "b',
  'a b\\\nc',
  `a "$(cat <<EOF\n$(b)\nEOF\n)"`,
  `a "$(cat <<'EOF'\ntext\nEOF\nb\nEOF\n)"`,
  `a "$(cat <<'EOF'\ntext\nEOF)$(b)\nEOF\n)"`,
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
    '^',
    ' \\\n',
    ` "$(cat <<'b'\n`,
    '\nb\n)"',
  ];
  const lines = fc
    .array(fc.constantFrom(...pieces), { maxLength: 10 })
    .map((parts) => parts.join(''));
  const agrees = (line) => {
    const plain = plainCommands(line);
    const { commands, problems } = analyze(line, { cwd: '/', env: {} });
    if (!plain || problems.length > 0) return;
    const sizes = commands
      .filter(({ program }) => program !== 'cat')
      .filter(({ path, redirects }) => path !== '' || redirects.length === 0)
      .map(({ args }) => args.length + 1);
    expect(plain.map((words) => words.length).filter(Boolean).length).toBeGreaterThanOrEqual(
      sizes.length,
    );
    expect(
      commands.flatMap(({ redirects }) => redirects).filter(({ path }) => path !== '/dev/null'),
    ).toEqual([]);
  };
  fc.assert(fc.property(lines, agrees), { seed: 20261231, numRuns: 20_000 });
});
