import { basename, dirname, join, sep } from 'node:path';
import type { NeutralEvent } from '@hookbelt/agents';
import { realPath } from '@hookbelt/system';
import { statOf } from '../file-names';
import { isUncommitted, wouldList } from '../snapshot/snapshot';
import type { Context } from './hooks';
import { isAgentsRef } from './refs';
import { mayBePersons } from './unconfirmed';
import { updateInHalfTheTime } from './update';

/** `agent`: only this conversation's calls have changed it. `none`: nothing there is uncommitted. */
export type Owner = 'person' | 'agent' | 'none';

/** Whose work the files hold right now. Whatever is in doubt is the person's. */
export interface Owners {
  /** For a file, ignored ones too, or for all below a folder. A final symlink is not followed. */
  of(path: string): Owner;
  /** The real paths of all files that hold only the agent's work, and of all that hold the person's. */
  agentsFiles: string[];
  personsFiles: string[];
  /** Whether the agent made a local branch in this turn, with none of the person's work on it. */
  isAgentsBranch(name: string, cwd: string): boolean;
  /** The same for a stash, such as `stash@{0}`. */
  isAgentsStash(name: string, cwd: string): boolean;
}

const IN_DOUBT: Owners = {
  of: () => 'person',
  agentsFiles: [],
  personsFiles: [],
  isAgentsBranch: () => false,
  isAgentsStash: () => false,
};

/** Needs `recordHooks` among the recipe's hooks. It shares the event's one snapshot, and never throws. */
export async function workOwners(event: NeutralEvent, context: Context): Promise<Owners> {
  const update = await updateInHalfTheTime(event, context);
  if ('failure' in update) return IN_DOUBT;
  const { record, snapshot } = update;
  const dirty = Object.keys(snapshot.files).filter((path) => isUncommitted(snapshot.files[path]));
  const personsFiles = dirty.filter((path) => mayBePersons(record, snapshot, path));
  const agentsFiles = dirty.filter((path) => !mayBePersons(record, snapshot, path));
  const { env, deadline } = context;

  function of(given: string): Owner {
    const path = join(realPath(dirname(given)), basename(given));
    const isBelow = (file: string): boolean => file === path || file.startsWith(path + sep);
    if (personsFiles.some(isBelow)) return 'person';
    const isUnseen =
      !wouldList(snapshot, path) ||
      path.split(sep).includes('.git') ||
      // A repository's history may be all that there is of someone's work.
      Object.keys(snapshot.heads).some(isBelow) ||
      Object.entries(snapshot.skipped).some(([file, why]) => why === 'crowded' && isBelow(file));
    if (isUnseen && !(path in snapshot.files) && statOf(path)) return 'person';
    return agentsFiles.some(isBelow) ? 'agent' : 'none';
  }

  return {
    of,
    agentsFiles,
    personsFiles,
    isAgentsBranch: (name, cwd) => isAgentsRef(update, 'branch', name, { env, deadline, cwd }),
    isAgentsStash: (name, cwd) => isAgentsRef(update, 'stash', name, { env, deadline, cwd }),
  };
}
