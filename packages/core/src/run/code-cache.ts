import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { writeAtomic } from '../files';
import { stateRoot } from '../places';
import { removeOlderThan } from '../state/session';
import { attempt } from '../values';

const KEPT_DAYS = 30;

/**
 * Evaluates code with V8's code cache, kept in the state folder. Compiling is most of what a hook
 * would add to Node's own start. Without a usable cache, the code just compiles as usual.
 */
export function evaluateCached(id: string, source: string): unknown {
  // V8 turns down a cache from another build of itself, so each gets its own.
  const path = attempt(
    () => `${stateRoot(process.env)}/code-cache/${id}-${process.version}-${process.arch}`,
  );
  const cachedData = path === undefined ? undefined : attempt(() => verified(readFileSync(path)));
  const script = new Script(source, { filename: `${id}.cjs`, cachedData });

  if (path !== undefined && (!cachedData || script.cachedDataRejected)) {
    // At exit the cache also holds the functions that were compiled on first use.
    process.on('exit', () => attempt(() => save(path, script.createCachedData())));
  }
  return script.runInThisContext();
}

// V8 does not check a cache's bytes, and damaged ones can crash it. So the cache is stored twice
// over: comparing the halves is far cheaper than loading a checksum.
function save(path: string, cache: Buffer): void {
  writeAtomic(path, Buffer.concat([cache, cache]), { ownerOnly: true });
  removeOlderThan(dirname(path), KEPT_DAYS);
}

function verified(stored: Buffer): Buffer | undefined {
  const first = stored.subarray(0, stored.length / 2);
  return first.length > 0 && first.equals(stored.subarray(first.length)) ? first : undefined;
}
