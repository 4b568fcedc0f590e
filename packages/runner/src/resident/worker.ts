// A process that answers the resident server's events, one at a time, for as long as its code is current.
import { dirname } from 'node:path';
import { batchAfter, callsOfBatch } from '@hookbelt/agents';
import { ifAccessible } from '@hookbelt/system';
import { answerBelt, isOnlyLogged, type Belt, type Bundle } from '../belt';
import type { Watchdog } from '../watchdog';
import type { Job, Launcher, WorkerReport } from './messages';
import { watchBelt } from './watch-belt';

/** V8's heap keeps growing under steady work, though nothing in it is kept. A new worker starts small. */
const MOST_EVENTS = 2000;

export function serveJobs(ownBundle: Bundle, launcher: Launcher): void {
  const { bundle, manifests, currentBelt } = watchBelt(ownBundle, launcher);
  // Each look at `process.env` is a native call.
  const delivery = { env: { ...process.env }, entry: 'resident', isResident: true };
  let watchdog: Watchdog | undefined;
  let answered = 0;

  async function answer({ stdin, cwd }: Job): Promise<WorkerReport> {
    const belt = currentBelt();
    if (!belt) return { type: 'declined' };

    const own: Watchdog = (watchdog = {});
    if (cwd) ifAccessible(() => process.chdir(cwd));
    const response = await answerBelt(bundle, belt, { ...delivery, stdin }, own);
    // Windows cannot remove a folder that some process stands in.
    ifAccessible(() => process.chdir(dirname(process.execPath)));
    watchdog = undefined;
    // Work that was given up on may still be running, and only ending this process stops it.
    const isLast = own.hasGivenUp === true || ++answered >= MOST_EVENTS;
    // An event or a recipe that cannot be read is in the answer already.
    if (!isLast) setImmediate(() => void lookAhead(stdin, belt).catch(() => undefined));
    return { type: 'answered', response, isLast };
  }

  /** While a call runs, finds out whether the client need wait for the event after it. */
  async function lookAhead(stdin: string, belt: Belt): Promise<void> {
    const batch = batchAfter(JSON.parse(stdin) as Record<string, unknown>);
    if (batch && (await isOnlyLogged(bundle, belt, { ...delivery, stdin: JSON.stringify(batch) })))
      report({ type: 'only logged', calls: callsOfBatch(batch), manifests });
  }

  function fail(error: unknown): void {
    if (!watchdog?.fail) process.exit(1);
    watchdog.hasGivenUp = true;
    watchdog.fail(error);
  }

  const report = (what: WorkerReport): unknown => process.send?.(what);
  process.on('uncaughtException', fail);
  process.on('beforeExit', () => setImmediate(fail, new Error('its handler never finished')));
  // With a listener, the signal cannot strike between a child's start and the listener that ends it.
  process.on('SIGTERM', () => setImmediate(() => process.kill(process.pid, 'SIGKILL')));
  process.on('disconnect', () => process.exit());
  process.on('message', (job: Job) => {
    // With nothing to keep it alive, the process notices a handler that waits for nothing.
    process.channel?.unref();
    void answer(job)
      .then(report)
      .finally(() => process.channel?.ref());
  });
  report({ type: 'ready' });
}
