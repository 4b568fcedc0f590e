// Nothing here comes from a code cache, so each line that it reaches is paid for on every event.
import { Script } from 'node:vm';
import { readCache, type saveCache } from './code-cache';

/** Where each part's code lies, by the name under which it is imported. */
export type Parts = Record<string, [start: number, end: number]>;

type Require = (name: string) => unknown;
type Chunks = Record<string, () => unknown>;

/** `share` lets the first part offer the chunks inside it to later ones. */
type Part = (
  module: { exports: unknown },
  require: Require,
  share: (chunks: Chunks) => void,
) => void;

export const FIRST_PART = './hook.js';
export const SAVING_PART = './save-cache.js';

/** A cache holds only the functions that have run, so the first few events each add theirs. */
export const LEARNING_RUNS = 4;

/**
 * Starts a built hook. Compiling is most of what it would add to Node's own start, so each part is
 * compiled on first use, with V8's code cache from an earlier run if there is one.
 */
export function boot(id: string, parts: Parts, code: string, require: Require): void {
  const loaded = new Map<string, { exports: unknown }>();
  const learning: Parameters<typeof saveCache>[] = [];
  let shared: Chunks = {};

  function saveAll(): void {
    // A copy, since loading the saving part adds it to the list.
    for (const part of [...learning]) (load(SAVING_PART) as typeof saveCache)(...part);
  }

  function load(name: string): unknown {
    const [known, range] = [loaded.get(name), parts[name]];
    if (known) return known.exports;
    if (!range) {
      const exports = shared[name]?.() ?? process.getBuiltinModule(name) ?? require(name);
      loaded.set(name, { exports });
      return exports;
    }

    const module = { exports: {} };
    loaded.set(name, module);
    const filename = `${id}-${range[0]}`;
    const stored = readCache(filename);
    const script = new Script(code.slice(range[0], range[1]), {
      filename,
      cachedData: stored?.data,
    });
    const runs = stored && !script.cachedDataRejected ? stored.runs : 0;
    if (runs < LEARNING_RUNS) {
      // One listener for all parts, since Node warns on stderr of more than ten.
      if (learning.length === 0) process.on('exit', saveAll);
      learning.push([filename, script, runs + 1]);
    }
    (script.runInThisContext() as Part)(module, load, (chunks) => (shared = chunks));
    return module.exports;
  }

  load(FIRST_PART);
}
