import { parseOptions, type ParsedOptions } from './options';
import { baseName } from './paths';
import type { Command, Word } from './types';

export interface Transfer {
  sources: Word[];
  destination: Word;
  /** True where a file that is there already stays as it is. */
  keepsExisting: boolean;
  /** True where such a file is backed up, or replaced only after a prompt. */
  isCareful: boolean;
  /** Where a source ends up, given whether the destination is a folder on disk. */
  arrival: (source: Word, isFolder: boolean) => string;
}

const FORCE = ['-f', '--force'];
const TARGETING = '-t --target-directory -S --suffix';
const VALUED: Readonly<Record<string, string>> = {
  install: `${TARGETING} -m --mode -o --owner -g --group`,
  rsync: '-e --exclude --include --filter -f --exclude-from --files-from',
};

const known = new WeakMap<Command, Transfer | undefined>();

/** Reads `cp`, `mv`, `install`, `ln` and a plain `rsync`. Undefined without a source and a destination. */
export function parseTransfer(command: Command): Transfer | undefined {
  if (!known.has(command)) known.set(command, readTransfer(command));
  return known.get(command);
}

function readTransfer({ program, words, stdin, missing }: Command): Transfer | undefined {
  const parsed = parseOptions(words, { valued: VALUED[program] ?? TARGETING });
  const { has, values, operands } = parsed;
  const [folder] = values('-t', '--target-directory');
  const destination = folder ?? operands.at(-1);
  const sources = folder ? operands : operands.slice(0, -1);
  if (!destination || sources.length === 0) return undefined;

  const { keepsExisting, isCareful } = careOf(program, parsed, stdin?.from[0]?.program !== 'yes');
  const intoFolder = folder !== undefined || sources.length > 1 || destination.text.endsWith('/');
  const meansContents = ({ text }: Word): boolean => program === 'rsync' && text.endsWith('/');
  return {
    sources,
    destination,
    keepsExisting: keepsExisting || destination.text === missing,
    isCareful,
    arrival: (source, isFolder) =>
      (isFolder || intoFolder) && !has('-T', '--no-target-directory') && !meansContents(source)
        ? `${destination.text}/${baseName(source.text)}`
        : destination.text,
  };
}

/** The same letter means different things: `ln -n` and `rsync -i` spare no file. */
function careOf(
  program: string,
  { options, has, value }: ParsedOptions,
  canPrompt: boolean,
): Pick<Transfer, 'keepsExisting' | 'isCareful'> {
  // Only for `mv` does `-f` take back an earlier `-i` or `-n`.
  const forced = program === 'mv' ? options.findLastIndex(({ name }) => FORCE.includes(name)) : -1;
  const stands = (...names: string[]): boolean =>
    options.slice(forced + 1).some(({ name }) => names.includes(name));
  const backsUp = has('-b', '--backup') && !['none', 'off'].includes(value('--backup') ?? '');
  return {
    keepsExisting:
      program === 'ln'
        ? !has(...FORCE) && !backsUp
        : stands('-n', '--no-clobber', '--ignore-existing', '--dry-run') ||
          value('--update') === 'none',
    isCareful: backsUp || (canPrompt && program !== 'rsync' && stands('-i', '--interactive')),
  };
}
