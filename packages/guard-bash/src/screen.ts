import type { Env } from '@hookbelt/core';
import { isKnown, type Analysis, type Command } from '@hookbelt/shell';
import { matchOf, type Rule } from './rule';

/**
 * Whether a line, read without the disk, needs a closer look. Most do not, and are let through
 * before anything is asked of git or the disk.
 */
export function needsInspection({ commands, problems }: Analysis, rules: readonly Rule[]): boolean {
  return (
    problems.length > 0 ||
    commands.some((command) => hidesCode(command) || rules.some((rule) => matchOf(rule, command)))
  );
}

function hidesCode({ script, code, path }: Command): boolean {
  return script !== undefined || !isKnown(path) || (code !== undefined && !isKnown(code.text()));
}

/** The agent's shell has the hook's variables, but for the one that the client sets only for hooks. */
export function shellEnv(env: Env): Env {
  // A proxy spares a copy of `process.env`, each of whose keys is slow to read.
  return new Proxy(env, {
    get: (_, name: string) => (name === 'CLAUDE_PROJECT_DIR' ? undefined : env[name]),
  });
}
