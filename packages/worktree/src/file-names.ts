/// <reference lib="es2024.string" />
import { lstatSync, readdirSync, unlinkSync, type Stats } from 'node:fs';
import { errorCode } from '@hookbelt/system';

// A name on Linux is bytes. Where those are not UTF-8, each high byte is held as a lone surrogate,
// as Python's `surrogateescape` does, so that the name survives in a string and in JSON.
const ESCAPE = 0xdc00;
const ESCAPED = /([\udc80-\udcff])/u;

/** One name, a path, or a NUL-separated list of paths. */
export function decodeNames(bytes: Buffer): string {
  const text = bytes.toString();
  if (!text.includes('\uFFFD')) return text;
  return bytes.toString('latin1').replace(/[^\0/]+/g, (raw) => {
    const name = Buffer.from(raw, 'latin1');
    if (Buffer.from(name.toString()).equals(name)) return name.toString();
    return raw.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(ESCAPE + byte.charCodeAt(0)));
  });
}

/** A decoded path, as `node:fs` must be given it. */
export function onDisk(path: string): string | Buffer {
  if (process.platform === 'win32' || path.isWellFormed()) return path;
  const toBytes = (part: string, index: number): Buffer =>
    Buffer.from(index % 2 === 1 ? [part.charCodeAt(0) - ESCAPE] : Buffer.from(part));
  return Buffer.concat(path.split(ESCAPED).map(toBytes));
}

const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES', 'EPERM', 'ENAMETOOLONG', 'EBUSY'];

/** The action's result, or undefined if its file is missing or closed to us. */
export function ifReachable<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (OUT_OF_REACH.includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

export const statOf = (path: string): Stats | undefined =>
  ifReachable(() => lstatSync(onDisk(path), { throwIfNoEntry: false }));

/** Unlike `rmSync`, this makes Node load no further module. */
export const removeFile = (path: string): void => ifReachable(() => unlinkSync(onDisk(path)));

/** A folder's entries, or none if it cannot be read. */
export const namesIn = (folder: string): string[] =>
  ifReachable(() => readdirSync(onDisk(folder), 'buffer'))?.map(decodeNames) ?? [];
