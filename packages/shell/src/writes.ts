import { parseOptions } from './options';
import { baseName, resolvePath } from './paths';
import type { Command, Stream } from './types';
import { stream } from './unknown';

export interface Write {
  /** Absolute. */
  path: string;
  content: Stream;
  isAppend: boolean;
}

/** The files that a command fills: through a redirect of its output, or as `tee`, `curl` or `wget`. */
export function filesWrittenBy(command: Command): Write[] {
  const redirected = command.redirects.flatMap(({ mode, path, content }) =>
    content ? [{ path, content, isAppend: mode === 'append' }] : [],
  );
  return [...redirected, ...ownWrites(command)];
}

export function ownWrites(command: Command): Write[] {
  const { program, words, cwd, stdin } = command;
  if (program === 'curl' || program === 'wget') return downloads(command);
  if (program !== 'tee') return [];
  const { has, positionals } = parseOptions(words);
  return positionals.map((name) => ({
    path: resolvePath(cwd, name),
    content: stdin ?? stream(() => undefined),
    isAppend: has('-a', '--append'),
  }));
}

function downloads(command: Command): Write[] {
  const isCurl = command.program === 'curl';
  const naming = isCurl ? ['-o', '--output'] : ['-O', '--output-document'];
  const placing = isCurl ? ['--output-dir'] : ['-P', '--directory-prefix'];
  const { has, value, values, positionals } = parseOptions(command.words, {
    valued: [...naming, ...placing, isCurl ? '-H -X -d -u -A' : '-X -A -U'].join(' '),
  });
  const folder = resolvePath(command.cwd, value(...placing) ?? '.');
  const named = values(...naming).map(({ text }) => text);
  const keepsRemoteName = isCurl ? has('-O', '--remote-name') : named.length === 0;
  const urls = keepsRemoteName ? positionals.filter((text) => text.includes('://')) : [];
  return [...named, ...urls.map((url) => baseName(url.replace(/[?#].*/s, '')))]
    .filter((name) => name !== '-')
    .map((name) => ({
      path: resolvePath(folder, name),
      content: stream(() => undefined, [command]),
      isAppend: false,
    }));
}
