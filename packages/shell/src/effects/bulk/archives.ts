import { commandsBefore } from '../../commands';
import { patternMatcher } from '../../expand/pattern';
import { parseOptions, type ParsedOptions } from '../../options';
import { baseName, isWithin, resolvePath } from '../../paths';
import type { Command, Word } from '../../types';
import type { FileAction } from '../action';
import { isAuthored } from '../authored';
import { overwriteIn, uncommittedIn } from './at-risk';

interface Extraction {
  /** Undefined for stdin. */
  archive?: string;
  folder?: string;
  /** The members that were asked for. With none, all of them. */
  members: readonly string[];
  excluded?: readonly string[];
  /** How many leading folders each member loses. */
  strip?: number;
}

export const TAR_VALUED =
  '-f --file -C --directory --strip-components --strip --exclude -T --files-from -X --exclude-from -I -b --transform';

/** The files that unpacking an archive writes over. */
export function extractionsOf(command: Command): FileAction[] {
  const extraction = readExtraction(command);
  if (!extraction) return archiveOntoSource(command);
  const { archive, members, excluded = [], strip = 0 } = extraction;
  const isAsked = (name: string): boolean =>
    (members.length === 0 || members.some((member) => covers(member, name))) &&
    !excluded.some((pattern) => covers(pattern, name) || covers(`*/${pattern}`, name));

  return overwriteIn(extraction.folder ?? '.', command, (folder, probe) => {
    const file = archive && resolvePath(command.cwd, archive);
    const lister = /tar$/.test(command.program) ? ['tar', '-tf'] : ['unzip', '-Z1'];
    const listing =
      file &&
      probe.host.kind(file) === 'file' &&
      probe.host.output?.([...lister, file], folder, undefined);
    if (listing)
      return listing
        .split('\n')
        .filter(isAsked)
        .map((name) => resolvePath(folder, `./${name.split('/').slice(strip).join('/')}`))
        .filter((path) => probe.host.kind(path) === 'file');
    if (strip === 0 && folder === command.cwd && isRelease(archive, command)) return [];
    return uncommittedIn(folder, probe).filter(
      (path) => strip > 0 || isAsked(path.slice(folder.length + 1)),
    );
  });
}

function covers(pattern: string, name: string): boolean {
  const [wanted, path] = [resolvePath('/', pattern), resolvePath('/', name)];
  return isWithin(wanted, path) || patternMatcher(wanted)(path);
}

/** A download or a numbered release brings a folder or a program of its own. */
function isRelease(archive: string | undefined, command: Command): boolean {
  const sources = [...(command.stdin?.from ?? []), ...commandsBefore(command)];
  return (
    /\d\.\d/.test(baseName(archive ?? '')) ||
    sources.some(({ program }) => /^(curl|wget|gh|npm|pip3?)$/.test(program))
  );
}

/** Reads tar's options, in any of its spellings. Undefined for any other program. */
export function parseTar({ program, words }: Command): ParsedOptions | undefined {
  if (!/^(g|bsd)?tar$/.test(program)) return undefined;
  return parseOptions(tarWords(words), { valued: TAR_VALUED });
}

/** In tar's oldest spelling, `tar xfC a b`, the letters come first and their values after. */
export function tarWords([first, ...rest]: readonly Word[]): Word[] {
  if (!first || first.text.startsWith('-')) return first ? [first, ...rest] : [];
  const options = first.text
    .split('')
    .flatMap((letter) => [
      { text: `-${letter}` },
      ...('fCTXIb'.includes(letter) ? rest.splice(0, 1) : []),
    ]);
  return [...options, ...rest];
}

function readExtraction({ program, words, args, stdin }: Command): Extraction | undefined {
  if (/^(g|bsd)?tar$|^jar$/.test(program)) {
    const { has, value, values, positionals } = parseOptions(tarWords(words), {
      valued: TAR_VALUED,
    });
    const spares = has(
      '-k',
      '--keep-old-files',
      '--skip-old-files',
      '--keep-newer-files',
      '--backup',
      '-O',
      '--to-stdout',
      '--one-top-level',
    );
    if (!has('-x', '--extract', '--get') || spares) return undefined;
    return {
      archive: value('-f', '--file'),
      folder: value('-C', '--directory'),
      members: positionals,
      excluded: values('--exclude').map(({ text }) => text),
      strip: Number(value('--strip-components', '--strip') ?? 0),
    };
  }
  if (program === 'unzip') {
    // Without `-o` it asks about each file, and goes on only where the line gives it an answer.
    const { has, value, values, positionals } = parseOptions(words, { valued: '-d -P -x' });
    if (!(has('-o') || stdin) || has('-n', '-l', '-t', '-p', '-c', '-v', '-Z', '-B'))
      return undefined;
    const excluded = values('-x').map(({ text }) => text);
    return {
      archive: positionals[0],
      folder: value('-d'),
      members: has('-x') ? [] : positionals.slice(1),
      excluded,
    };
  }
  if (/^(7z[azr]?|unrar)$/.test(program)) {
    const [verb, archive, ...members] = args.filter((arg) => !arg.startsWith('-'));
    const overwrites =
      args.some((arg) => /^-(y|aoa|o\+)$/.test(arg)) &&
      !args.some((arg) => /^-(ao[stu]|o-)$/.test(arg));
    const folder =
      program === 'unrar' ? members.pop() : args.find((arg) => arg.startsWith('-o'))?.slice(2);
    return overwrites && /^[xe]$/.test(verb ?? '') ? { archive, folder, members } : undefined;
  }
  return /^(zip|tar)file$/.test(program) && /^(-e|--extract)$/.test(args[0] ?? '')
    ? { archive: args[1], folder: args[2], members: [] }
    : undefined;
}

/** With the archive's name left out, as in `tar czf *.py`, the first file becomes the archive. */
function archiveOntoSource(command: Command): FileAction[] {
  const options = parseTar(command);
  if (!options) return [];
  const { has, values } = options;
  const targets = values('-f', '--file').filter(({ text }) => isAuthored(text));
  return has('-c', '--create') && targets.length > 0
    ? [{ verb: 'overwrite', targets, origin: 'output' }]
    : [];
}
