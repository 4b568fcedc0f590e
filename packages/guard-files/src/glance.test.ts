import { loadContext } from '@hookbelt/core';
import { createSandbox } from '@hookbelt/core/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { touchesNoFile } from './glance';
import recipe from './recipe';
import { checkLine } from './shell/check-line';

it('recognises everyday lines, and none that names a file to print', () => {
  expect(['git status', 'cd api && npm test 2>&1 | tail -n 20'].filter(touchesNoFile)).toHaveLength(
    2,
  );
  expect(
    ['tail .env', 'echo a > .env', 'git log -p .env', 'ls; cat .env'].filter(touchesNoFile),
  ).toEqual([]);
});

it('passes no line that the full reading would stop', async () => {
  using sandbox = createSandbox({ files: { '.env': 'TOKEN=abc\n', 'package-lock.json': '{}' } });
  const context = {
    ...(await loadContext(recipe, sandbox.project, sandbox.env)),
    deadline: Infinity,
  };
  const starts = [
    'ls',
    'echo',
    'head',
    'wc',
    'tsc',
    'date',
    'npm run',
    'go build',
    'git log',
    'git add',
    'git commit',
    'git status',
  ];
  const words = fc.constantFrom(
    ...starts,
    '.env',
    '.git/config',
    'package-lock.json',
    '-p',
    '-v',
    '-n',
    '-o',
    '5',
    '|',
    ';',
    '>',
    'cat',
  );
  const lines = fc
    .tuple(fc.constantFrom(...starts), fc.array(words, { maxLength: 4 }))
    .map((parts) => parts.flat().join(' '));
  await fc.assert(
    fc.asyncProperty(lines.filter(touchesNoFile), async (line) => {
      // A line that ends in a pipe does not parse, and so runs nothing.
      expect(
        await checkLine(
          line.replace(/[ |]+$/, ''),
          { cwd: sandbox.project, isPowerShell: false },
          context,
        ),
      ).toEqual([]);
    }),
    { seed: 20261231, numRuns: 500 },
  );
});
