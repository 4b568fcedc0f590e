import {
  baseName,
  parseOptions,
  resolvePath,
  stream,
  type Command,
  type Word,
} from '@hookbelt/shell';
import { isDevice } from '../world/places';
import type { FileAction } from './action';

const NOTHING = stream(() => '');

const WRITERS = new Map<string, (command: Command) => FileAction[]>([
  ['tee', tee],
  ['truncate', truncate],
  ['dd', dd],
  ['cp', transfer],
  ['mv', transfer],
  ['install', transfer],
  ['ln', transfer],
  ['curl', (command) => outputOption(command, '-o --output')],
  ['wget', (command) => outputOption(command, '-O --output-document')],
  ['sed', inPlace],
  ['perl', inPlace],
]);

/** What a command overwrites, moves or edits, by itself or through its redirects. */
export function writesOf(command: Command): FileAction[] {
  const redirected = command.redirects
    .filter(({ mode, path }) => mode !== 'read' && !isDevice(path))
    .map(({ mode, target, content }): FileAction => ({
      verb: mode === 'append' ? 'edit' : 'overwrite',
      targets: [target],
      content,
    }));
  const own = command.args.includes('--help')
    ? []
    : (WRITERS.get(command.program)?.(command) ?? []);
  return [
    ...redirected,
    ...own.filter(({ targets }) => targets.some(({ text }) => !isDevice(text))),
  ];
}

function tee({ words, stdin }: Command): FileAction[] {
  const { has, operands } = parseOptions(words);
  return [
    { verb: has('-a', '--append') ? 'edit' : 'overwrite', targets: operands, content: stdin },
  ];
}

function truncate({ words }: Command): FileAction[] {
  const { value, operands } = parseOptions(words, { valued: '-s --size -r --reference' });
  const onlyGrows = /^[+>%]/.test(value('-s', '--size') ?? '');
  return [
    onlyGrows
      ? { verb: 'edit', targets: operands }
      : { verb: 'overwrite', targets: operands, content: NOTHING },
  ];
}

function dd({ words, args }: Command): FileAction[] {
  const targets = words
    .filter(({ text }) => text.startsWith('of='))
    .map((word) => ({ ...word, text: word.text.slice(3) }));
  const wipes = args.some((arg) => /^if=\/dev\/(null|zero|u?random)$/.test(arg));
  return [
    {
      verb: args.includes('oflag=append') ? 'edit' : 'overwrite',
      targets,
      content: wipes ? NOTHING : undefined,
    },
  ];
}

function outputOption({ words }: Command, names: string): FileAction[] {
  const targets = parseOptions(words, { valued: `${names} -H -d -X -u` }).values(
    ...names.split(' '),
  );
  return [{ verb: 'overwrite', targets: targets.filter(({ text }) => text !== '-') }];
}

function inPlace({ words }: Command): FileAction[] {
  const { has, operands } = parseOptions(words, { valued: '-e -f', attached: '-i' });
  return has('-i', '--in-place') ? [{ verb: 'edit', targets: operands }] : [];
}

export interface Transfer {
  sources: Word[];
  destination: Word;
  /** True where an existing file there is kept or backed up. */
  isCareful: boolean;
  /** Where a source ends up, given whether the destination is a folder. */
  arrival: (source: Word, isFolder: boolean) => string;
}

/** Reads `cp`, `mv`, `install` and `ln`. */
export function parseTransfer({ program, words }: Command): Transfer | undefined {
  const { has, values, operands } = parseOptions(words, {
    valued: '-t --target-directory -S --suffix -m --mode -o -g',
  });
  const [folder] = values('-t', '--target-directory');
  const destination = folder ?? operands.at(-1);
  const sources = folder ? operands : operands.slice(0, -1);
  if (!destination || sources.length === 0) return undefined;

  const intoFolder = folder !== undefined || sources.length > 1 || destination.text.endsWith('/');
  return {
    sources,
    destination,
    isCareful:
      has('-n', '--no-clobber', '-b', '--backup', '-i', '--interactive') ||
      (program === 'ln' && !has('-f', '--force')),
    arrival: (source, isFolder) =>
      (isFolder || intoFolder) && !has('-T', '--no-target-directory')
        ? `${destination.text}/${baseName(source.text)}`
        : destination.text,
  };
}

function transfer(command: Command): FileAction[] {
  const parsed = parseTransfer(command);
  if (!parsed) return [];
  const { sources, destination, isCareful, arrival } = parsed;
  const isMove = command.program === 'mv';
  if (isMove && destination.text === '/dev/null')
    return [{ verb: 'delete', targets: sources, recursive: true }];

  const arrivals = (isFolder: boolean): Word[] =>
    sources.map((source) => ({ text: arrival(source, isFolder) }));
  const overwrite: FileAction = {
    verb: isCareful ? 'edit' : 'overwrite',
    targets: arrivals(false),
    refine: ({ host }) =>
      arrivals(host.kind(resolvePath(command.cwd, destination.text)) === 'directory'),
    content: sources[0]?.text === '/dev/null' ? NOTHING : undefined,
  };
  return isMove ? [overwrite, { verb: 'move', targets: sources, recursive: true }] : [overwrite];
}
