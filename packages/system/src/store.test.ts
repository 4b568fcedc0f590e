import { statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createSandbox } from '@hookbelt/core/testing';
import { overwriteState, readState, writeState } from './store';

it('reads back the latest value, however it grew or shrank and whichever way it was written', () => {
  using sandbox = createSandbox({ git: false });
  const file = sandbox.path('state/value');
  const value = fc.tuple(fc.constantFrom('a', 'é', '😀'), fc.nat(3000));
  const write = fc.constantFrom(writeState, overwriteState);
  const property = fc.property(write, value, (store, [character, length]) => {
    store(file, 1, character.repeat(length));
    expect(readState(file, 1)).toBe(character.repeat(length));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it('overwrites a file in place, and reads a torn one as missing', () => {
  using sandbox = createSandbox({ git: false });
  const file = sandbox.path('value');
  overwriteState(file, 1, 'a'.repeat(100));
  const [{ ino }, before] = [statSync(file), sandbox.read('value')];
  overwriteState(file, 1, 'b'.repeat(100));
  expect(statSync(file).ino).toBe(ino);

  sandbox.write({ value: sandbox.read('value').slice(0, 80) + before.slice(80) });
  expect(readState(file, 1)).toBeUndefined();
});
