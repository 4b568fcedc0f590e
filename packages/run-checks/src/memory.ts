import type { HookContext, Slot } from '@hookbelt/core';

type Context = HookContext<unknown>;

/** One check in one folder. */
export interface Site {
  name: string;
  /** The project's root, or its counterpart in a worktree. */
  root: string;
  cwd: string;
}

/** What a check last saw in one folder. */
export interface History {
  /** Each file's fingerprint when the check last ran over it. */
  seen: Record<string, string>;
  /** The files that changed since it last passed. */
  unpassed: string[];
}

/** What lasts from one prompt to the next. */
export interface Turn {
  /** The checks whose last run in this turn failed. */
  failing: Site[];
  /** The files that the agent changed. */
  touched: string[];
  /** The state of those files each time that the agent was sent back. */
  sentBackOver: string[];
  /** Whether the latest Stop sent it back, so that the next one belongs to the same turn. */
  isSentBack?: boolean;
}

export const keyOf = ({ name, cwd }: Site): string => `${name} in ${cwd}`;

export const historyOf = (site: Site, { session }: Context): Slot<History> =>
  session.slot(keyOf(site));

export const turnOf = ({ session }: Context): Slot<Turn> => session.slot('turn');

export const readTurn = (context: Context): Turn =>
  turnOf(context).read() ?? { failing: [], touched: [], sentBackOver: [] };
