import type { Sandbox } from '@hookbelt/core/testing';
import { clientBinary, offlineEnv } from './client';
import { run } from './distribution';

/** Runs one of the real client's own commands, none of which asks a model. */
export function clientCommand({ project, env }: Sandbox, ...args: string[]): Promise<string> {
  const offline = offlineEnv('http://127.0.0.1:1');
  return run({ project, env: { ...env, ...offline } }, clientBinary(), ...args);
}
