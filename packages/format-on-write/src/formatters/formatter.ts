import type { Env } from '@hookbelt/core';
import type { FormatterName } from '../config';
import type { Sign } from './signs';

/** One file, and where it stands. */
export interface Subject {
  file: string;
  /** The file's folder and those above it, within its repository. */
  folders: string[];
  /** The folder that holds the formatter's config, or else the repository's root. */
  cwd: string;
}

export interface Command {
  /** Program names to look for, the preferred one first. */
  programs: readonly string[];
  args: (subject: Subject) => string[];
  /**
   * `stdout`: it gets the text on stdin and prints the result, or nothing for an ignored file.
   * `file`: it rewrites the file. That is for tools which apply their ignore rules no other way.
   */
  output: 'stdout' | 'file';
  /** For a tool that looks for its config from its working folder. */
  runsBesideFile?: boolean;
  /** Globs from `cwd` that the tool should ignore but would not. */
  ignores?: (subject: Subject) => string[];
  env?: Env;
}

export interface Formatter extends Command {
  name: FormatterName;
  /** The file names that it can format. */
  files: RegExp;
  /** Its config. The nearest one picks the formatter. */
  config?: Sign;
  /** A weaker sign, such as a dependency, which counts where no config applies. */
  hint?: Sign;
  /** Set where the language has this one formatter, which then needs no sign. */
  standardFor?: string;
  /** The weakest sign, for files that nothing else claims. It counts only if the tool is installed. */
  lastResort?: Sign;
}
