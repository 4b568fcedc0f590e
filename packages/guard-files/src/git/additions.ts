// What a commit would add, worked out before the `git add` on the same line has run.
import { relative } from 'node:path';
import { smallText } from '@hookbelt/secrets';
import {
  filesWrittenBy,
  isKnown,
  isWithin,
  parseGit,
  parseOptions,
  type Command,
  type GitCall,
} from '@hookbelt/shell';
import { findRepository } from '@hookbelt/system';
import type { Context } from '../access';
import { gitDiff, gitOutput, parsePatch, type FilePatch } from './patch';
import { droppedBy, pathsIn, stagingBy, unstagedBy, type Staging } from './staging';

export const COMMIT_VALUED =
  '-m --message -F --file -C -c -t --author --date --fixup --squash --trailer';
const MOST_NEW_TEXT = 16 * 2 ** 20;

/** The patch of a commit in the repository at `root`, after the `earlier` commands. */
export function patchOf(
  commit: GitCall,
  root: string,
  earlier: readonly Command[],
  context: Context,
): FilePatch[] {
  const { has, positionals } = parseOptions(commit.words, {
    valued: COMMIT_VALUED,
    attached: '-S -u',
  });
  if (has('--dry-run', '-h', '--help')) return [];
  const calls = earlier
    .flatMap((command) => parseGit(command) ?? [])
    .filter(({ cwd }) => isKnown(cwd) && findRepository(cwd) === root);
  const named = pathsIn(commit, positionals);
  const own: Staging = { pathspecs: has('-a', '--all') ? [root] : named, takes: 'tracked' };
  const stagings = [...calls.flatMap((call) => stagingBy(call, root)), own].filter(
    ({ pathspecs }) => pathspecs.length > 0,
  );

  const diff = (...args: string[]): FilePatch[] =>
    parsePatch(gitDiff('diff', ['-U0', ...args], root, context));
  const restaged = stagings.flatMap(({ pathspecs }) => pathspecs);
  const left = [...restaged, ...calls.flatMap((call) => unstagedBy(call, root))];
  const hasHead =
    restaged.length > 0 &&
    gitOutput(['rev-parse', '--verify', '-q', 'HEAD'], root, context) !== undefined;
  const patches = [
    ...(left.includes(root)
      ? []
      : diff('--cached', '--', root, ...left.map((path) => `:(exclude)${path}`))),
    ...(hasHead ? diff('HEAD', '--', ...restaged) : []),
    ...stagings.flatMap((staging) => [
      ...newFiles(staging, root, hasHead, context),
      ...writtenFiles(staging, root, earlier, context),
    ]),
  ];
  const isPartial =
    named.length > 0 && !has('-i', '--include') && !named.some((path) => /[*?]/.test(path));
  const dropped = droppedBy(earlier, root, context);
  const holds = (path: string) => (folder: string) => isWithin(folder, `${root}/${path}`);
  return patches.filter(
    ({ path }) => (!isPartial || named.some(holds(path))) && !dropped.some(holds(path)),
  );
}

/** Before the first commit, every file is new. */
function newFiles(
  { pathspecs, takes }: Staging,
  root: string,
  hasHead: boolean,
  context: Context,
): FilePatch[] {
  const kinds = [...(hasHead ? [] : ['--cached']), ...(takes === 'tracked' ? [] : ['--others'])];
  if (kinds.length === 0) return [];
  const args = [
    'ls-files',
    '-z',
    ...kinds,
    ...(takes === 'ignored' ? [] : ['--exclude-standard']),
    '--',
    ...pathspecs,
  ];
  let room = MOST_NEW_TEXT;
  return (gitOutput(args, root, context)?.split('\0') ?? []).flatMap((path) => {
    const text = room > 0 ? (smallText(`${root}/${path}`) ?? '') : '';
    room -= text.length + 1000;
    if (text.includes('\0')) return [{ path, lines: [], isBinary: true }];
    return text === '' ? [] : [wholeFile(path, text)];
  });
}

function writtenFiles(
  { pathspecs, takes }: Staging,
  root: string,
  earlier: readonly Command[],
  context: Context,
): FilePatch[] {
  const isIgnored = (path: string): boolean =>
    gitOutput(['check-ignore', '-q', '--', path], root, context) !== undefined;
  return earlier
    .flatMap(filesWrittenBy)
    .filter(
      ({ path }) =>
        isKnown(path) &&
        pathspecs.some((folder) => isWithin(folder, path)) &&
        (takes === 'ignored' || !isIgnored(path)),
    )
    .map(({ path, content, isAppend }) =>
      wholeFile(
        relative(root, path),
        content.text(),
        isAppend ? smallText(path)?.split('\n').length : 1,
      ),
    );
}

function wholeFile(path: string, text: string, first = 1): FilePatch {
  return {
    path,
    lines: text.split('\n').map((line, at) => ({ text: `+${line}`, number: first + at })),
  };
}
