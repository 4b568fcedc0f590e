import type { ChildProcess } from 'node:child_process';
import { attempt } from './values';

const ENDING_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;
const running = new Set<ChildProcess>();

/** Ends a child that leads its own process group, and all that it started. */
export function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } else attempt(() => process.kill(-pid, 'SIGKILL'));
}

/**
 * Kills the child if this process ends first, since a signal would not reach its group and nobody
 * would be left to keep its deadline. The returned function lets it go.
 */
export function endWithThisProcess(child: ChildProcess): () => void {
  if (running.size === 0) listen('on');
  running.add(child);
  return () => {
    running.delete(child);
    if (running.size === 0) listen('off');
  };
}

function listen(method: 'on' | 'off'): void {
  process[method]('exit', killAll);
  for (const signal of ENDING_SIGNALS) process[method](signal, passOn);
}

function killAll(): void {
  running.forEach(killTree);
}

function passOn(signal: NodeJS.Signals): void {
  killAll();
  listen('off');
  process.kill(process.pid, signal);
}
