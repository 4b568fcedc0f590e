import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { runChild, type ChildResult, type Env } from '@hookbelt/core';

const HOOKBELT_BIN = join(import.meta.dirname, '..', '..', 'cli', 'dist', 'bin.js');

/** doctor asks a `claude` on PATH for its version, and no test may start the machine's own. */
export function pathWithoutClient(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const hasClient = (folder: string): boolean =>
    ['claude', 'claude.exe', 'claude.cmd'].some((name) => existsSync(join(folder, name)));
  return [dirname(process.execPath), ...folders]
    .filter((folder) => !hasClient(folder))
    .join(delimiter);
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
