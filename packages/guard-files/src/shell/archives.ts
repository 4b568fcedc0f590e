// What goes into an archive, and what is in one already.
import { basename, dirname, posix } from 'node:path';
import { fileKindOf, holdsOnlySettings, isSecretFile } from '@hookbelt/secrets';
import { parseOptions, parseTar, resolvePath, type Command } from '@hookbelt/shell';
import { disk, type Env } from '@hookbelt/system';
import { archiverOutput } from './archiver';
import { entriesIn, lastMatchTakes, rulesOf, tarTakes, type Selection } from './excludes';

export interface Packing extends Selection {
  /** `-` for stdout. */
  archive: string;
  /** True where what the archive already holds stays in it. */
  appends?: boolean;
}

const MOST_OPENED = 5;

/** The files that a command packs. None, where it encrypts them. */
export function packingOf(command: Command): Packing | undefined {
  const { program, args, cwd, remote } = command;
  if (remote) return undefined;
  if (program === 'zip') return zipping(command);
  if (/^7z[azr]?$/.test(program)) {
    const [verb, archive = '', ...sources] = args.filter((arg) => !arg.startsWith('-'));
    const patterns = args.flatMap((arg) => /^-xr?!(.+)/.exec(arg)?.slice(1) ?? []);
    const rules = patterns.map((pattern) => ({ includes: false, pattern }));
    if (verb !== 'a') return undefined;
    return {
      archive,
      cwd,
      sources: args.some((arg) => arg.startsWith('-p')) ? [] : sources,
      isRecursive: true,
      takes: (source, below) => tarTakes(rules, posix.join(source, below)),
    };
  }
  const options = parseTar(command);
  if (!options?.has('-c', '--create', '-r', '--append', '-u', '--update')) return undefined;
  const { has, value, positionals } = options;
  const list = value('-T', '--files-from');
  const archive = value('-f', '--file') ?? '-';
  // An exclusion after the names has no effect. tar then fails, which stops a later command but not a pipe.
  const last = archive === '-' ? args.lastIndexOf(positionals.at(-1) ?? '') : -1;
  const inTime = parseTar({ ...command, words: command.words.slice(0, last + 1 || undefined) });
  const rules = rulesOf(inTime ?? options, cwd);
  return {
    archive,
    cwd: resolvePath(cwd, value('-C', '--directory') ?? '.'),
    sources: [...positionals, ...(list ? entriesIn(list, cwd) : [])],
    appends: !has('-c', '--create'),
    isRecursive: !has('--no-recursion'),
    skipsIgnored: has('--exclude-vcs-ignores'),
    takes: (source, below) =>
      tarTakes(rules, below ? `${source.replace(/\/$/, '')}/${below}` : source),
  };
}

function zipping({ words, cwd }: Command): Packing {
  // The patterns after `-x` and `-i` run to the next option.
  const patterns = { x: [] as string[], i: [] as string[] };
  let list: string[] | undefined;
  const others = words.filter(({ text }) => {
    const [, letter, attached] = /^-(?:-e?)?([xi])(?:n?clude=?)?(.*)/.exec(text) ?? [];
    if (text.startsWith('-')) list = letter ? patterns[letter as 'x' | 'i'] : undefined;
    const pattern = attached ?? text;
    if (pattern)
      list?.push(...(pattern.startsWith('@') ? entriesIn(pattern.slice(1), cwd) : [pattern]));
    return !list;
  });
  const { has, positionals } = parseOptions(others, { valued: '-b -n -t -P -s -Z -O' });
  const [name = '-', ...sources] = positionals;
  const rules = [
    ...(patterns.i.length > 0 ? [{ includes: false, pattern: '*' }] : []),
    ...patterns.i.map((pattern) => ({ includes: true, pattern })),
    ...patterns.x.map((pattern) => ({ includes: false, pattern: pattern.replace(/^\//, '') })),
  ];
  return {
    archive: name === '-' || basename(name).includes('.') ? name : `${name}.zip`,
    cwd,
    sources: has('-e', '--encrypt', '-P', '--password', '-d', '--delete') ? [] : sources,
    appends: !has('-F', '--filesync', '-d', '--delete'),
    isRecursive: has('-r', '--recurse-paths'),
    takes: (source, below) => lastMatchTakes(rules, posix.join(source, below)),
  };
}

/** The members of a tar or zip file on disk that are named for secrets and hold some. */
export function secretMembers(path: string, counts: (name: string) => boolean, env: Env): string[] {
  const isZip = /\.zip$/i.test(path);
  if (!(isZip || /\.(tar(\.\w+)?|t[gx]z|tbz2?)$/i.test(path)) || disk.kind(path) !== 'file')
    return [];
  // GNU tar would take a drive letter for a host.
  const read = (flag: string, ...names: string[]): string =>
    archiverOutput(
      [isZip ? 'unzip' : 'tar', flag, `./${basename(path)}`, ...names],
      env,
      dirname(path),
    ) ?? '';
  return read(isZip ? '-Z1' : '-tf')
    .split(/\r?\n/)
    .filter((name) => fileKindOf(name) && !name.startsWith('-') && counts(name))
    .toSorted((a, b) => Number(isSecretFile(b)) - Number(isSecretFile(a)))
    .slice(0, MOST_OPENED)
    .filter((name) => {
      const text = read(isZip ? '-p' : '-xOf', name);
      return text !== '' && isSecretFile(name, () => text) && !holdsOnlySettings(name, text);
    });
}
