import { evaluateCached } from './code-cache';

/** Where each part's code lies, by the name under which it is imported. */
export type Parts = Record<string, [start: number, end: number]>;

/** `share` lets the first part offer the chunks inside it to later ones. */
type Part = (
  module: { exports: unknown },
  require: (name: string) => unknown,
  share: (chunks: Record<string, () => unknown>) => void,
) => void;

/** Starts a built hook. Each part is compiled on first use, so an event pays only for what it needs. */
export function boot(id: string, parts: Parts, code: string, require: NodeJS.Require): void {
  const loaded: Record<string, (() => unknown) | undefined> = {};

  function load(name: string): unknown {
    const [known, range] = [loaded[name], parts[name]];
    if (known) return known();
    if (!range) return require(name);
    const module = { exports: {} };
    loaded[name] = () => module.exports;
    const part = evaluateCached(`${id}-${range[0]}`, code.slice(...range)) as Part;
    part(module, load, (chunks) => Object.assign(loaded, chunks));
    return module.exports;
  }

  load('./hook.js');
}
