import { errorCode, findProgram, withoutWorkingFolder, type Env } from '@hookbelt/system';

export interface GitOptions {
  cwd: string;
  env: Env;
  /** In epoch milliseconds. */
  deadline: number;
  input?: string | Uint8Array;
}

/** What git needs wherever it is asked. */
export type GitContext = Pick<GitOptions, 'env' | 'deadline'>;

/**
 * Asks git a question. Gives its stdout, or undefined if git said no or is not installed.
 * Throws when time runs out or git dies, so that no answer is never taken for an empty one.
 */
export function askGit(args: readonly string[], options: GitOptions): string | undefined {
  return askGitForBytes(args, options)?.toString();
}

/** `askGit` for a file's content, or for names that may not be UTF-8. */
export function askGitForBytes(
  args: readonly string[],
  { cwd, env, deadline, input }: GitOptions,
): Buffer | undefined {
  const timeout = Math.ceil(deadline - Date.now());
  if (timeout <= 0) throw new Error('git did not answer in time');

  // Left to itself, Windows would run a `git.exe` that lies in the repository.
  const git = process.platform === 'win32' ? findProgram('git', [], env) : 'git';
  if (!git) return undefined;

  // A repository's own fsmonitor setting would run a program of its choice.
  const settings = ['-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false'];
  const result = process
    .getBuiltinModule('node:child_process')
    .spawnSync(git, [...settings, ...args], {
      cwd,
      // Optional locks would refresh the index, and make the agent's own git commands fail.
      env: {
        ...withoutWorkingFolder(env),
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        GIT_NO_LAZY_FETCH: '1',
        LC_ALL: 'C',
      },
      input,
      timeout,
      killSignal: 'SIGKILL',
      maxBuffer: 256 * 2 ** 20,
      windowsHide: true,
    });

  const code = errorCode(result.error);
  if (code === 'ETIMEDOUT') throw new Error('git did not answer in time');
  if (code === 'ENOBUFS') throw new Error("git's answer was too large");
  if (result.status === null && !['ENOENT', 'ENOTDIR', 'EACCES'].includes(code ?? '')) {
    throw new Error(`git did not finish (${String(result.signal ?? code)})`);
  }
  return result.status === 0 ? result.stdout : undefined;
}
