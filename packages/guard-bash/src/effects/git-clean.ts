import {
  isKnown,
  parseOptions,
  type Command,
  type GitCall,
  type ParsedOptions,
  type Word,
} from '@hookbelt/shell';
import { earlierGit } from '../git/earlier';
import { unquotePath } from '../git/names';
import { readStatus } from '../git/status';
import type { World } from '../world/world';
import type { FileAction } from './action';

export function clean(git: GitCall, command: Command): Partial<FileAction> | false {
  const options = parseOptions(git.words, {
    valued: '-e --exclude',
    abbreviated: '--force --dry-run',
  });
  const { has, operands, positionals } = options;
  if (has('-n', '--dry-run', '-i', '--interactive')) return false;
  const from = [command];

  const refine = (world: World): Word[] | undefined => {
    if (![git.cwd, ...positionals].every(isKnown)) return undefined;
    const folder = world.folderFor(command, git.cwd);
    if (!folder || !(has('-f', '--force') || needsNoForce(git, folder, world))) return [];
    const listed = dryRun(options, folder, world);
    const unstaged = has('-X') ? [] : unstagedEarlier(positionals, folder, command, world);
    return listed && [...listed, ...unstaged].map((text) => ({ text, from }));
  };
  const words = operands.length > 0 ? operands : [{ text: '*' }];
  const targets = words.map((word) => ({ ...word, from }));
  return { verb: 'delete', targets, recursive: true, spares: 'tracked', refine };
}

function needsNoForce({ settings }: GitCall, folder: string, world: World): boolean {
  const overrides = settings
    .filter((setting) => /^clean\./i.test(setting))
    .flatMap((setting) => ['-c', setting]);
  const required = world.git(folder, [...overrides, 'config', '--bool', 'clean.requireForce']);
  return required?.trim() === 'false';
}

/** It is built from known flags alone, so nothing that was written can undo `-n`. */
function dryRun(
  { options, has, values, positionals }: ParsedOptions,
  folder: string,
  world: World,
): string[] | undefined {
  const takesRepositories = options.filter(({ name }) => /^(-f|--force)$/.test(name)).length > 1;
  const flags = [
    ...['-d', '-x', '-X'].filter((flag) => has(flag)),
    ...(takesRepositories ? ['-ff'] : []),
    ...values('-e', '--exclude').map(({ text }) => `--exclude=${text}`),
  ];
  const listing = world.git(folder, ['clean', '-n', ...flags, '--', ...positionals]);
  if (listing === undefined) return undefined;
  return [...listing.matchAll(/^Would remove (.*)$/gm)].map(
    ([, path = '']) => `${folder}/${unquotePath(path).replace(/\/$/, '')}`,
  );
}

/** A `git reset` earlier in the line makes newly added files untracked, which a dry run cannot see. */
function unstagedEarlier(
  pathspecs: readonly string[],
  folder: string,
  command: Command,
  world: World,
): string[] {
  const earlier = earlierGit(command, world, world.repositoryOf(folder) ?? folder);
  if (!earlier.some(({ verb }) => verb === 'reset')) return [];
  return [...readStatus(world, folder, pathspecs.length > 0 ? pathspecs : ['.'], 'tracked')]
    .filter(({ isNew }) => isNew)
    .map(({ path }) => path);
}
