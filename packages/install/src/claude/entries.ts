import { join } from 'node:path';
import {
  claudeEntries,
  forCopilot,
  tryCatch,
  type Entry,
  type Subscription,
} from '@hookbelt/agents';
import { PERSONAL_VARIABLE, subscriptionsOf, type Recipe } from '@hookbelt/runner';
import { isRecord } from '@hookbelt/system';
import type { Target } from '../target';
import { isNewerEvent } from './newer-events';
import { isResidentEntry, type ResidentEntry } from './resident';

export interface HookEntry {
  type: 'command';
  command: 'node';
  args: string[];
  timeout: number;
  if?: string;
  onFailure?: 'block';
  bash?: string;
  powershell?: string;
}

export interface HookGroup {
  matcher?: string;
  hooks: (HookEntry | ResidentEntry)[];
}

/** The `hooks` object of a settings file or a plugin, by event. */
export type HookTable = Record<string, HookGroup[]>;

/** What `recipeOfEntry` gives for an entry that serves a whole belt. */
export const BELT = 'hookbelt';

const PROJECT_LAUNCHER = '${CLAUDE_PROJECT_DIR}/.claude/hooks/hookbelt/launcher';

/** Moving a repository outdates the personal launcher's full path. From the root, it is still here. */
const AFTER_A_MOVE =
  ' or, if the repository has moved, `node .git/hookbelt/launcher update --local` in its root';

/** Every belt hears of a conversation's start, to say what is wrong or paused. */
const START: Subscription = { event: 'start', timeout: 5, isGuard: false };

/** The time to unpack the archive. */
const SPARE_SECONDS = 5;
/** At these events a project's process also runs the user's recipes, so that phases keep their order. */
const SPARE_SECONDS_AT: Record<string, number> = { Stop: 600, PostToolBatch: 600 };

/** Whose a settings entry is: the belt's, or one recipe's that an earlier release installed alone. */
export function recipeOfEntry(entry: unknown): string | undefined {
  if (isResidentEntry(entry)) return BELT;
  const args: unknown[] = isRecord(entry) && Array.isArray(entry.args) ? entry.args : [];
  if (args[0] === '-e' && /hookbelt[\\/]launcher$/.test(String(args[2]))) return BELT;
  return /(?:^|[\\/])hooks[\\/]hookbelt[\\/]([^\\/]+)\.cjs$/.exec(String(args[0]))?.[1];
}

/** The events, matchers and timeouts that some recipes need. */
export const entriesFor = (recipes: readonly Recipe[]): Entry[] =>
  claudeEntries([START, ...subscriptionsOf(recipes)]);

/**
 * A scope's entries. The project's and the personal ones have the same `args`, so the client runs
 * them as one. An old client rejects a file for one unknown event, so none is ever committed.
 */
export function settingsTable(
  recipes: readonly Recipe[],
  { scope, beltDir }: Pick<Target, 'scope' | 'beltDir'>,
  knowsNewerEvents: boolean,
): HookTable {
  const entries = entriesFor(recipes).filter(
    ({ event }) => !isNewerEvent(event) || (knowsNewerEvents && scope !== 'project'),
  );
  return toTable(entries, (entry) => {
    if (scope === 'user') {
      const args = launch(join(beltDir, 'launcher'), entry);
      return { args, timeout: entry.timeout + SPARE_SECONDS };
    }
    return {
      args: launch(PROJECT_LAUNCHER, entry),
      timeout: entry.timeout + (SPARE_SECONDS_AT[entry.event] ?? SPARE_SECONDS),
      ...forCopilot(entry, scope === 'local'),
    };
  });
}

export function pluginTable(recipes: readonly Recipe[], script: string): HookTable {
  const all = claudeEntries(subscriptionsOf(recipes));
  const entries = all.filter(({ event }) => !isNewerEvent(event));
  return toTable(entries, ({ timeout }) => ({ args: [script], timeout }));
}

/**
 * Node's arguments. Naming the launcher as a script would give a stack trace once a checkout removes
 * it. This code falls back to the personal launcher. With neither, it says what to run as a
 * conversation starts, and a guard's entry asks about every other command.
 */
function launch(launcher: string, { event, failsClosed }: Entry): string[] {
  const isProject = launcher === PROJECT_LAUNCHER;
  const argsWith = (lastResort: string, ...texts: string[]): string[] => {
    const personal = tryCatch(`require(process.env.${PERSONAL_VARIABLE}).hook()`, lastResort);
    const program = tryCatch('require(process.argv[1]).hook()', isProject ? personal : lastResort);
    return ['-e', program, launcher, ...texts];
  };
  const fix = isProject ? 'git restore .claude/hooks' : 'npx hookbelt update';
  const notice = `Hookbelt cannot run. Run \`${fix}\`${isProject ? AFTER_A_MOVE : ''}.`;
  if (event === 'SessionStart')
    return argsWith('console.log(process.argv[2])', JSON.stringify({ systemMessage: notice }));
  if (event !== 'PreToolUse' || !failsClosed) return argsWith('');

  // console.log puts the notice in place of %s. Apart, each makes a short line in the settings.
  const answer = {
    hookEventName: event,
    permissionDecision: 'ask',
    permissionDecisionReason: '%s',
  };
  const ask = `fs.readFileSync(0).includes('"${fix}"') || console.log(...process.argv.slice(2))`;
  return argsWith(ask, JSON.stringify({ hookSpecificOutput: answer }), notice);
}

function toTable(
  entries: readonly Entry[],
  describe: (entry: Entry) => Pick<HookEntry, 'args' | 'timeout'>,
): HookTable {
  const groups = entries.map((entry): [string, HookGroup[]] => {
    const hook: HookEntry = {
      type: 'command',
      command: 'node',
      ...describe(entry),
      ...(entry.if && { if: entry.if }),
      ...(entry.failsClosed && { onFailure: 'block' }),
    };
    return [entry.event, [{ ...(entry.matcher && { matcher: entry.matcher }), hooks: [hook] }]];
  });
  return Object.fromEntries(groups);
}

/** The arguments of the command entry that a scope's resident entry stands for. */
export function commandArgs({ scope, beltDir }: Target): string[] {
  const launcher = scope === 'user' ? join(beltDir, 'launcher') : PROJECT_LAUNCHER;
  return launch(launcher, { event: '', timeout: 0, failsClosed: false });
}
