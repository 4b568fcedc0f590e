// Helpers for this package's tests. Every line that they take is only ever analysed.
import { analyze } from './analyze';
import { formatCommand } from './commands';
import type { Analysis, Command, Host, Options } from './types';
import { display } from './unknown';

const PROJECT = {
  '/p/.git/HEAD': '',
  '/p/.env': 'OUT=dist\n',
  '/p/a.txt': 'one\ntwo\n',
  '/p/b.txt': '',
  '/p/src/main.ts': '',
  '/p/src/deep/util.ts': '',
};

/** A disk that holds these files, by absolute path. */
export function hostOf(files: Record<string, string>): Host {
  const below = (folder: string): string[] => {
    const prefix = folder.replace(/\/?$/, '/');
    return Object.keys(files).flatMap((path) =>
      path.startsWith(prefix) ? path.slice(prefix.length).split('/', 1) : [],
    );
  };
  return {
    kind: (path) => (path in files ? 'file' : below(path).length > 0 ? 'directory' : undefined),
    list: (folder) => [...new Set(below(folder))],
    read: (path) => files[path],
  };
}

export type Setting = Partial<Options> & { files?: Record<string, string> };

/** Analyses a line in a small project at `/p`. */
export function inProject(line: string, { files, ...options }: Setting = {}): Analysis {
  const env = { HOME: '/home/me', USER: 'me' };
  return analyze(line, { cwd: '/p', env, host: hostOf({ ...PROJECT, ...files }), ...options });
}

/** The calls of the made-up program `x` that the line can reach. It throws if the line has a problem. */
export function commandsOfX(line: string, setting?: Setting): Command[] {
  const { commands, problems } = inProject(line, setting);
  if (problems.length > 0) throw new Error(problems.join('; '));
  return commands.filter(({ program, unreachable }) => program === 'x' && !unreachable);
}

/** The distinct calls as text, each with its folder if that is not the project. */
export function callsOfX(line: string, setting?: Setting): string {
  const calls = commandsOfX(line, setting).map((command) => {
    const place = command.cwd === '/p' ? '' : ` in ${display(command.cwd)}`;
    return formatCommand(command) + place;
  });
  return [...new Set(calls)].join('; ');
}
