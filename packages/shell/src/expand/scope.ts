import type { ParsedScript } from 'unbash';
import type { Spend } from '../limits';
import type { State } from '../run/state';
import type { GlobMatches, Host, Stream, Word } from '../types';

/** What expanding one command's words needs, and what it leaves behind. */
export interface Scope {
  /** `${X:=y}` and `$((i++))` replace it. */
  state: State;
  host: Host | undefined;
  globs: GlobMatches;
  spend: Spend;
  /** Runs a substitution, and gives its output. */
  substitute(script: ParsedScript | undefined): Stream;
  /** How the latest substitution ended. */
  status?: State['status'];
  /** Set when `${X:?}` or `set -u` would stop the shell here. */
  aborted?: boolean;
}

/** A part of a word, before splitting and globbing. */
export interface Piece extends Word {
  /** `quoted` stays as it is, `bare` may be a glob, and `expanded` is also split at spaces. */
  kind: 'quoted' | 'bare' | 'expanded';
  /** True where a new word starts, as between the items of `"$@"`. */
  startsWord?: boolean;
}
