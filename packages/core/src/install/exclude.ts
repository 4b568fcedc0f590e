import type { Draft } from './draft';
import type { Target } from './target';

/**
 * Lists exactly these files of `.claude` for a recipe in the repository's own exclude file, which
 * is never committed. The block goes first, so that taking it out gives back the original bytes.
 */
export function setExcluded(
  draft: Draft,
  { git }: Target,
  name: string,
  files: readonly string[],
): void {
  if (!git) return;
  const folder = `/${git.claudePath.replace(/[\\*?[\]]/g, '\\$&')}`;
  const [start, end] = [`# Hookbelt: ${name} in ${folder}\n`, `# End of ${name}\n`];
  const block =
    files.length > 0 ? start + files.map((file) => `${folder}/${file}\n`).join('') + end : '';

  const text = draft.read(git.excludeFile) ?? '';
  const from = text.indexOf(start);
  const to = from < 0 ? -1 : text.indexOf(end, from);
  const updated = to < 0 ? block + text : text.slice(0, from) + block + text.slice(to + end.length);
  if (updated !== text) draft.write(git.excludeFile, updated);
}
