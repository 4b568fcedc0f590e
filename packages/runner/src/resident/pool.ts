// Recipes block while they ask git or save files, and hold locks by process id. So a worker is a
// process that answers one event at a time, and an event that finds all of them busy gets another.
import type { ChildProcess } from 'node:child_process';
import type { HookResponse } from '@hookbelt/agents';
import type { Job, OnlyLogged, WorkerReport } from './messages';

/** Most events are over by then. Past it, waiting for a busy worker is no better than starting one. */
const PATIENCE_MS = 25;
/** One for the next event, and one for when that takes long. */
const KEPT_WORKERS = 2;
const SURPLUS_MS = 30_000;
const DYING_MS = 2000;

export interface Pool {
  /** Undefined if no worker can take the event. Rejects if its worker dies. */
  answer(job: Job, signal: AbortSignal): Promise<HookResponse | undefined>;
  close(): void;
}

interface Task {
  job: Job;
  resolve(response: HookResponse | undefined): void;
  reject(error: Error): void;
}

interface Worker {
  child: ChildProcess;
  isReady: boolean;
  task?: Task;
}

export function createPool(
  startProcess: () => ChildProcess,
  onOnlyLogged: (report: OnlyLogged) => void,
): Pool {
  /** Oldest first. The oldest idle one gets the next event, since its code is the warmest. */
  let workers: Worker[] = [];
  let waiting: Task[] = [];
  const free = (): Worker[] => workers.filter(({ task }) => !task);
  const growing = setTimeout(grow, PATIENCE_MS).unref();
  const shrinking = setTimeout(() => free().slice(KEPT_WORKERS).forEach(end), SURPLUS_MS).unref();

  function grow(): void {
    while (free().length <= waiting.length) start();
  }

  function start(): void {
    const worker: Worker = { child: startProcess(), isReady: false };
    workers.push(worker);
    worker.child.on('message', (report: WorkerReport) =>
      report.type === 'only logged' ? onOnlyLogged(report) : hear(worker, report),
    );
    worker.child.on('error', () => lose(worker)).on('close', () => lose(worker));
  }

  function assign(): void {
    for (const worker of free().filter(({ isReady }) => isReady)) {
      worker.task = waiting.shift();
      if (!worker.task) return;
      worker.child.send(worker.task.job);
      growing.refresh();
    }
  }

  function hear(worker: Worker, report: WorkerReport): void {
    const { task } = worker;
    Object.assign(worker, { isReady: true, task: undefined });
    task?.resolve(report.type === 'answered' ? report.response : undefined);
    if (report.type === 'declined') free().forEach(end);
    else if (report.type === 'answered' && report.isLast) end(worker);
    shrinking.refresh();
    assign();
  }

  function end(worker: Worker): void {
    workers = workers.filter((other) => other !== worker);
    // A signal lets it end its own children, but goes unheard in a busy loop.
    worker.child.kill();
    setTimeout(() => worker.child.kill('SIGKILL'), DYING_MS).unref();
    if (waiting.length > 0) growing.refresh();
  }

  function lose(worker: Worker): void {
    if (!workers.includes(worker)) return;
    worker.task?.reject(new Error("Hookbelt's worker ended before it had answered."));
    if (!worker.isReady) for (const task of waiting.splice(0)) task.resolve(undefined);
    end(worker);
  }

  function cancel(task: Task): void {
    waiting = waiting.filter((other) => other !== task);
    workers.filter((worker) => worker.task === task).forEach(end);
    task.reject(new Error('The client stopped waiting.'));
  }

  start();
  return {
    answer: (job, signal) =>
      new Promise((resolve, reject) => {
        const task = { job, resolve, reject };
        signal.addEventListener('abort', () => cancel(task));
        if (waiting.push(task) === 1) growing.refresh();
        if (workers.length === 0) start();
        assign();
      }),
    close() {
      workers.forEach(end);
      clearTimeout(growing);
    },
  };
}
