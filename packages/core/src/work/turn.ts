import { realPath } from '../files';
import { findRepository, isInside } from '../places';
import type { BaseEvent } from '../protocol/events';
import type { HookContext } from '../recipe';
import type { Slot } from '../state/session';
import { commandsIn, commandSpans, logActivity, takeActivity, type Activity } from './activity';
import { callsOf, editedFiles, type CallsEvent } from './edited-files';
import { editorOf, forgetOldEditors, noteEditor } from './last-editor';
import { changesSince, CLOCK_SLACK_MS, statOf, takeSnapshot } from './snapshot';
import type { Change, Snapshot } from './snapshot';

type Context = HookContext<unknown>;

export interface OtherChange extends Change {
  /** Whether it was last written while one of this conversation's commands may have run. */
  duringCommand: boolean;
}

/** What a conversation did to the files, by real path. */
export interface Work {
  /** By Write, Edit and NotebookEdit. */
  edited: string[];
  /** By anything else, deletions included. Looked for only if a command ran. */
  changed: OtherChange[];
  ranCommands: boolean;
}

const snapshotOf = ({ session }: Context): Slot<Snapshot> => session.slot('snapshot');

/** Call on every batch. It starts no child, and gives the files that the batch edited. */
export function noteBatch(event: CallsEvent, context: Context): string[] {
  const edited = editedFiles(event, context.home);
  const commands = commandsIn(callsOf(event));
  const { agent_id: agent, cwd } = event;
  logActivity(context.session, { time: Date.now(), agent, cwd, edited, commands });
  for (const file of edited) noteEditor(context.stateDir, file, event.session_id);
  return edited;
}

/**
 * Call on every prompt, so that what the person changed before it is not taken for the agent's.
 * An interrupted turn has no Stop, so its files are handed on to this one.
 */
export function beginTurn(event: BaseEvent, context: Context): void {
  const { edited, changed } = takeWork(event, context);
  const byCommands = changed.filter((one) => one.duringCommand && one.state === 'uncommitted');
  const left = [...edited, ...byCommands.map(({ file }) => file)];
  if (left.length > 0) handOn(left, event, context);
  forgetOldEditors(context.stateDir);
  settleFiles(event, context);
}

/** Makes files part of the next `takeWork`, for work that could not be done now. */
export function handOn(edited: string[], { cwd }: BaseEvent, { session }: Context): void {
  logActivity(session, { time: Date.now(), cwd, edited });
}

/** Takes the files as they are now for the starting point of later work. */
export function settleFiles({ cwd }: BaseEvent, context: Context): void {
  const [slot, { env, deadline }] = [snapshotOf(context), context];
  // If git runs out of time, an old snapshot must not stand in for this one.
  slot.clear();
  slot.write(takeSnapshot(rootsOf([cwd], context), { env, deadline }));
}

/** What was done since the last call. Follow it with `settleFiles`. */
export function takeWork(event: BaseEvent, context: Context): Work {
  const log = takeActivity(context.session);
  const edited = new Set(log.flatMap((activity) => activity.edited));
  const ranCommands = log.some(({ commands }) => commands);
  const changed = ranCommands ? otherChanges(log, event, context) : [];
  return {
    edited: [...edited],
    changed: changed.filter(({ file }) => !edited.has(file)),
    ranCommands,
  };
}

function otherChanges(log: Activity[], event: BaseEvent, context: Context): OtherChange[] {
  const snapshot = snapshotOf(context).read();
  if (!snapshot) return [];
  const { env, deadline, stateDir } = context;
  const roots = rootsOf([event.cwd, ...log.map(({ cwd }) => cwd)], context);
  const spans = commandSpans(log, snapshot.time);

  return changesSince(snapshot, roots, { env, deadline }).flatMap((change) => {
    const written = statOf(change.file)?.mtimeMs ?? Infinity;
    const editor = editorOf(stateDir, change.file, written, snapshot.time);
    if (editor !== undefined && editor !== event.session_id) return [];
    const duringCommand = spans.some(
      ([from, to]) => written >= from - CLOCK_SLACK_MS && written <= to + 1,
    );
    return { ...change, duringCommand };
  });
}

/** The project, and each repository or worktree that the agent stood in. */
function rootsOf(folders: string[], { projectDir, home }: Context): Set<string> {
  const project = realPath(projectDir);
  const roots = [project, ...new Set(folders)].flatMap(
    (folder) => findRepository(realPath(folder)) ?? (folder === project ? project : []),
  );
  // All that a machine's programs write below the home folder is not the agent's work.
  return new Set(roots.filter((root) => !isInside(root, realPath(home)) || findRepository(root)));
}
