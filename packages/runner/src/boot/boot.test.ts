import { afterEach, expect, it, vi } from 'vitest';
import { createSandbox } from '@hookbelt/core/testing';
import { cachingRequire } from './boot';
import { saveCache } from './code-cache';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

it('saves every file from one exit listener, since Node warns of more than ten', () => {
  const names = Array.from({ length: 12 }, (_, index) => `./${index}.cjs`);
  const files = Object.fromEntries(names.map((name) => [name, `module.exports = '${name}';`]));
  using sandbox = createSandbox({ git: false, files });
  vi.stubEnv('HOOKBELT_STATE_DIR', sandbox.stateRoot);
  const [on, save] = [vi.spyOn(process, 'on').mockReturnValue(process), vi.fn()];

  expect(names.map(cachingRequire('probe', sandbox.project, () => save))).toEqual(names);
  expect(on.mock.calls.map(([event]) => event)).toEqual(['exit']);
  on.mock.calls[0][1]();
  expect(save).toHaveBeenCalledTimes(names.length);
});

it('learns from the first few events of each kind, however many of another came before', () => {
  using sandbox = createSandbox({ git: false, files: { 'a.cjs': 'module.exports = 1;' } });
  vi.stubEnv('HOOKBELT_STATE_DIR', sandbox.stateRoot);
  const on = vi.spyOn(process, 'on').mockReturnValue(process);
  function learns(kind) {
    const save = vi.fn(saveCache);
    cachingRequire('probe', sandbox.project, () => save, { kind })('./a.cjs');
    on.mock.lastCall[1]();
    return save.mock.calls.length;
  }
  expect([1, 1, 1, 1, 2, 1, 2, 2, 2].map(learns)).toEqual([1, 1, 1, 0, 1, 0, 1, 1, 0]);
});

it('learns anew from an event of the same kind that loads a further file', () => {
  const files = { 'a.cjs': 'module.exports = 1;', 'b.cjs': 'module.exports = 2;' };
  using sandbox = createSandbox({ git: false, files });
  vi.stubEnv('HOOKBELT_STATE_DIR', sandbox.stateRoot);
  const on = vi.spyOn(process, 'on').mockReturnValue(process);
  function saved(names) {
    const save = vi.fn(saveCache);
    names.forEach(cachingRequire('probe', sandbox.project, () => save, { kind: 1 }));
    on.mock.lastCall[1]();
    return save.mock.calls.length;
  }
  const [one, both] = [['./a.cjs'], ['./a.cjs', './b.cjs']];
  expect([one, one, one, one, both].map(saved)).toEqual([1, 1, 1, 0, 2]);
});

it("keeps a heavy event's code out of the main cache of a bundle of many recipes", () => {
  const names = ['./main.cjs', './b.cjs', './c.cjs'];
  const files = Object.fromEntries(names.map((name) => [name, 'module.exports = 1;']));
  using sandbox = createSandbox({ git: false, files });
  vi.stubEnv('HOOKBELT_STATE_DIR', sandbox.stateRoot);
  const on = vi.spyOn(process, 'on').mockReturnValue(process);
  function savesMain(count) {
    const save = vi.fn();
    const load = cachingRequire('probe', sandbox.project, () => save, { isShared: true });
    names.slice(0, count).forEach(load);
    on.mock.lastCall[1]();
    return save.mock.calls.some(([path]) => path.endsWith('main.cjs'));
  }
  expect([1, 2, 3].map(savesMain)).toEqual([true, true, false]);
});
