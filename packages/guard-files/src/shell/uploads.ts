// The secrets that travel inside a folder or an archive.
import { basename, relative } from 'node:path';
import { isKnown, isWithin, patternMatcher, type Command } from '@hookbelt/shell';
import { disk, realPath } from '@hookbelt/system';
import type { Context } from '../access';
import type { Judge } from '../judge';
import { scopeOf } from '../search/scope';
import { packingOf, type Packing } from './archives';
import { changesOf } from './changes';
import type { Selection } from './excludes';
import { printedFiles, substitutedFiles } from './inputs';
import { archiveAt, counts, secretMembers } from './members';
import { pathIn } from './paths';

const ENCRYPTS = /^(gpg2?|age|openssl)$/;
const COMPRESSED = /\.(gz|xz|bz2|zst)$/;

/** The files that a selection takes: those that it names, and those in its folders that may be protected. */
export async function selectedFiles(selection: Selection, context: Context): Promise<string[]> {
  const { sources, cwd, isRecursive, skipsIgnored, takes = () => true } = selection;
  const found: string[] = [];
  for (const source of sources) {
    const path = pathIn({ cwd }, source);
    if (!isKnown(path) || disk.kind(path) !== 'directory') {
      if (takes(source, '')) found.push(path);
    } else if (isRecursive) {
      const root = realPath(path);
      const { candidates, isRead } = await scopeOf(root, { cwd, globs: [], skipsIgnored }, context);
      const isTaken = (file: string): boolean => {
        const below = relative(root, file).replaceAll('\\', '/');
        return counts(`${basename(source)}/${below}`) && takes(source, below) && isRead(file);
      };
      found.push(...candidates.filter(isTaken));
    }
  }
  return found;
}

/** The secret files in the archives that `sender` sends: those that the line packs, and those on disk. */
export async function archivedSecrets(
  sender: Command,
  selection: Selection,
  earlier: readonly Command[],
  judge: Judge,
  context: Context,
): Promise<string[]> {
  const passesStdin = selection.sources.includes('-');
  const streams = [
    passesStdin ? sender.stdin : undefined,
    ...substitutedFiles(sender, selection.sources),
  ];
  const upstream = streams.flatMap((stream) => unencrypted(stream?.from));
  const files = [
    ...selection.sources.map((source) => pathIn(sender, source)),
    ...printedFiles(sender, { files: [], passesStdin }),
    ...upstream.flatMap((one) =>
      one.program === 'cat' ? one.args.map((arg) => pathIn(one, arg)) : [],
    ),
  ];
  const means = (file: string, made: string): boolean =>
    file === made || patternMatcher(file.replace(COMPRESSED, ''))(made.replace(COMPRESSED, ''));
  const made = earlier.flatMap(archivesMadeBy);
  const isSent = (path: string): boolean =>
    takesNewFile(selection, path) || files.some((file) => means(file, path));
  const packings = [...packedInto(upstream), ...made.filter(({ archive }) => isSent(archive))];

  const found: string[] = [];
  for (const packing of packings)
    for (const path of await selectedFiles(packing, context))
      if (await judge({ kind: 'read', path })) found.push(path);
  const replaced = [
    ...made.flatMap(({ archive, appends }) => (appends ? [] : archive)),
    ...earlier.flatMap(changesOf).map(({ path }) => path),
  ];
  const untouched = files.filter((one) => !replaced.some((path) => means(one, path)));
  for (const archive of untouched.flatMap((file) => archiveAt(file) ?? []))
    found.push(...(await secretMembers(archive, context)).map(({ path }) => path));

  // Of the commands that write one path, the last decides what it holds.
  const copies = new Map(
    earlier.flatMap((command, at) =>
      changesOf(command).map(({ path, source }) => [path, { source, at }] as const),
    ),
  );
  for (const [path, { source, at }] of copies) {
    if (source === undefined || !isSent(path)) continue;
    const original = { cwd: selection.cwd, sources: [source] };
    found.push(...(await archivedSecrets(sender, original, earlier.slice(0, at), judge, context)));
  }
  return found;
}

/** The commands behind a stream, as far back as one that encrypts it. */
function unencrypted(from: readonly Command[] = []): Command[] {
  const hidden = from.flatMap(({ program, stdin }) =>
    ENCRYPTS.test(program) ? (stdin?.from ?? []) : [],
  );
  return [...new Set(from)].filter((command) => !hidden.includes(command));
}

const packedInto = (stream: readonly Command[]): Packing[] =>
  stream.flatMap((command) => packingOf(command) ?? []).filter(({ archive }) => archive === '-');

/** Each with the absolute path of its archive. */
function archivesMadeBy(command: Command): Packing[] {
  const own = packingOf(command);
  if (own && own.archive !== '-') return [{ ...own, archive: pathIn(command, own.archive) }];
  return command.redirects.flatMap(({ path, content }) =>
    packedInto(unencrypted(content?.from)).map((packing) => ({ ...packing, archive: path })),
  );
}

/** Whether a selection takes a file that is not on disk yet. */
export function takesNewFile(
  { sources, cwd, isRecursive, takes }: Selection,
  path: string,
): boolean {
  return sources.some((source) => {
    const root = pathIn({ cwd }, source);
    const below = relative(root, path).replaceAll('\\', '/');
    return (
      isRecursive === true &&
      below !== '' &&
      isWithin(root, path) &&
      takes?.(source, below) !== false
    );
  });
}
