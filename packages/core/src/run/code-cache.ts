import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { writeAtomic } from '../files';
import { stateRoot } from '../places';
import { removeOlderThan } from '../state/session';
import { attempt } from '../values';

const KEPT_DAYS = 30;

/** A cache holds only the functions that have run, so the first few events each add theirs. */
const LEARNING_RUNS = 4;

/**
 * Evaluates code with V8's code cache, kept in the state folder. Compiling is most of what a hook
 * would add to Node's own start. Without a usable cache, the code just compiles as usual.
 */
export function evaluateCached(id: string, source: string): unknown {
  // V8 turns down a cache from another build of itself, so each gets its own.
  const path = attempt(
    () => `${stateRoot(process.env)}/code-cache/${id}-${process.version}-${process.arch}`,
  );
  const stored = path === undefined ? undefined : attempt(() => unpack(readFileSync(path)));
  const script = new Script(source, { filename: `${id}.cjs`, cachedData: stored?.cache });

  const runs = stored && !script.cachedDataRejected ? stored.runs : 0;
  if (path !== undefined && runs < LEARNING_RUNS) {
    process.on('exit', () => attempt(() => save(path, script.createCachedData(), runs + 1)));
  }
  return script.runInThisContext();
}

// V8 does not check a cache's bytes, and damaged ones can crash it. So the cache is stored twice
// over: comparing the halves is far cheaper than loading a checksum.
function save(path: string, cache: Buffer, runs: number): void {
  writeAtomic(path, Buffer.concat([cache, cache, Buffer.of(runs)]), { ownerOnly: true });
  removeOlderThan(dirname(path), KEPT_DAYS);
}

function unpack(stored: Buffer): { cache: Buffer; runs: number } | undefined {
  const cache = stored.subarray(0, (stored.length - 1) / 2);
  const isWhole = cache.length > 0 && cache.equals(stored.subarray(cache.length, -1));
  return isWhole ? { cache, runs: stored[stored.length - 1] ?? 0 } : undefined;
}
