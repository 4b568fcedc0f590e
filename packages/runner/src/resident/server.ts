// The process that the client keeps for a conversation. It runs no recipe, so it is never busy.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import {
  callsOfBatch,
  eventFromInput,
  senderOf,
  withMessagesOf,
  type HookResponse,
} from '@hookbelt/agents';
import { createBacklog } from './backlog';
import { createMcpServer, type Tool, type ToolResult } from './mcp';
import type { Job } from './messages';
import { createPool } from './pool';
import { watchStamps } from './stamps';

/** A larger event gets a process of its own, so that no worker's heap grows to hold it. */
const LARGE_EVENT = 2 ** 20;

/** Children start as this process did, and so find whichever launcher is there by then. */
const ownArguments = (): string[] => [...process.execArgv, ...process.argv.slice(1)];

export function serveClient(unread: string): void {
  const backlog = createBacklog();
  // The call itself may change the recipes, as a checkout does.
  const isCurrent = watchStamps(backlog.forget);
  const pool = createPool(startWorker, ({ calls, manifests }) => {
    if (isCurrent(manifests)) backlog.expect(calls);
  });
  /** By conversation: answers that came after the client had gone on, such as that the log is full. */
  const unsent = new Map<unknown, string>();

  async function answer(job: Job, signal: AbortSignal): Promise<ToolResult> {
    const pooled = job.stdin.length < LARGE_EVENT ? await pool.answer(job, signal) : undefined;
    const { exitCode, stdout, stderr } = pooled ?? (await answerOnce(job, signal));
    return { text: exitCode === 0 ? stdout : stderr, isError: exitCode !== 0 };
  }

  function answerLater(job: Job, sender: string, conversation: unknown): ToolResult {
    backlog.add(sender, async (signal) => {
      const { text } = await answer(job, signal);
      if (text) unsent.set(conversation, withMessagesOf(text, unsent.get(conversation) ?? ''));
    });
    return { text: '', isError: false };
  }

  const answerEvent: Tool = async (input, signal) => {
    const event = eventFromInput(input);
    const cwd = typeof event.cwd === 'string' ? event.cwd : undefined;
    const job = { stdin: JSON.stringify(event), cwd };
    const sender = senderOf(event);
    await backlog.finish(sender);
    signal.throwIfAborted();
    const result = backlog.takes(callsOfBatch(event))
      ? answerLater(job, sender, event.session_id)
      : await answer(job, signal);
    const late = unsent.get(event.session_id);
    if (late === undefined || result.isError) return result;
    unsent.delete(event.session_id);
    return { text: withMessagesOf(late, result.text), isError: false };
  };
  const server = createMcpServer(answerEvent, (line) => process.stdout.write(line));

  function end(): void {
    server.close();
    void backlog.finish().then(() => pool.close());
    // With nothing left to read, this process ends as soon as its children have.
    process.stdin.destroy();
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, end);
  process.stdout.on('error', end);
  server.receive(unread);
  process.stdin
    .setEncoding('utf8')
    .on('data', (text: string) => server.receive(text))
    .on('close', end)
    .on('end', end)
    .resume();
}

function startWorker(): ChildProcess {
  return spawn(process.execPath, ownArguments(), {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    windowsHide: true,
  });
}

/** Runs an event as a command hook, whose launcher also knows what to say when the code is missing. */
function answerOnce({ stdin, cwd }: Job, signal: AbortSignal): Promise<HookResponse> {
  const options = { cwd: cwd && existsSync(cwd) ? cwd : undefined, signal, windowsHide: true };
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [...ownArguments(), 'once'], options, (error, stdout, stderr) => {
      if (!error || error.code === 2) resolve({ exitCode: error ? 2 : 0, stdout, stderr });
      else reject(new Error('Hookbelt cannot run. Run `npx hookbelt update` in a terminal.'));
    })
      .stdin?.on('error', () => undefined)
      .end(stdin);
  });
}
