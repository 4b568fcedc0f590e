import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * Whether a test can run a program: `it.skipIf(!hasProgram('ruff'))(…)`. With
 * `HOOKBELT_REQUIRE_TOOLS=1` it is always true, so a missing program fails instead of skipping.
 */
export function hasProgram(name: string): boolean {
  if (process.env.HOOKBELT_REQUIRE_TOOLS === '1') return true;
  const endings = ['', ...(process.env.PATHEXT?.split(delimiter) ?? [])];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => endings.some((ending) => existsSync(join(folder, name + ending))));
}
