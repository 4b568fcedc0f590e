import { evaluateCached } from './code-cache';

/** A piece of the hook that is compiled in one go: its chunks' names, and where its code lies. */
export type Part = [chunks: string[], start: number, end: number];

type Chunk = (module: { exports: unknown }, require: (name: string) => unknown) => void;

/** Starts a built hook. Each part is compiled on first use, so an event pays only for what it needs. */
export function boot(
  id: string,
  parts: readonly Part[],
  code: string,
  require: NodeJS.Require,
): void {
  const chunks: Record<string, Chunk | undefined> = {};
  const modules = new Map<string, { exports: unknown }>();

  function load(name: string): unknown {
    if (!name.startsWith('./')) return require(name);
    const loaded = modules.get(name);
    if (loaded) return loaded.exports;

    if (!chunks[name]) {
      const index = parts.findIndex(([names]) => names.includes(name));
      const [, start, end] = parts[index] ?? [];
      Object.assign(chunks, evaluateCached(`${id}-${index}`, code.slice(start, end)));
    }
    const module = { exports: {} };
    modules.set(name, module);
    chunks[name]?.(module, load);
    return module.exports;
  }

  load('./hook.js');
}
