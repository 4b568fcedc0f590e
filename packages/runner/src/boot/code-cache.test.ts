import { readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createSandbox } from '@hookbelt/core/testing';
import { KINDS, readCache, saveCache } from './code-cache';

it('gives back the bytes that it saved or none, whatever happened to the file', () => {
  using sandbox = createSandbox({ git: false });
  const file = sandbox.path('cache/probe');
  const source = '(function add(a, b) { return a + b; })(1, 2)';
  saveCache(file, new Script(source), new Uint8Array(KINDS).fill(2, 5, 6));
  const { data, runs } = readCache(file);
  expect([runs[5], new Script(source, { cachedData: data }).cachedDataRejected]).toEqual([
    2,
    false,
  ]);

  const whole = readFileSync(file);
  const [place, step] = [fc.nat(whole.length - 1), fc.integer({ min: 2, max: 100 })];
  const damaged = fc.oneof(
    place.map((end) => whole.subarray(0, end)),
    fc.tuple(place, place).map(([start, end]) => Buffer.from(whole).fill(0, start, end)),
    place.map((edge) => Buffer.from(whole).fill(0, edge, whole.length - edge)),
    fc
      .tuple(step, step)
      .map(([every, at]) => whole.map((byte, n) => byte ^ (n % every === at % every))),
  );
  const property = fc.property(damaged, (bytes) => {
    writeFileSync(file, bytes);
    expect(readCache(file)?.data.equals(data) ?? true).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
