// V8 does not check a cache's bytes, and damaged ones can crash it. So a cache is stored twice over:
// comparing the halves is far cheaper than loading a checksum. The last byte counts its runs.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Script } from 'node:vm';
import { writeAtomic } from '../files';
import { stateRoot } from '../places';
import { removeOlderThan } from '../state/session';
import { attempt } from '../values';

const KEPT_DAYS = 30;

/** V8 turns down a cache from another build of itself, so each gets its own. */
const pathOf = (name: string): string =>
  `${stateRoot(process.env)}/code-cache/${name}-${process.version}-${process.arch}`;

/** Undefined if there is no whole cache. The code then just compiles as usual. */
export function readCache(name: string): { data: Buffer; runs: number } | undefined {
  try {
    const stored = readFileSync(pathOf(name));
    const data = stored.subarray(0, (stored.length - 1) / 2);
    const isWhole = data.length > 0 && data.equals(stored.subarray(data.length, -1));
    return isWhole ? { data, runs: stored[stored.length - 1] ?? 0 } : undefined;
  } catch {
    return undefined;
  }
}

export function saveCache(name: string, script: Script, runs: number): void {
  attempt(() => {
    const [path, data] = [pathOf(name), script.createCachedData()];
    writeAtomic(path, Buffer.concat([data, data, Buffer.of(runs)]), { ownerOnly: true });
    removeOlderThan(dirname(path), KEPT_DAYS);
  });
}
