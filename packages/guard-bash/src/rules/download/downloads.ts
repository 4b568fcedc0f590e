import { baseName, parseOptions, resolvePath, type Command } from '@hookbelt/shell';

const FETCHERS = ['curl', 'wget', 'wget2', 'fetch', 'http', 'https', 'xh', 'aria2c', 'nc', 'ncat'];

/** Whether a command brings in content from the network. */
export function isDownload({ program, args }: Command): boolean {
  if (program === 'gh') return args[0] === 'api' || (args[0] === 'gist' && args[1] === 'view');
  if (program === 'aws' || program === 'gsutil')
    return args.some((arg) => /^(s3|gs):\/\//.test(arg));
  return FETCHERS.includes(program);
}

/** The address that a download names, without credentials or query. */
export function addressOf({ args }: Command): string | undefined {
  const url = args.find((arg) => /^\w+:\/\//.test(arg));
  return url?.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/s, '');
}

/** The files that a download is saved to. */
export function savedFiles(command: Command): string[] {
  const { program, words, cwd, redirects } = command;
  const isCurl = program === 'curl';
  const output = isCurl ? ['-o', '--output'] : ['-O', '--output-document'];
  const folder = isCurl ? ['--output-dir'] : ['-P', '--directory-prefix'];
  const { has, value } = parseOptions(words, { valued: [...output, ...folder].join(' ') });
  const keepsName = !isCurl || has('-O', '--remote-name');
  const name = value(...output) ?? (keepsName ? baseName(addressOf(command) ?? '') : '');
  return [
    ...(name ? [resolvePath(resolvePath(cwd, value(...folder) ?? '.'), name)] : []),
    ...redirects.filter(({ mode }) => mode !== 'read').map(({ path }) => path),
  ];
}
