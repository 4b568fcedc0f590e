import { accessSync, constants, lstatSync, readFileSync } from 'node:fs';
import { attempt, isHookbeltFile } from '@hookbelt/core';

const LARGEST_MB = 2;
const LOCKFILE = /[\\/]([\w.-]+[.-]lock(\.(json|ya?ml|hcl))?|npm-shrinkwrap\.json)$/;
const THIRD_PARTY = /[\\/](\.git|node_modules|\.?venv|site-packages|\.terraform)[\\/]/;

/** Why no formatter may touch a file, if that is so. */
export function offLimits(file: string): string | undefined {
  const stats = attempt(() => lstatSync(file));
  if (stats && !stats.isFile()) return 'it is not a regular file';
  if (LOCKFILE.test(file)) return 'it is a lockfile';
  if (THIRD_PARTY.test(file)) return "it belongs to git or to the project's dependencies";
  if (/\.min\.\w+$/.test(file)) return 'it is minified';
  if (isHookbeltFile(file) && file.endsWith('.cjs')) return 'it is an installed hook';
  if (!stats) return undefined;
  if (stats.size > LARGEST_MB * 2 ** 20) return `it is over ${LARGEST_MB} MB`;
  try {
    accessSync(file, constants.W_OK);
    return undefined;
  } catch {
    return 'it is read-only';
  }
}

/** Whether a command's output is a generator's, to be kept byte for byte. */
export function isGenerated(file: string): boolean {
  if (offLimits(file) !== undefined) return false;
  const start = attempt(() => readFileSync(file).toString('utf8', 0, 1000)) ?? '';
  return /@generated\b|\b(auto-?)?generated\b[^]{0,200}\bdo not (edit|modify)\b/i.test(start);
}
