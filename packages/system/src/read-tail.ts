import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** The end of a text file that may be large, such as a transcript. Its first line may be cut. */
export function readTail(path: string, bytes: number): string {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const buffer = Buffer.allocUnsafe(Math.min(size, bytes));
    const length = readSync(file, buffer, 0, buffer.length, size - buffer.length);
    return buffer.subarray(0, length).toString();
  } finally {
    closeSync(file);
  }
}
