import type { Sandbox } from '@hookbelt/core/testing';
import { clientBinary } from './client';
import { run } from './distribution';

/** Runs one of the real client's own commands, none of which asks a model. */
export function clientCommand({ project, env }: Sandbox, ...args: string[]): Promise<string> {
  const offline = {
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
    ANTHROPIC_API_KEY: 'made-up-key',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  return run({ project, env: { ...env, ...offline } }, clientBinary(), ...args);
}
