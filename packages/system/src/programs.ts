import { existsSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import which from 'which';
import { ifAccessible, type Env } from './values';

const IS_WINDOWS = process.platform === 'win32';
const SCRIPTS = IS_WINDOWS ? 'Scripts' : 'bin';
const WINDOWS_ENDINGS = '.exe;.cmd;.bat';
const OWN_BINS = [join('node_modules', '.bin'), join('.venv', SCRIPTS), join('venv', SCRIPTS)];

/** Where these folders keep their own copies of programs, and then the active virtualenv. */
function ownBinFolders(folders: readonly string[], env: Env): string[] {
  const bins = folders.flatMap((folder) => OWN_BINS.map((bin) => join(folder, bin)));
  if (env.VIRTUAL_ENV) bins.push(join(env.VIRTUAL_ENV, SCRIPTS));
  return bins.filter((bin) => ifAccessible(() => statSync(bin, { throwIfNoEntry: false })));
}

/** An environment whose PATH starts with the folders' own programs, as `npm run` would have it. */
export function withOwnPrograms(folders: readonly string[], env: Env): Env {
  const key = pathKey(env);
  return { ...env, [key]: [...ownBinFolders(folders, env), env[key] ?? []].flat().join(delimiter) };
}

/** A program's full path. A name is looked up on PATH, and a relative path in the folders. */
export function findProgram(
  name: string,
  folders: readonly string[],
  env: Env,
): string | undefined {
  // Given a bare name, `which` would try the working folder, which a repository controls.
  for (const folder of isPath(name) ? folders : pathFolders(env)) {
    const path = resolve(folder, name);
    // Asked first because most folders lack it, and `which` learns that from a thrown error.
    if (!IS_WINDOWS && !existsSync(path)) continue;
    const found = which.sync(path, { nothrow: true, pathExt: WINDOWS_ENDINGS });
    if (found) return found;
  }
  return undefined;
}

/**
 * An environment in which a program that only looks, be it a script or a shim, takes no other program
 * from its working folder.
 */
export function withoutWorkingFolder(env: Env): Env {
  return {
    ...env,
    // An empty PATH would itself stand for the working folder.
    [pathKey(env)]: pathFolders(env).join(delimiter) || undefined,
    ...(IS_WINDOWS && { NoDefaultCurrentDirectoryInExePath: '1' }),
  };
}

export const isPath = (program: string): boolean => /[\\/]/.test(program);

/** PATH without its empty and relative entries. Windows allows quotes around one. */
function pathFolders(env: Env): string[] {
  const path = env[pathKey(env)] ?? '';
  return (IS_WINDOWS ? path.replaceAll('"', '') : path).split(delimiter).filter(isAbsolute);
}

/** Windows spells it `Path`. */
const pathKey = (env: Env): string =>
  (IS_WINDOWS && Object.keys(env).find((key) => key.toUpperCase() === 'PATH')) || 'PATH';
