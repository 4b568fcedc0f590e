import type { HookContext } from '@hookbelt/runner';
import { resolve } from 'node:path';
import { askGitForBytes, type GitContext } from './git';

/** Undefined where git is missing or will not read the repository. */
export function askStatus(root: string, flags: string[], git: GitContext): Buffer | undefined {
  // Without a ceiling, git passes over a broken `.git` and answers for a repository further up.
  const env = { ...git.env, GIT_CEILING_DIRECTORIES: resolve(root, '..') };
  const args = ['status', '--porcelain=v2', '-z', '--branch', '--no-renames', ...flags];
  return askGitForBytes(args, { deadline: git.deadline, env, cwd: root });
}

/** The fullest status, asked once for all recipes. At other events a hook may change files. */
export const statusAtPrompt = (root: string, context: HookContext<unknown>): Buffer | undefined =>
  context.once(`git status in ${root}`, () =>
    askStatus(root, ['--show-stash', '-uall', '--ignored=matching'], context),
  );

export interface StatusRecord {
  /** What stands before the text. The first is the kind: `1`, `u`, `?`, `!`, or `#` for a header. */
  fields: string[];
  /** A file's path, or a header's value. */
  text: string;
}

const FIELD_COUNTS: Record<string, number> = { '#': 2, 1: 8, u: 10, '?': 1, '!': 1 };

/**
 * Reads the output of `git status --porcelain=v2 -z --no-renames`. One record at a time, since a
 * listing may have more than are worth holding.
 */
export function* statusRecords(listing: string): Generator<StatusRecord> {
  for (let start = 0; start < listing.length;) {
    const end = listing.indexOf('\0', start);
    const record = listing.slice(start, end < 0 ? undefined : end);
    start += record.length + 1;
    const fieldCount = FIELD_COUNTS[record.charAt(0)];
    if (fieldCount === undefined) continue;
    const fields = record.split(' ', fieldCount);
    yield { fields, text: record.slice(fields.join(' ').length + 1) };
  }
}
