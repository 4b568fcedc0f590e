// Nothing here comes from a compile cache, so each line that it reaches is paid for on every event.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { attempt } from '@hookbelt/system';
import { cachePrefix, KINDS, LEARNING_RUNS, readCache, type saveCache } from './code-cache';

type Require = (name: string) => unknown;
type Wrapper = (module: { exports: unknown }, require: Require) => void;

/** What the runner tells the loader. */
export interface Loading {
  /** Any number that stands for the kind of event. Each kind runs other functions, which the cache must learn. */
  kind?: number;
  /** Set for a bundle of many recipes. Every event loads its main file, so only light ones add to that cache. */
  isShared?: boolean;
  /** These are set by whoever can mend a bundle's files. */
  before?: (file: string) => void;
  verifyAll?: () => void;
}

export const MAIN_FILE = './belt.cjs';
export const SAVING_FILE = './save-cache.cjs';

/** How many files a call that only reads has to load. */
const LIGHT_FILES = 2;

/**
 * Gives a `require` for a bundle's files that keeps V8's compiled code between runs. Compiling is
 * most of what a hook adds to Node's own start. `id` must change whenever the files do.
 */
export function cachingRequire(
  id: string,
  folder: string,
  require: Require,
  loading: Loading = {},
): Require {
  const prefix = cachePrefix(id);
  const loaded = new Map<string, { exports: unknown }>();
  const scripts: Parameters<typeof saveCache>[] = [];

  function saveAll(): void {
    // A command that needs more files than the last also runs more of those that both need.
    const kind = ((loading.kind ?? 0) + scripts.length) % KINDS;
    const sparesMain = loading.isShared && scripts.length > LIGHT_FILES;
    for (const [path, script, runs] of scripts.slice(sparesMain ? 1 : 0)) {
      const before = runs[kind] ?? 0;
      if (before >= LEARNING_RUNS) continue;
      runs[kind] = before + 1;
      attempt(() => {
        loading.before?.(SAVING_FILE);
        (require(SAVING_FILE) as typeof saveCache)(path, script, runs);
      });
    }
  }
  process.on('exit', saveAll);

  function load(name: string): unknown {
    if (!name.startsWith('./')) return process.getBuiltinModule(name) ?? require(name);
    const known = loaded.get(name);
    if (known) return known.exports;

    loading.before?.(name);
    const filename = folder + name.slice(1);
    // What loads once the kind of event is known has a cache for that kind, with less in it.
    const cache = `${prefix}${loading.kind ?? 'any'}-${name.slice(2)}`;
    const source = `(function(module,require){${readFileSync(filename).toString()}\n})`;
    const stored = readCache(cache);
    const script = new Script(source, { filename, cachedData: stored?.data });
    const runs = stored && !script.cachedDataRejected ? stored.runs : new Uint8Array(KINDS);
    scripts.push([cache, script, runs]);
    const module = { exports: {} };
    loaded.set(name, module);
    (script.runInThisContext() as Wrapper)(module, load);
    return module.exports;
  }
  return Object.assign(load, { onFirstUse });
}

/** Stands for a file's exports, and takes them on as its own once one of them is asked for. */
function onFirstUse(exportsOf: () => object): object {
  const get = (_: object, name: string, self: object): unknown =>
    Reflect.get(Object.assign(Object.setPrototypeOf(self, null), exportsOf()), name);
  return Object.create(new Proxy({}, { get })) as object;
}
