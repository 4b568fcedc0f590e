import { isKnown } from '@hookbelt/shell';
import type { World } from '../world/world';

/** The commit that a name stands for. */
export function commitOf(world: World, folder: string, name: string): string | undefined {
  if (!isKnown(name) || name.startsWith('-')) return undefined;
  return world.git(folder, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`])?.trim();
}

export function isRevision(world: World, folder: string, name: string): boolean {
  return name !== '.' && commitOf(world, folder, name) !== undefined;
}

const ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** Undoes the C-style quoting that git gives odd file names. */
export function unquotePath(path: string): string {
  if (!path.startsWith('"')) return path;
  return path
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}
