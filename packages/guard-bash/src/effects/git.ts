import {
  isKnown,
  parseGit,
  parseOptions,
  type Command,
  type GitCall,
  type Word,
} from '@hookbelt/shell';
import { isRevision, unquotePath } from '../git/names';
import type { World } from '../world/world';
import type { FileAction } from './action';

const EVERYTHING = [{ text: ':/' }];

type Reader = (git: GitCall, command: Command) => Partial<FileAction> | false;

const READERS = new Map<string, Reader>([
  ['reset', ({ words }) => parseOptions(words, { abbreviated: '--hard' }).has('--hard') && {}],
  [
    'switch',
    ({ words }) =>
      parseOptions(words, { valued: '-c -C' }).has('-f', '--force', '--discard-changes') && {},
  ],
  [
    'read-tree',
    ({ words }) => ['--reset', '-u'].every((name) => parseOptions(words).has(name)) && {},
  ],
  ['checkout', checkout],
  ['checkout-index', checkoutIndex],
  ['restore', restore],
  ['rm', remove],
  ['clean', clean],
  ['worktree', removeWorktree],
]);

/** What a git command does to the files of the work tree. */
export function gitActionsOf(command: Command): FileAction[] {
  const git = parseGit(command);
  const isHelp = git?.words.some(({ text }) => text === '--help' || text === '-h');
  const action = git && !isHelp && READERS.get(git.verb)?.(git, command);
  return action ? [{ verb: 'discard', targets: EVERYTHING, cwd: git.cwd, ...action }] : [];
}

function checkout({ words, cwd }: GitCall): Partial<FileAction> | false {
  const { has, operands, separator } = parseOptions(words, { valued: '-b -B --orphan' });
  if (has('-p', '--patch', '--ours', '--theirs', '-m', '--merge', '--conflict')) return false;
  const isForced = has('-f', '--force');
  if (separator !== undefined && separator < operands.length) {
    return { targets: operands.slice(separator), spares: separator === 0 ? 'staged' : undefined };
  }
  const [first, ...rest] = operands;
  if (
    !first ||
    has('-b', '-B', '--orphan', '--detach') ||
    first.text === '-' ||
    separator !== undefined
  )
    return isForced && {};

  // Without `--`, only the repository can tell a branch from a path.
  const refine = (world: World): readonly Word[] => {
    const looksLikePath =
      world.host.kind(`${cwd}/${first.text}`) !== undefined || /[*?]|^:/.test(first.text);
    const isBranch = rest.length > 0 || looksLikePath ? isRevision(world, cwd, first.text) : true;
    if (!isBranch) return operands;
    return rest.length === 0 && isForced ? EVERYTHING : rest;
  };
  return {
    targets:
      isForced && rest.length === 0
        ? EVERYTHING
        : operands.filter(({ text }, index) => index > 0 || text === '.'),
    refine,
  };
}

function checkoutIndex({ words }: GitCall): Partial<FileAction> | false {
  const { has, operands } = parseOptions(words);
  return (
    has('-f', '--force') &&
    !has('--prefix') && {
      targets: has('-a', '--all') ? [{ text: '.' }] : operands,
      spares: 'staged',
    }
  );
}

function restore({ words }: GitCall): Partial<FileAction> | false {
  const { has, operands } = parseOptions(words, { valued: '-s --source' });
  const isStaged = has('-S', '--staged');
  if (
    (isStaged && !has('-W', '--worktree')) ||
    has('-p', '--patch', '--ours', '--theirs', '-m', '--merge')
  )
    return false;
  return {
    targets: has('--pathspec-from-file') ? EVERYTHING : operands,
    spares: isStaged || has('-s', '--source') ? undefined : 'staged',
  };
}

/** Without `--force`, git itself refuses to remove a changed file. */
function remove({ words }: GitCall): Partial<FileAction> | false {
  const { has, operands } = parseOptions(words);
  if (has('--cached', '-n', '--dry-run')) return false;
  return has('-f', '--force') ? { targets: operands } : { verb: 'delete', targets: [] };
}

function clean({ words, cwd, settings }: GitCall, command: Command): Partial<FileAction> | false {
  const { has, values, operands, positionals } = parseOptions(words, {
    valued: '-e --exclude',
    abbreviated: '--force --dry-run',
  });
  if (has('-n', '--dry-run', '-i', '--interactive')) return false;
  const from = [command];

  const refine = (world: World): Word[] | undefined => {
    if (!isKnown(cwd) || !positionals.every(isKnown)) return undefined;
    const folder = world.folderFor(command, cwd);
    const overrides = settings
      .filter((setting) => /^clean\./i.test(setting))
      .flatMap((setting) => ['-c', setting]);
    if (
      !folder ||
      (!has('-f', '--force') &&
        world.git(folder, [...overrides, 'config', '--bool', 'clean.requireForce'])?.trim() !==
          'false')
    )
      return [];

    // The dry run is built from known flags alone, so nothing that was written can undo `-n`.
    const flags = [
      ...['-d', '-x', '-X'].filter((flag) => has(flag)),
      ...values('-e', '--exclude').map(({ text }) => `--exclude=${text}`),
    ];
    const listing = world.git(folder, ['clean', '-n', ...flags, '--', ...positionals]);
    if (listing === undefined) return undefined;
    const listed = [...listing.matchAll(/^Would remove (.*)$/gm)].map(
      ([, path = '']) => `${folder}/${unquotePath(path).replace(/\/$/, '')}`,
    );
    return listed.map((text) => ({ text, from }));
  };
  const targets = (operands.length > 0 ? operands : [{ text: '*' }]).map((word) => ({
    ...word,
    from,
  }));
  return { verb: 'delete', targets, recursive: true, spares: 'tracked', refine };
}

/** Without `--force`, git itself refuses to remove a work tree with changes. */
function removeWorktree({ words }: GitCall, command: Command): Partial<FileAction> | false {
  const {
    has,
    operands: [action, tree],
  } = parseOptions(words);
  if (action?.text !== 'remove' || !tree || !has('-f', '--force')) return false;
  const cwd = parseGit(command)?.cwd ?? command.cwd;
  const refine = ({ host }: World): Word[] | undefined => {
    const folder = tree.text.startsWith('/') ? tree.text : `${cwd}/${tree.text}`;
    const names = isKnown(folder) ? (host.list(folder) ?? []) : undefined;
    return names
      ?.filter((name) => name !== '.git')
      .map((name) => ({ text: `${folder}/${name}`, from: [command] }));
  };
  return { verb: 'delete', targets: [tree], recursive: true, refine };
}
