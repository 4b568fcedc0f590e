import { findProgram, type Env } from '@hookbelt/system';

const LISTING_MS = 3000;

/** What `tar` or `unzip` prints, as far as a hook has time to wait. */
export function archiverOutput(
  [program = '', ...args]: readonly string[],
  env: Env,
  cwd?: string,
): string | undefined {
  const file = findProgram(program, [], env);
  if (!file) return undefined;
  const options = { cwd, env, timeout: LISTING_MS, encoding: 'utf8', windowsHide: true } as const;
  return process.getBuiltinModule('node:child_process').spawnSync(file, args, options).stdout;
}
