import { baseName, parseOptions, resolvePath, type Command, type Word } from '@hookbelt/shell';
import { NOTHING, type FileAction } from './action';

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

export function transfer(command: Command): FileAction[] {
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
