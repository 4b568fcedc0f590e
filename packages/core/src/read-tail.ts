import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** The end of a text file that may be large, such as a transcript. Its first line may be cut. */
export function readTail(path: string, bytes: number): string {
  const file = openSync(path, 'r');
  try {
    const tail = Buffer.allocUnsafe(bytes);
    const start = Math.max(0, fstatSync(file).size - bytes);
    return tail.toString('utf8', 0, readSync(file, tail, 0, bytes, start));
  } finally {
    closeSync(file);
  }
}
