import { parseOptions } from './options';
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

const TARGETING = '-t --target-directory -S --suffix';
const VALUED: Readonly<Record<string, string>> = {
  install: `${TARGETING} -m --mode -o --owner -g --group`,
  rsync: '-e --exclude --include --filter -f --exclude-from --files-from',
};

/** Reads `cp`, `mv`, `install`, `ln` and a plain `rsync`. Undefined without a source and a destination. */
export function parseTransfer({ program, words }: Command): Transfer | undefined {
  const { has, value, values, operands } = parseOptions(words, {
    valued: VALUED[program] ?? TARGETING,
  });
  const [folder] = values('-t', '--target-directory');
  const destination = folder ?? operands.at(-1);
  const sources = folder ? operands : operands.slice(0, -1);
  if (!destination || sources.length === 0) return undefined;

  const intoFolder = folder !== undefined || sources.length > 1 || destination.text.endsWith('/');
  return {
    sources,
    destination,
    keepsExisting:
      has('-n', '--no-clobber', '--ignore-existing', '--dry-run') ||
      value('--update') === 'none' ||
      (program === 'ln' && !has('-f', '--force')),
    isCareful: has('-b', '--backup', '-i', '--interactive'),
    arrival: (source, isFolder) =>
      (isFolder || intoFolder) && !has('-T', '--no-target-directory')
        ? `${destination.text}/${baseName(source.text)}`
        : destination.text,
  };
}
