import { readFileSync, statSync } from 'node:fs';
import { askGit, type Env } from '@hookbelt/core';
import {
  disk,
  findProgram,
  ifAccessible,
  isInside,
  realPath,
  withoutWorkingFolder,
} from '@hookbelt/system';
import { isKnown, isWithin, resolvePath, type Host } from '@hookbelt/shell';
import { memoize } from '../memoize';
import { readOnlyUse } from './read-only';

const READ_LIMIT = 8 * 2 ** 20;
const OUTPUT_LIMIT = 64 * 2 ** 20;
const OUTPUT_MS = 3000;

/** Installed tools' own scripts. They are long, and not the agent's doing. */
const INSTALLED =
  /\/(node_modules|\.?venv|\.nvm|\.sdkman|\.rvm|\.asdf|\.pyenv|\.cargo|\.oh-my-zsh|(mini|ana)(conda|forge)\d?)\/|\/(gradlew|mvnw|configure)$/;

/** To read a pipe or a device takes from it what its real reader is waiting for. */
function isSpecialFile(argument: string, cwd: string): boolean {
  const stats = ifAccessible(() =>
    statSync(resolvePath(cwd, argument.replace(/^(-f|--\S+=)/, ''))),
  );
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** The real disk, and the real output of commands that only look. */
export function createHost(env: Env, home: string, deadline: number): Required<Host> {
  const outputs = new Map<string, string | undefined>();

  const run = (
    [program = '', ...args]: readonly string[],
    cwd: string,
    input: string,
  ): string | undefined => {
    // Left to itself, `git diff` rewrites the index.
    if (program === 'git')
      return askGit(['-c', 'diff.autoRefreshIndex=false', ...args], { cwd, env, deadline });
    const timeout = Math.ceil(Math.min(OUTPUT_MS, deadline - Date.now()));
    // A relative entry of PATH, and Windows by itself, would find a program in the line's own folder.
    const file = findProgram(program, [], env);
    if (timeout <= 0 || !file) return undefined;
    // Windows has a `find` and a `sort` of its own, which take other arguments than the shell's.
    if (env.SystemRoot && isInside(env.SystemRoot, file)) return undefined;
    const options = {
      cwd,
      env: withoutWorkingFolder(env),
      input,
      timeout,
      killSignal: 'SIGKILL',
      maxBuffer: OUTPUT_LIMIT,
      encoding: 'utf8',
      windowsHide: true,
    } as const;
    const { status, stdout, stderr, error } = process
      .getBuiltinModule('node:child_process')
      .spawnSync(file, args, options);
    if (error ?? status === null) return undefined;
    // Finding nothing is an answer. Any other complaint means that the list may be incomplete.
    const isComplete =
      status === 0 ||
      stderr.split('\n').every((line) => line === '' || line.includes('No such file'));
    return isComplete ? stdout : undefined;
  };

  return {
    ...disk,
    kind: memoize((path: string) => disk.kind(path)),
    real: memoize((path: string) => realPath(path)),
    list(folder) {
      if (Date.now() > deadline) throw new Error('looking at the disk took too long');
      return disk.list(folder);
    },
    read: (path) =>
      ifAccessible(() => {
        const isStartupFile =
          isWithin(home, path) && /^\/\.(bash|z|profile)[^/]*$/.test(path.slice(home.length));
        const stats = statSync(path);
        if (
          !stats.isFile() ||
          stats.size > READ_LIMIT ||
          isStartupFile ||
          INSTALLED.test(path) ||
          path.startsWith('/etc/')
        )
          return undefined;
        const bytes = readFileSync(path);
        // Windows PowerShell saves its scripts as UTF-16.
        if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le', 2);
        return bytes.includes(0) ? undefined : new TextDecoder().decode(bytes);
      }),
    output(argv, cwd, stdin) {
      const use = readOnlyUse(argv);
      const input = use === 'filter' ? (stdin?.text() ?? '') : '';
      if (!use || !isKnown(input) || disk.kind(cwd) !== 'directory') return undefined;
      if (use === 'filter' && argv.some((arg) => isSpecialFile(arg, cwd))) return undefined;
      const key = JSON.stringify([argv, cwd, input]);
      if (!outputs.has(key)) outputs.set(key, run(argv, cwd, input));
      return outputs.get(key);
    },
  };
}
