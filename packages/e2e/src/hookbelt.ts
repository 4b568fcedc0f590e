import { delimiter, dirname, join } from 'node:path';
import { runChild, type ChildResult, type Env } from '@hookbelt/core';

const HOOKBELT_BIN = join(import.meta.dirname, '..', '..', 'cli', 'dist', 'bin.js');

/**
 * doctor asks a `claude` on PATH for its version, and no test may start the machine's own. That one
 * often lies beside node and npm, so a stand-in hides it and its folder stays.
 */
export function pathWithoutClient(): string {
  const standIn = join(import.meta.dirname, '..', 'no-client');
  return [standIn, dirname(process.execPath), process.env.PATH].join(delimiter);
}

/** Runs the built `hookbelt` command in a sandbox's project, with no terminal. */
export function hookbelt(
  sandbox: { project: string; env: Env },
  args: readonly string[],
  { cwd = sandbox.project, env, input }: { cwd?: string; env?: Env; input?: string } = {},
): Promise<ChildResult> {
  return runChild([process.execPath, HOOKBELT_BIN, ...args], {
    cwd,
    input,
    env: { ...sandbox.env, CLAUDE_PROJECT_DIR: undefined, PATH: pathWithoutClient(), ...env },
    deadline: Date.now() + 110_000,
  });
}
