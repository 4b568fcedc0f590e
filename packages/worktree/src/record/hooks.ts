import { mayWriteAnywhere, type Call, type NeutralEvent } from '@hookbelt/agents';
import { on, type HookContext, type HookDeclaration } from '@hookbelt/runner';
import { isReadOnly } from '@hookbelt/shell/plain';
import { ifAccessible, type Slot } from '@hookbelt/system';
import { noteEnds, noteStart } from './journal';

export type Context = HookContext<unknown>;

const TIMEOUT = 20;

/** Whether some recipe takes a snapshot around this event's call. */
const watchingOf = ({ once }: Context): { isOn?: boolean } => once('record hooks', () => ({}));

/** False for a call that is known only to read. */
export function mayWrite(call: Call): boolean {
  if (call.kind === 'shell') return !isReadOnly(call.command, call.dialect);
  return call.kind === 'change' || mayWriteAnywhere(call);
}

/** Whether an event is about calls that only read, which cost the record nothing. */
export function onlyReads(event: NeutralEvent): boolean {
  if (event.name === 'beforeCall') return !mayWrite(event.call);
  return event.name === 'afterCalls' && !event.calls.some(mayWrite);
}

/** A hook's options for hearing only of calls that may write. */
export const WRITING_CALLS = { skip: onlyReads, kinds: ['shell', 'change', 'mcp'] } as const;

/** Set for a conversation in which some recipe hears of every call. */
export const followsCalls = ({ shared }: Context): Slot<boolean> => shared.slot('follows-calls');

/** Set for a conversation in which every call that may write is at least noted in the journal. */
export const keepsJournal = ({ shared }: Context): Slot<boolean> => shared.slot('keeps-journal');

/** Set for a conversation in which every call has a point, which needs a snapshot of all files. */
export const keepsPoints = ({ shared }: Context): Slot<boolean> => shared.slot('keeps-points');

/** When the client last showed that a call was waiting for permission. */
export const askedAtOf = ({ shared }: Context): Slot<number> => shared.slot('asked-at');

const isRefused = ({ answers }: Context): boolean => answers.some(({ kind }) => kind === 'deny');

const updater =
  <Config>(isWanted: (context: HookContext<Config>) => boolean) =>
  async (event: NeutralEvent, context: HookContext<Config>): Promise<undefined> => {
    if (context.dryRun || isRefused(context) || !isWanted(context)) return;
    watchingOf(context).isOn = true;
    await (await import('./update')).updateRecord(event, context);
  };

/**
 * The hooks that keep the record of who changed what. A recipe that reads the record puts them
 * first among its own. However many recipes do, an event takes one snapshot. They never answer,
 * and never fail. `isWanted` is false where the recipe's config leaves it nothing to do.
 */
export function recordHooks<Config>(
  isWanted: (context: HookContext<Config>) => boolean = () => true,
): HookDeclaration<Config>[] {
  const keep = updater(isWanted);
  return [
    on('prompt', { timeout: TIMEOUT, phase: 'guard' }, (event, context) => {
      // Calls that only read are skipped, so the record could not tell that calls are reported.
      if (!context.isHandWired && !context.dryRun && isWanted(context))
        ifAccessible(() => followsCalls(context).write(true));
      return keep(event, context);
    }),
    // After the guards, so that a refused call costs nothing.
    on('beforeCall', { ...WRITING_CALLS, timeout: TIMEOUT, phase: 'check' }, keep),
    on('afterCalls', { timeout: TIMEOUT, skip: onlyReads, phase: 'guard' }, keep),
    on('attention', { skip: ({ need }) => need !== 'permission' }, (_, context) => {
      if (!context.dryRun) ifAccessible(() => askedAtOf(context).write(Date.now()));
      return undefined;
    }),
  ];
}

/**
 * Beside `recordHooks`: credits the agent with what its call had written when the person interrupted
 * it, since the end of that batch is never reported. A call that was declined wrote nothing.
 */
export const interruptHook = <Config>(
  isWanted: (context: HookContext<Config>) => boolean = () => true,
): HookDeclaration<Config> =>
  on(
    'interrupt',
    { timeout: TIMEOUT, phase: 'guard', skip: ({ wasDeclined }) => wasDeclined },
    updater(isWanted),
  );

/**
 * For a recipe that only counts a turn's changes, and must cost a call nothing. Unless another recipe
 * hears of calls, the count takes in what the person saved meanwhile, so decide nothing by it.
 */
export function turnHooks<Config>(
  isWanted: (context: HookContext<Config>) => boolean = () => true,
): HookDeclaration<Config>[] {
  return [
    on('prompt', { timeout: TIMEOUT, phase: 'guard' }, updater(isWanted)),
    endOfTurn(isWanted),
  ];
}

const endOfTurn = <Config>(
  isWanted: (context: HookContext<Config>) => boolean,
): HookDeclaration<Config> =>
  on('stop', { timeout: TIMEOUT, phase: 'report' }, async (event, context: HookContext<Config>) => {
    if (isWanted(context)) await (await import('./turn')).turnChanges(event, context);
    return undefined;
  });

/**
 * `recordHooks` for a recipe that must start no git around a call. Beside a recipe that has the full
 * hooks, these add nothing. They run before commands and edits, or with `hearsEnds`, before commands
 * and after calls and turns: whichever adds no process to the recipe's own.
 */
export function journalHooks<Config>({ hearsEnds = false } = {}): HookDeclaration<Config>[] {
  const options = { phase: 'report', skip: onlyReads } as const;
  return [
    on('prompt', { timeout: TIMEOUT, phase: 'guard' }, (event, context) => {
      if (!context.dryRun) ifAccessible(() => keepsJournal(context).write(true));
      return updater<Config>(() => true)(event, context);
    }),
    on('beforeCall', { ...options, kinds: hearsEnds ? ['shell'] : ['shell', 'change'] }, journal),
    ...(hearsEnds ? [on('afterCalls', options, journal), endOfTurn<Config>(() => true)] : []),
  ];
}

async function journal(
  event: NeutralEvent<'beforeCall' | 'afterCalls'>,
  context: Context,
): Promise<undefined> {
  // The full hooks may run in another process, as when they are installed in another scope.
  if (context.dryRun || watchingOf(context).isOn || followsCalls(context).read()) return;
  if (event.name === 'afterCalls') {
    noteEnds(event, context);
    return;
  }
  const { call } = event;
  // Once files are stashed, their times no longer tell whose they were.
  const stashes =
    call.kind === 'shell' &&
    call.command.includes('stash') &&
    /\bgit\b[^\n;&|]{0,200}\sstash\b/.test(call.command);
  if (stashes && !isRefused(context)) await (await import('./update')).updateRecord(event, context);
  noteStart(event, isRefused(context), context);
}
