import { expect, it, vi } from 'vitest';
import { createBacklog } from './backlog';

it('takes a batch only if every call in it was expected, and only once', () => {
  const backlog = createBacklog();
  backlog.expect(['a', 'b', 'c']);
  const batches = [[], ['a', 'b'], ['a'], ['other', 'c'], ['c']];
  expect(batches.map((calls) => backlog.takes(calls))).toEqual([false, true, false, false, false]);
});

it('does the work once, by itself or before the same agent goes on', async () => {
  const backlog = createBacklog();
  const [own, others] = [vi.fn(async () => ''), vi.fn(() => new Promise(() => undefined))];
  backlog.add('main', own);
  backlog.add('subagent', others);
  expect(own).not.toHaveBeenCalled();

  await backlog.finish('main');
  expect([own.mock.calls.length, others.mock.calls.length]).toEqual([1, 0]);
  await vi.waitFor(() => expect(others).toHaveBeenCalledOnce());
  expect(own).toHaveBeenCalledOnce();
});

it('passes on what the work had to say with the next batch, and outlives a failure', async () => {
  const backlog = createBacklog();
  const said = [];
  for (const work of [async () => 'The log is full.', () => Promise.reject(new Error()), vi.fn()]) {
    said.push(backlog.add('main', async () => work()));
    await backlog.finish();
  }
  expect(said).toEqual(['', 'The log is full.', '']);
});
