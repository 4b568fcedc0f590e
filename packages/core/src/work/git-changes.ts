import { resolve } from 'node:path';
import { askGit, type GitOptions } from '../git';

export interface WorkTreeStatus {
  /** Undefined before the first commit. */
  head: string | undefined;
  /** All that differs from HEAD, untracked files and nested repositories included. */
  dirty: string[];
  /** Those of them that an unfinished merge brought in. */
  merging: string[];
}

/** How many fields stand before the path, by the kind of a `--porcelain=v2` record. */
const FIELDS: Record<string, number> = { '1': 8, u: 10, '?': 1 };

/** A new project may have these before it has a .gitignore. */
const INSTALLED = /(^|\/)(node_modules|\.venv|__pycache__)\//;

/** Undefined where git is missing or will not read the repository. `cwd` is its root. */
export function workTreeStatus(git: GitOptions): WorkTreeStatus | undefined {
  const flags = ['--branch', '--no-ahead-behind', '--no-renames', '--untracked-files=all'];
  const records = askGit(['status', '--porcelain=v2', '-z', ...flags], git)?.split('\0');
  if (!records) return undefined;

  const pathOf = (record: string): string[] => {
    const fields = FIELDS[record.charAt(0)];
    const path = record.split(' ').slice(fields).join(' ');
    return fields && !INSTALLED.test(path) ? [resolve(git.cwd, path)] : [];
  };
  const staged = records.filter((record) => /^(u|1 .\.) /.test(record));
  const isMerging =
    staged.some((record) => record.startsWith('u')) ||
    (staged.length > 0 && askGit(['rev-parse', '-q', '--verify', 'MERGE_HEAD'], git) !== undefined);
  return {
    head: /^# branch\.oid (\w+)$/.exec(records[0] ?? '')?.[1],
    dirty: records.flatMap(pathOf),
    merging: isMerging ? staged.flatMap(pathOf) : [],
  };
}

/** The files of commits made since a time. A checkout or a pull brings older ones, which do not count. */
export function committedSince(
  time: number,
  oldHead: string | undefined,
  knownHeads: string[],
  git: GitOptions,
): string[] {
  const names = (command: string, ...args: string[]): string[] =>
    (askGit([command, '--name-only', '--no-renames', '-z', ...args, '--'], git) ?? '')
      .split('\0')
      .filter(Boolean);

  const recent = [
    `--max-age=${Math.floor(time / 1000)}`,
    'HEAD',
    '--ignore-missing',
    '--not',
    ...knownHeads,
  ];
  let files = names('log', '--format=', '--no-show-signature', '-c', ...recent);
  if (oldHead && files.length > 0) {
    // An amend or a rebase makes new commits out of old work.
    const different = new Set(names('diff', oldHead, 'HEAD'));
    files = files.filter((file) => different.has(file));
  }
  return files.map((file) => resolve(git.cwd, file));
}
