import { expect, it, onTestFinished, vi } from 'vitest';
import { createBacklog } from './backlog';

it('takes a batch only if every call in it was expected, and only once', () => {
  const backlog = createBacklog();
  backlog.expect(['a', 'b', 'c']);
  const batches = [[], ['a', 'b'], ['a'], ['other', 'c'], ['c']];
  expect(batches.map((calls) => backlog.takes(calls))).toEqual([false, true, false, false, false]);
});

it('does the work once, by itself or before the same agent goes on', async () => {
  const backlog = createBacklog();
  const [own, others] = [vi.fn(async () => undefined), vi.fn(() => new Promise(() => undefined))];
  backlog.add('main', own);
  backlog.add('subagent', others);
  expect(own).not.toHaveBeenCalled();

  await backlog.finish('main');
  expect([own.mock.calls.length, others.mock.calls.length]).toEqual([1, 0]);
  await vi.waitFor(() => expect(others).toHaveBeenCalledOnce());
  expect(own).toHaveBeenCalledOnce();
});

it('gives up work that hangs, so that the agent and the server go on', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const backlog = createBacklog();
  backlog.add('main', (signal) => new Promise((_, reject) => (signal.onabort = reject)));
  const goOn = vi.fn();
  void backlog.finish('main').then(goOn);

  await vi.advanceTimersByTimeAsync(1000);
  expect(goOn).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(goOn).toHaveBeenCalled();
});
