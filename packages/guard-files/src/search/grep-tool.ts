import { disk, type ToolInput } from '@hookbelt/core';
import type { Context, Objection } from '../access';
import { createJudge, judgeAll } from '../judge';
import { absolutePath } from '../spellings';
import { protectedHits, SEARCH_ADVICE } from './search';

/** Judges the client's Grep: ripgrep, with hidden files and without those that git ignores. */
export async function checkGrep(
  input: ToolInput<'Grep'> & { '-i'?: boolean; multiline?: boolean },
  cwd: string,
  context: Context,
): Promise<Objection[]> {
  const { pattern, output_mode: mode, glob = '', type } = input;
  if (mode === 'files_with_matches' || mode === 'count') return [];

  const judge = createJudge(context);
  const root = absolutePath(input.path ?? '.', cwd, context.home);
  if (disk.kind(root) !== 'directory') return judgeAll([{ kind: 'read', path: root }], judge);
  if (mode === undefined) return [];

  const hits = await protectedHits(
    {
      cwd,
      roots: [root],
      patterns: [pattern],
      syntax: 'extended',
      ignoreCase: input['-i'],
      multiline: input.multiline,
      globs: glob
        .split(/\s+/)
        .flatMap((part) => (part.includes('{') ? part : part.split(',')))
        .filter(Boolean),
      types: type ? [type] : [],
      skipsIgnored: true,
    },
    context,
  );
  const objections = await judgeAll(
    hits.map((path) => ({ kind: 'read', path })),
    judge,
  );
  return objections.map(({ level, reason }) => ({ level, reason: `${reason} ${SEARCH_ADVICE}` }));
}
