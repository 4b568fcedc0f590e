// The person's own pauses: one file in the state folder, which is absent most of the time.
import { rmSync } from 'node:fs';
import { sep } from 'node:path';
import { readState, stateRoot, writeState, type Env } from '@hookbelt/system';

const VERSION = 1;
export const LONGEST_PAUSE_MS = 24 * 3_600_000;

export interface Pause {
  /** Without one, every recipe but those that keep records. */
  recipe?: string;
  /** A real path. Without one, every project. */
  project?: string;
  /** In epoch milliseconds. */
  until: number;
}

const fileIn = (root: string): string => `${root}${sep}pauses.json`;

/** The pauses in force. A damaged file pauses nothing, and nor does a time that is too far off. */
export function readPauses(env: Env, root = stateRoot(env)): Pause[] {
  const [stored, now] = [readState(fileIn(root), VERSION), Date.now()];
  const pauses = Array.isArray(stored) ? (stored as Pause[]) : [];
  return pauses.filter(({ until }) => until > now && until <= now + LONGEST_PAUSE_MS);
}

export function writePauses(env: Env, pauses: readonly Pause[]): void {
  const file = fileIn(stateRoot(env));
  if (pauses.length > 0) writeState(file, VERSION, pauses);
  else rmSync(file, { force: true });
}

export const appliesIn = ({ project }: Pause, realProjectDir: string): boolean =>
  project === undefined || project === realProjectDir;

/** Such as "guard-bash is paused for another 30 min". */
export function describePause({ recipe, project, until }: Pause, now = Date.now()): string {
  const minutes = Math.ceil((until - now) / 60_000);
  const left = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    minutes % 60 > 0 && `${minutes % 60} min`,
  ];
  const where = project === undefined ? ' in every project' : '';
  return `${recipe ?? 'Hookbelt'} is paused${where} for another ${left.filter(Boolean).join(' ')}`;
}
