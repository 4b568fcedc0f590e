import type { Command } from '@hookbelt/shell';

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
