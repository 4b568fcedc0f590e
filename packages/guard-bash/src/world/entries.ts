import { closeSync, lstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { errorCode, ifAccessible } from '@hookbelt/system';

/** What is at a path, without following a final symlink. */
export type Entry = 'file' | 'directory' | 'link';

export interface Child {
  name: string;
  isFolder: boolean;
  isLink: boolean;
}

export function entryAt(path: string): Entry | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return 'directory';
    if (stats?.isSymbolicLink()) return 'link';
    return stats?.isFile() ? 'file' : undefined;
  } catch (error) {
    // What this hook may not see, `sudo` may still delete.
    return errorCode(error) === 'EACCES' ? 'file' : undefined;
  }
}

export function childrenOf(folder: string, deadline: number): Child[] | undefined {
  if (Date.now() > deadline) throw new Error('looking at the disk took too long');
  return ifAccessible(() => readdirSync(folder, { withFileTypes: true }))
    ?.filter((child) => child.isFile() || child.isDirectory() || child.isSymbolicLink())
    .map((child) => ({
      name: child.name,
      isFolder: child.isDirectory(),
      isLink: child.isSymbolicLink(),
    }));
}

/** The first bytes of ELF and Mach-O files. */
const PROGRAM_MAGIC = ['7f454c46', 'cffaedfe', 'cafebabe'];

export function isProgram(path: string): boolean {
  if (/\.[^/]*$/.test(path) || entryAt(path) !== 'file') return false;
  const start = Buffer.alloc(4);
  ifAccessible(() => {
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  });
  return PROGRAM_MAGIC.includes(start.toString('hex'));
}
