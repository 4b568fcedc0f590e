import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { replaceFile } from './files';
import { errorCode, ifAccessible, isRecord, jsonValue, shortHash } from './values';

const BLOCK_BYTES = 4096;

/** Makes a state folder, readable by the owner alone. */
export function makeStateDir(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Makes a state file's folder only once that proves to be missing, which it seldom is. */
function inStateDir<Result>(path: string, create: () => Result): Result {
  try {
    return create();
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    makeStateDir(dirname(path));
    return create();
  }
}

/** Writes an owner-only state file. With the encoding named, Node does that in one native call. */
export function putStateFile(path: string, text: string, flag: 'a' | 'r+' | 'w' | 'wx'): void {
  inStateDir(path, () => writeFileSync(path, text, { encoding: 'utf8', flag, mode: 0o600 }));
}

/** Appends with one write, which the system does not mix with another process's. */
export function appendState(path: string, text: string): void {
  putStateFile(path, text, 'a');
}

function stateText(version: number, value: unknown): string {
  const json = JSON.stringify(value);
  return `{"version":${version},"check":"${shortHash(json)}","value":${json}}\n`;
}

/** Stores a value with its format's version, and a checksum that shows damage. */
export function writeState(path: string, version: number, value: unknown): void {
  replaceState(path, stateText(version, value));
}

/**
 * `writeState` for what changes at every call, and can be done without. Replacing a file makes ext4
 * flush it, so this pads it to whole blocks and writes over those. A torn one reads as missing.
 */
export function overwriteState(path: string, version: number, value: unknown): void {
  const text = stateText(version, value);
  const bytes = Buffer.byteLength(text);
  const size = Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
  const padded = text + ' '.repeat(size - bytes);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size === size) putStateFile(path, padded, 'r+');
  else replaceState(path, padded);
}

function replaceState(path: string, text: string): void {
  const write = (): void => replaceFile(path, (temporary) => putStateFile(temporary, text, 'wx'));
  try {
    write();
  } catch (error) {
    if (errorCode(error) !== 'EISDIR') throw error;
    // A folder in the file's place would spoil every later write.
    rmSync(path, { recursive: true });
    write();
  }
}

/** What `writeState` stored, or undefined if that is missing, damaged or of another version. */
export function readState(path: string, version: number): unknown {
  // Asked first because most slots are empty, and a thrown error is slow.
  if (!existsSync(path)) return undefined;
  const stored = jsonValue(ifAccessible(() => readFileSync(path, 'utf8')) ?? '');
  if (!isRecord(stored) || stored.version !== version || !('value' in stored)) return undefined;
  return stored.check === shortHash(JSON.stringify(stored.value)) ? stored.value : undefined;
}

/** Any text as one harmless file name. */
export function fileNameFor(text: string): string {
  return text !== '' && text.length <= 80 && !/[^\w-]/.test(text)
    ? text
    : `${text.replace(/\W+/g, '-').slice(-40)}-${shortHash(text)}`;
}
