import { patternMatcher } from '../../expand/pattern';
import { parseOptions, type ParsedOptions } from '../../options';
import { baseName, dirName, resolvePath } from '../../paths';
import { parseTransfer } from '../../transfer';
import type { Command, Host, Word } from '../../types';
import { isKnown } from '../../unknown';
import type { FileAction } from '../action';
import type { Probe } from '../probe';
import { REMOTE_PATH, RSYNC_VALUED } from '../rsync';
import { overwriteIn, uncommittedIn } from './at-risk';

type Pair = readonly [from: string, to: string];

const VALUED: Readonly<Record<string, string>> = {
  cp: '-t --target-directory -S --suffix',
  mv: '-t --target-directory -S --suffix',
  rsync: RSYNC_VALUED,
  scp: '-i -P -o -F -J -l -c -S',
};
const RECURSIVE = ['-r', '-R', '-a', '--recursive', '--archive'];
const SPARING = [
  '-n',
  '--dry-run',
  '--list-only',
  '-u',
  '--update',
  '--ignore-existing',
  '-b',
  '--backup',
];

/** More files than this are taken to differ, unread. */
const MOST_COMPARED = 2000;

/** The files that a copy of a folder or of a glob's matches writes over. */
export function bulkCopiesOf(command: Command): FileAction[] {
  const { program, words } = command;
  if (!Object.hasOwn(VALUED, program)) return [];
  const parsed = parseOptions(words, { valued: VALUED[program] });
  const isLocal = program === 'cp' || program === 'mv';
  const transfer = parseTransfer(
    isLocal ? command : { ...command, words: [{ text: '--' }, ...parsed.operands] },
  );
  if (!transfer || transfer.keepsExisting || transfer.isCareful || parsed.has(...SPARING))
    return [];

  const { sources, destination, arrival } = transfer;
  const isRecursive = parsed.has(...RECURSIVE);
  if (
    REMOTE_PATH.test(destination.text) ||
    !(isRecursive || sources.length > 1 || sources.some(isListed))
  )
    return [];

  const isLeftOut = exclusionsOf(parsed);
  return overwriteIn(destination.text, command, (into, probe) => {
    const guessed: string[] = [];
    const taken = new Set(probe.host.list(into)?.map((name) => name.toLowerCase()));
    const pairs = sources.flatMap((source) => {
      const to = resolvePath(command.cwd, arrival(source, true));
      const isNew = dirName(to) === into && !taken.has(baseName(to).toLowerCase());
      if (isNew && !standsForAll(source)) return [];
      const from = resolvePath(command.cwd, source.text);
      const kind = REMOTE_PATH.test(source.text) ? undefined : probe.host.kind(from);
      if (kind)
        return kind === 'file' || isRecursive ? clashes([from, to], probe.host, isLeftOut) : [];
      // It lies elsewhere, or an earlier command of the line makes it.
      const folder = standsForAll(source) ? dirName(to) : to;
      if (isRecursive && probe.host.kind(folder) === 'directory')
        guessed.push(...uncommittedIn(folder, probe));
      return [];
    });
    return [
      ...differing(pairs, probe),
      ...guessed.filter((path) => !path.split('/').some(isLeftOut)),
    ];
  });
}

const isListed = ({ glob, from = [] }: Word): boolean =>
  glob !== undefined || from.some(({ program }) => /^(find|fd|ls)$/.test(program));

const standsForAll = ({ text }: Word): boolean =>
  text.endsWith('/*') || (!isKnown(baseName(text)) && text.length > 1 && !text.endsWith('/'));

/** A pattern with a folder in it is taken by its last step. */
function exclusionsOf({ values }: ParsedOptions): (name: string) => boolean {
  const patterns = values('--exclude').map(({ text }) =>
    baseName(text.replace(/(?<=.)\/\*+$/, '')),
  );
  const matchers = patterns.map((pattern) => patternMatcher(pattern));
  return (name) => name === 'node_modules' || matchers.some((matches) => matches(name));
}

/** The files that both trees have. Only what they share is walked. */
function clashes(roots: Pair, host: Host, isLeftOut: (name: string) => boolean): Pair[] {
  const found: Pair[] = [];
  const queue = [roots];
  for (const [from, to] of queue) {
    if (host.kind(to) === 'file') found.push([from, to]);
    // A link back to a parent folder would never end.
    if (to.length > roots[1].length + 500) continue;
    const present = new Set(host.list(to));
    for (const name of present.size > 0 ? (host.list(from) ?? []) : [])
      if (present.has(name) && !isLeftOut(name)) queue.push([`${from}/${name}`, `${to}/${name}`]);
  }
  return found;
}

function differing(pairs: readonly Pair[], { git }: Probe): string[] {
  const [first] = pairs;
  const hashes =
    first && pairs.length <= MOST_COMPARED
      ? git(
          dirName(first[1]),
          ['hash-object', '--no-filters', '--stdin-paths'],
          `${pairs.flat().join('\n')}\n`,
        )?.split('\n')
      : undefined;
  return pairs
    .filter((_, at) => !hashes || hashes[2 * at] !== hashes[2 * at + 1])
    .map(([, to]) => to);
}
