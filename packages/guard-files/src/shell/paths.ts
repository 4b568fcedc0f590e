import { isKnown, resolvePath, UNKNOWN, type Command } from '@hookbelt/shell';
import { basename, dirname, isAbsolute } from 'node:path';

/** The absolute path that a command means by a word. It may have unknown parts. */
export function pathIn({ cwd }: Pick<Command, 'cwd'>, text: string): string {
  const resolved = resolvePath(cwd, text);
  // Where only part of the name is unknown, as in `backup-$(date)`, the folder is still known.
  const isPlaced = isKnown(cwd + text.charAt(0) + dirname(text)) && !isKnown(text);
  if (isPlaced) return `${pathIn({ cwd }, dirname(text)).replace(/\/$/, '')}/${basename(text)}`;
  if (!isKnown(resolved)) return `/${UNKNOWN}/${text}`;
  // After a symlink, only the disk knows where `..` leads.
  if (!text.split('/').includes('..')) return resolved;
  return isAbsolute(text) ? text : `${cwd}/${text}`;
}

/** Whether what is written to a path ends up in the tool's result. */
export function isScreen(path: string): boolean {
  return /^\/dev\/(stdout|stderr|tty|fd\/[12])$/.test(path);
}

export function archiveFormatOf(path: string): 'tar' | 'zip' | undefined {
  if (/\.zip$/i.test(path)) return 'zip';
  return /\.(tar(\.\w+)?|t[gx]z|tbz2?)$/i.test(path) ? 'tar' : undefined;
}
