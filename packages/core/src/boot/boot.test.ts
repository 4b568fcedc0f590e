import { expect, it, onTestFinished, vi } from 'vitest';
import { createSandbox } from '../testing';
import { boot, FIRST_PART, SAVING_PART } from './boot';

it('saves every part from one exit listener, since Node warns of more than ten', () => {
  using sandbox = createSandbox({ git: false });
  vi.stubEnv('HOOKBELT_STATE_DIR', sandbox.stateRoot);
  const on = vi.spyOn(process, 'on').mockReturnValue(process);
  onTestFinished(() => {
    on.mockRestore();
    vi.unstubAllEnvs();
  });

  const later = Array.from({ length: 12 }, (_, index) => `./${index}.js`);
  const bodies = {
    [FIRST_PART]: later.map((name) => `require('${name}');`).join(''),
    [SAVING_PART]: `module.exports = require('save');`,
    ...Object.fromEntries(later.map((name) => [name, ''])),
  };
  const parts = {};
  let code = '';
  for (const [name, body] of Object.entries(bodies)) {
    const start = code.length;
    code += `(function(module,require){${body}})`;
    parts[name] = [start, code.length];
  }
  const save = vi.fn();
  boot('probe', parts, code, () => save);

  expect(on.mock.calls.map(([event]) => event)).toEqual(['exit']);
  on.mock.calls[0][1]();
  expect(save).toHaveBeenCalledTimes(later.length + 1);
});
