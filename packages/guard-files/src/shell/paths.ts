import { isKnown, resolvePath, UNKNOWN, type Command } from '@hookbelt/shell';
import { isAbsolute } from 'node:path';

/** The absolute path that a command means by a word. It may have unknown parts. */
export function pathIn({ cwd }: Pick<Command, 'cwd'>, text: string): string {
  const resolved = resolvePath(cwd, text);
  if (!isKnown(resolved)) return `/${UNKNOWN}/${text}`;
  // After a symlink, only the disk knows where `..` leads.
  if (!text.split('/').includes('..')) return resolved;
  return isAbsolute(text) ? text : `${cwd}/${text}`;
}

/** Whether what is written to a path ends up in the tool's result. */
export function isScreen(path: string): boolean {
  return /^\/dev\/(stdout|stderr|tty|fd\/[12])$/.test(path);
}
