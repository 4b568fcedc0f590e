// The disk as the line would find it: what it wrote and made itself, and then what the host sees.
import { dirName, resolvePath } from '../paths';
import type { Stream, Word } from '../types';
import { isKnown, joinStreams, stream } from '../unknown';
import type { Frame } from './frame';

const keyOf = ({ remote }: Frame, path: string): string =>
  remote ? `${remote.via}:${path}` : path;

export function contentOf(word: Word, cwd: string, frame: Frame): Stream {
  if (word.content) return word.content;
  if (word.text === '/dev/stdin' && frame.stdin) return frame.stdin;
  if (word.text === '/dev/null') return stream(() => '');
  const path = resolvePath(cwd, word.text);
  return (
    frame.run.files.get(keyOf(frame, path)) ??
    stream(() => (isKnown(path) ? frame.host?.read?.(path) : undefined))
  );
}

export function noteWrite(path: string, content: Stream, isAppend: boolean, frame: Frame): void {
  if (path.startsWith('/dev/')) return;
  const isNew = !frame.run.files.has(keyOf(frame, path)) && frame.host?.kind(path) === undefined;
  const parts = isAppend && !isNew ? [contentOf({ text: path }, path, frame), content] : [content];
  frame.run.files.set(keyOf(frame, path), joinStreams(parts));
}

export function noteFolder(path: string, frame: Frame): void {
  for (
    let folder = path;
    folder.includes('/') && !frame.run.folders.has(keyOf(frame, folder));
    folder = dirName(folder)
  ) {
    frame.run.folders.add(keyOf(frame, folder));
  }
}

/** What is surely at a path. Undefined proves nothing, since any earlier command may have made it. */
export function kindOf(path: string, frame: Frame): 'file' | 'directory' | undefined {
  if (frame.run.folders.has(keyOf(frame, path))) return 'directory';
  if (frame.run.files.has(keyOf(frame, path))) return 'file';
  return isKnown(path) ? frame.host?.kind(path) : undefined;
}
