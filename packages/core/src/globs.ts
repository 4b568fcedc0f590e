import { isAbsolute, relative, sep } from 'node:path';
import { isInside } from './places';

export interface GlobBase {
  /** The folder that relative globs start from. */
  root: string;
  /** What `~/` stands for. */
  home: string;
  ignoreCase?: boolean;
}

/**
 * Compiles globs into a test for absolute paths. As in `.gitignore`, a glob with no inner slash
 * matches at any depth, a folder's match covers its contents, and a later `!glob` takes a match back.
 */
export async function pathMatcher(
  globs: readonly string[],
  { root, home, ignoreCase }: GlobBase,
): Promise<(path: string) => boolean> {
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const slashed = (path: string): string => path.replaceAll(sep, '/');

  const rules = globs.map((written) => {
    const isException = written.startsWith('!');
    const glob = slashed(written.slice(isException ? 1 : 0)).replace(/(.)\/$/, '$1');
    const below = glob.replace(/^[~.]\//, '');
    const pattern = glob.includes('/') ? below : `**/${glob}`;
    const matches = picomatch([pattern, `${pattern}/**`], { dot: true, nocase: ignoreCase });
    const base = glob.startsWith('~/') ? home : root;
    const test = isAbsolute(glob)
      ? (path: string) => matches(slashed(path))
      : (path: string) => isInside(base, path) && matches(slashed(relative(base, path)));
    return { isException, test };
  });
  return (path) => rules.findLast((rule) => rule.test(path))?.isException === false;
}
