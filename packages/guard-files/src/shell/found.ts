import { isKnown, parseFind, type Word } from '@hookbelt/shell';
import { pathIn } from './paths';

/** For a word that `find` fills in: where it looks, and its name tests as globs. `!` leaves out. */
export function foundBy({
  text,
  from = [],
}: Word): { roots: string[]; globs: string[] } | undefined {
  const find = isKnown(text) ? undefined : from.find(({ program }) => program === 'find');
  if (!find) return undefined;
  const { args } = find;
  const globs = args.flatMap((pattern, at) => {
    const isLeftOut = /^(!|-not)$/.test(args[at - 2] ?? '') || args[at + 1] === '-prune';
    if (/^-i?name$/.test(args[at - 1] ?? '')) return isLeftOut ? `!${pattern}` : pattern;
    // In a `-path`, a star also matches slashes.
    return args[at - 1] === '-path' && isLeftOut ? `!${pattern.replace(/^\*\//, '**/')}` : [];
  });
  return { roots: parseFind(find).starts.map((start) => pathIn(find, start.text)), globs };
}
