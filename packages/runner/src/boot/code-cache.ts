// V8 does not check a cache's bytes, and damaged ones can crash it. A checksum in JavaScript would
// cost much of what the cache saves, and so would loading `node:crypto`. So a file holds the data
// twice, which native code compares. In 64-bit words: the data, a byte for each kind of event
// with the number of runs that it has learnt from, and the data shuffled.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Script } from 'node:vm';
import { attempt, removeOlderThan, stateRoot, writeAtomic } from '@hookbelt/system';

const KEPT_DAYS = 30;
const WORD_BYTES = 8;

/** A cache holds only the functions that have run, so the first few events of a kind each add theirs. */
export const LEARNING_RUNS = 3;
export const KINDS = 256;

/**
 * How the paths of a bundle's caches start. V8 turns down a cache from another build of itself. A guard's
 * entry has more arguments than the others and runs other functions, so apart, each has less to load.
 */
export const cachePrefix = (id: string): string =>
  `${stateRoot(process.env)}/code-cache/${id}-${process.version}-${process.arch}-${process.argv.length}-`;

/** Moves every byte, so that damage which repeats at some interval falls elsewhere. It undoes itself. */
function shuffle(bytes: Buffer): Buffer {
  new BigInt64Array(bytes.buffer, bytes.byteOffset, bytes.length / WORD_BYTES).reverse();
  return bytes.swap16();
}

/** Undefined if there is no whole cache. The code then just compiles as usual. */
export function readCache(path: string): { data: Buffer; runs: Uint8Array } | undefined {
  return attempt(() => {
    const stored = readFileSync(path);
    const size = (stored.length - KINDS) / 2;
    const [data, copy] = [stored.subarray(0, size), stored.subarray(size + KINDS)];
    const runs = stored.subarray(size, size + KINDS);
    // A file that a crash left as zeros has equal halves.
    const isWhole = runs.some(Boolean) && data.equals(shuffle(copy));
    return isWhole ? { data, runs } : undefined;
  });
}

export function saveCache(path: string, script: Script, runs: Uint8Array): void {
  attempt(() => {
    const data = script.createCachedData();
    const size = Math.ceil(data.length / WORD_BYTES) * WORD_BYTES;
    const stored = Buffer.alloc(2 * size + KINDS);
    stored.set(data);
    stored.set(runs, size);
    stored.set(data, size + KINDS);
    shuffle(stored.subarray(size + KINDS));
    writeAtomic(path, stored, { ownerOnly: true });
    removeOlderThan(dirname(path), KEPT_DAYS);
  });
}
