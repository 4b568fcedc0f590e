import { expect, it, vi } from 'vitest';
import { watchBelt } from './watch-belt';

const OWN_COPY = '/repo/tree/node_modules/hookbelt';
const THIRD_PARTY = { name: 'rule', package: 'rule', events: ['stop'] };

it.each([
  ['its own pinned copy', OWN_COPY, [], false],
  ['the copy of a checkout around it', '/repo/node_modules/hookbelt', [], true],
  ["a third party's archive beside a pinned copy", OWN_COPY, [THIRD_PARTY], true],
])('knows whether to find the code anew for a project with %s', (_, root, recipes, looksAgain) => {
  const runner = { name: 'hookbelt', pinned: 'hookbelt' };
  const folder = '/repo/tree/.claude/hooks/hookbelt';
  const belts = [{ scope: 'project', folder, packages: [runner, { name: 'rule' }], recipes }];
  const find = vi.fn(() => ({ root, runner, belts, locate: () => root }));
  const { currentBelt } = watchBelt({}, { file: `${folder}/launcher`, find });

  find.mockClear();
  expect(currentBelt()).toBeDefined();
  expect(find.mock.calls.length > 0).toBe(looksAgain);
});
