import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** The end of a text file that may be large, such as a transcript. Its first line may be cut. */
export function readTail(path: string, bytes: number): string {
  const file = openSync(path, 'r');
  try {
    const tail = Buffer.allocUnsafe(bytes);
    let size = readSync(file, tail, 0, bytes, 0);
    // Asking a file's size is slow the first time, and most files fit whole.
    if (size === bytes)
      size = readSync(file, tail, 0, bytes, Math.max(0, fstatSync(file).size - bytes));
    return tail.subarray(0, size).toString();
  } finally {
    closeSync(file);
  }
}
