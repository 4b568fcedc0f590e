import {
  createSandbox,
  event,
  runRecipe,
  toolCall,
  type Outcome,
  type Sandbox,
  type SandboxOptions,
  type TestEvent,
} from '@hookbelt/core/testing';
import { spawnSync } from 'node:child_process';
import recipe from './recipe';

/** A sandbox with the events of a conversation in it. What a test does to it directly is the person's doing. */
export interface Conversation extends Sandbox {
  send: (event: TestEvent) => Promise<Outcome>;
  start: (source?: 'startup' | 'resume' | 'compact', cwd?: string) => Promise<Outcome>;
  prompt: (cwd?: string) => Promise<Outcome>;
  stop: () => Promise<Outcome>;
  /** Announces a command without running it. */
  attempt: (command: string) => Promise<Outcome>;
  /** Runs a command between its hooks, as the client would, unless it is stopped. */
  run: (command: string, cwdAfter?: string) => Promise<{ before: Outcome; after?: Outcome }>;
}

export function createConversation(
  options: SandboxOptions = { files: { 'a.txt': 'one\n', 'src/b.txt': 'two\n' } },
): Conversation {
  const sandbox = createSandbox(options);
  const { project, env } = sandbox;
  const send: Conversation['send'] = (sent) => runRecipe(recipe, sent, sandbox);
  return {
    ...sandbox,
    send,
    start: (source = 'startup', cwd = project) => send(event('SessionStart', { source, cwd })),
    prompt: (cwd = project) => send(event('UserPromptSubmit', { cwd })),
    stop: () => send(event('Stop')),
    attempt: (command) => send(event('PreToolUse', toolCall('Bash', { command }))),
    async run(command, cwd = project) {
      const call = { ...toolCall('Bash', { command }), tool_response: undefined };
      const before = await send(event('PreToolUse', call));
      if (before.decision) return { before };
      const { status, stdout, stderr } = spawnSync('bash', ['-c', command], {
        cwd: project,
        env,
        encoding: 'utf8',
      });
      const ending =
        status === 0
          ? event('PostToolUse', { ...call, cwd, tool_response: { stdout, stderr } })
          : event('PostToolUseFailure', { ...call, cwd, error: stdout + stderr });
      return { before, after: await send(ending) };
    },
  };
}
