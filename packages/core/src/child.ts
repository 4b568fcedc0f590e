import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { attempt, errorCode, type Env } from './values';

export interface ChildOptions {
  cwd: string;
  env: Env;
  /** When to end the child and all that it started, in epoch milliseconds. */
  deadline: number;
  input?: string | Uint8Array;
  /** The most bytes kept of each stream: its start and its end. The default is 16 MB. */
  outputLimit?: number;
}

export interface ChildResult {
  /** `missing`: there is no such program or `cwd`. `failed`: it could not start, or was killed. */
  status: 'exited' | 'timeout' | 'missing' | 'failed';
  /** Undefined unless it exited. */
  code: number | undefined;
  stdout: string;
  stderr: string;
  /** Whether the middle of a stream was dropped. */
  truncated: boolean;
}

/** How long a finished child's pipes may stay open, held by something that it left running. */
const DRAIN_MS = 1000;
const ENDING_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

/** Runs a program with no shell. It never throws, and never outlives its deadline. */
export async function runChild(
  [program = '', ...args]: readonly string[],
  { cwd, env, deadline, input, outputLimit = 16 * 2 ** 20 }: ChildOptions,
): Promise<ChildResult> {
  // Loaded late, since most events start no child. It also starts Windows' `.cmd` shims safely.
  const { default: spawn } = await import('cross-spawn');
  const detached = process.platform !== 'win32';
  const child = attempt(() => spawn(program, args, { cwd, env, detached, windowsHide: true }));
  if (!child)
    return {
      status: 'failed',
      code: undefined,
      stdout: '',
      stderr: `${program} could not start`,
      truncated: false,
    };

  const [stdout, stderr] = [collect(child.stdout, outputLimit), collect(child.stderr, outputLimit)];
  child.stdin?.on('error', () => undefined).end(input);

  // The child leads its own process group, so a signal that ends this process would not reach it.
  const passOn = (signal: NodeJS.Signals): void => {
    killTree(child);
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, passOn);

  let startError = '';
  let timer: NodeJS.Timeout | undefined;
  const status = await new Promise<ChildResult['status']>((resolve) => {
    const ended = (): void => resolve(child.exitCode === null ? 'failed' : 'exited');
    timer = setTimeout(resolve, Math.max(0, deadline - Date.now()), 'timeout');
    child.on('error', (error) => {
      startError = error.message;
      resolve(errorCode(error) === 'ENOENT' ? 'missing' : 'failed');
    });
    child.on('close', ended).on('exit', () => {
      clearTimeout(timer);
      timer = setTimeout(ended, DRAIN_MS);
    });
  });

  clearTimeout(timer);
  for (const signal of ENDING_SIGNALS) process.off(signal, passOn);
  if (status === 'timeout') killTree(child);
  const [out, err] = [stdout(), stderr()];
  return {
    status,
    code: status === 'exited' ? (child.exitCode ?? undefined) : undefined,
    stdout: out.text,
    stderr: err.text || startError,
    truncated: out.truncated || err.truncated,
  };
}

function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } else attempt(() => process.kill(-pid, 'SIGKILL'));
}

/** Gathers a stream within a limit. The returned function closes it and gives the text. */
function collect(
  stream: Readable | null,
  limit: number,
): () => { text: string; truncated: boolean } {
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  let kept = 0;
  let truncated = false;

  stream?.on('data', (chunk: Buffer) => {
    (kept < limit / 2 && tail.length === 0 ? head : tail).push(chunk);
    kept += chunk.length;
    while (kept > limit && tail.length > 1) {
      kept -= tail.shift()?.length ?? 0;
      truncated = true;
    }
  });
  return () => {
    stream?.destroy();
    const gap = Buffer.from(truncated ? '\n…\n' : '');
    return { text: Buffer.concat([...head, gap, ...tail]).toString(), truncated };
  };
}
