import { createSandbox } from '@hookbelt/core/testing';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { listDays } from '../days';
import { joinCalls } from './join';

const sandbox = createSandbox({ git: false });
afterAll(sandbox.remove);

const base = { time: '2026-03-12T13:00:00.000Z', session_id: 's', tool: 'Bash', project: '/p' };
const line = (type, id, fields) =>
  `${JSON.stringify({ version: 1, type, ...base, tool_use_id: String(id), ...fields })}\n`;
const attempt = (id, input = {}) => line('attempt', id, { cwd: '/p', input });

function read(first, second = '', window) {
  sandbox.write({ '2026-03-12.jsonl': first, '2026-03-13.jsonl': second });
  const flaws = [];
  const onFlaw = (flaw, _path, number) => flaws.push(`${flaw} ${number}`);
  return { calls: [...joinCalls(listDays(sandbox.project), { onFlaw }, window)], flaws };
}

it('joins every call once and in order, however far off its outcome is', () => {
  const outcomes = fc.constantFrom('succeeded', 'failed', 'refused', 'unknown');
  const plans = fc.array(fc.record({ outcome: outcomes, delay: fc.nat(30) }), { maxLength: 30 });
  fc.assert(
    fc.property(plans, fc.nat(3000), fc.nat(40), (plan, window, midnight) => {
      const lines = plan
        .flatMap(({ outcome, delay }, id) => [
          [id, attempt(id)],
          [id + delay + 0.5, outcome === 'unknown' ? '' : line('outcome', id, { outcome })],
        ])
        .sort(([a], [b]) => a - b)
        .map(([, text]) => text);
      const { calls } = read(
        lines.slice(0, midnight).join(''),
        lines.slice(midnight).join(''),
        window,
      );
      expect(calls.map((call) => [call.tool_use_id, call.outcome])).toEqual(
        plan.map(({ outcome }, id) => [String(id), outcome]),
      );
    }),
    { seed: 5, numRuns: 300 },
  );
});

it('reads lines of any length, with characters that straddle its chunks', () => {
  const inputs = [0, 21_800, 100_000, 3].map((length) => '€'.repeat(length));
  const { calls } = read(inputs.map((input, id) => attempt(id, input)).join(''));
  expect(calls.map(({ input }) => input)).toEqual(inputs);
});

it('reports what it cannot read, and goes on', () => {
  const { calls, flaws } = read(
    [
      `\ufeff${attempt(1).replace('\n', '\r\n')}`,
      '\n',
      'null\n',
      line('attempt', 2, { time: 'soon' }),
      line('outcome', 1, { outcome: 'failed', reason: {} }),
      line('attempt', 3, { version: 2 }),
      line('added-later', 4),
      `{"version":1,"ty${attempt(5)}`,
      attempt(6).slice(0, 40),
    ].join(''),
    attempt(7).trimEnd(),
  );
  expect(calls.map((call) => call.tool_use_id)).toEqual(['1', '5', '7']);
  expect(flaws).toEqual([
    'damaged 3',
    'damaged 4',
    'damaged 5',
    'newer 6',
    'damaged 8',
    'damaged 9',
  ]);
});

it('keeps an outcome whose attempt was pruned', () => {
  const { calls } = read(line('outcome', 1, { outcome: 'failed' }));
  expect(calls).toMatchObject([{ outcome: 'failed', input: undefined }]);
});
