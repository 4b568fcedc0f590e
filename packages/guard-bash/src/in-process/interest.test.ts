import { expect, it } from 'vitest';
import { readCases } from '../fixtures/cases';
import { isOfInterest, widestConfig } from './interest';

const interested = (input, ...files) =>
  isOfInterest(
    {
      tool: 'Bash',
      tool_use_id: 'id',
      ...(typeof input === 'string' ? { command: input } : input),
    },
    widestConfig(
      files.map((section) => `\uFEFF// ours\n${JSON.stringify({ 'guard-bash': section })}`),
    ),
    '/home/dev/project',
    '/home/dev',
  );

it('hands every dangerous command to the hook', () => {
  expect(readCases().filter((row) => row.expect === 'stop' && !interested(row.command))).toEqual(
    [],
  );
});

it.each([
  'npm test 2>&1 | tail -20',
  'cd src && CI=1 git status',
  'git commit -m "$(date)"',
  'ls ~/Documents',
])('lets %j through by itself', (line) => {
  expect(interested(line)).toBe(false);
});

it.each(['git reset $MODE', '$TOOL src', 'bash -c "$SCRIPT"'])(
  'leaves %j to the hook, which knows the variables',
  (line) => {
    expect(interested(line)).toBe(true);
  },
);

it('is interested in whatever any config file asks for', () => {
  const custom = [{ id: 'team.curl', program: 'curl', message: 'No.' }];
  const mcp = [{ tool: 'mcp__db__query', field: 'sql', language: 'sql' }];
  const query = { tool: 'mcp__db__query', sql: 'DROP TABLE users' };
  expect([interested('curl x'), interested('git commit'), interested(query)]).toEqual([
    false,
    false,
    false,
  ]);
  expect([
    interested('curl x', { custom }, { custom: [] }),
    interested('git commit', { protectedBranches: ['main'] }),
    interested(query, { mcp }),
  ]).toEqual([true, true, true]);
});

it('has no config to go by when a file has a mistake', () => {
  expect(widestConfig(['{ "guard-bash": { "custom": 1 } }'])).toBeUndefined();
});

it('leaves a call without a command to the hook, unless it is a Monitor', () => {
  expect([interested({}), interested({ tool: 'Monitor' })]).toEqual([true, false]);
});
