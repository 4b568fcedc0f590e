import { closeSync, mkdirSync, openSync, readFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeAtomic } from '../files';
import { attempt, errorCode, isRecord, shortHash } from '../values';

/** Makes a state folder, readable by the owner alone. */
export function makeStateDir(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Opens an owner-only state file, making its folder when that is missing. */
export function openStateFile(path: string, flags: string): number {
  try {
    return openSync(path, flags, 0o600);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    makeStateDir(dirname(path));
    return openSync(path, flags, 0o600);
  }
}

/** Appends with one write, which the system does not mix with another process's. */
export function appendState(path: string, text: string): void {
  const file = openStateFile(path, 'a');
  try {
    if (writeSync(file, text) < Buffer.byteLength(text))
      throw new Error(`the disk holding ${path} is full`);
  } finally {
    closeSync(file);
  }
}

/** Stores a value with its format's version, and a checksum that shows damage. */
export function writeState(path: string, version: number, value: unknown): void {
  const json = JSON.stringify(value);
  writeAtomic(path, `{"version":${version},"check":"${shortHash(json)}","value":${json}}\n`, {
    ownerOnly: true,
  });
}

/** What `writeState` stored, or undefined if that is missing, damaged or of another version. */
export function readState(path: string, version: number): unknown {
  return attempt(() => {
    const stored: unknown = JSON.parse(readFileSync(path, 'utf8'));
    if (!isRecord(stored) || stored.version !== version) return undefined;
    return stored.check === shortHash(JSON.stringify(stored.value)) ? stored.value : undefined;
  });
}

/** Any text as one harmless file name. */
export function fileNameFor(text: string): string {
  return /^[\w-]{1,80}$/.test(text)
    ? text
    : `${text.replace(/\W+/g, '-').slice(-40)}-${shortHash(text)}`;
}
