import { stateRoot } from '../places';
import { message, type Answer } from '../protocol/answers';
import type { HookEvent } from '../protocol/events';
import { matches } from '../protocol/matcher';
import { toOutput } from '../protocol/output';
import { checkToolInput, parseEvent } from '../protocol/parse-event';
import type { Hook, Recipe } from '../recipe';
import { noteRun } from '../state/last-run';
import { openSession, type Session } from '../state/session';
import type { Env } from '../values';
import { claimEvent } from './claim';
import { loadContext } from './context';
import { failureResponse } from './failure';

/** Room for the process to start and to answer, inside the entry's timeout. */
const DEADLINE_MARGIN_MS = 1500;
/** How long past its deadline a guard may take to say that time ran out. */
const GRACE_MS = 750;

export interface Invocation {
  stdin: string;
  env: Env;
  /** Tells apart the copies of a recipe that is installed in two scopes. */
  hookFile: string;
}

export interface HookResponse {
  exitCode: 0 | 2;
  stdout: string;
  stderr: string;
}

/** Answers one event. It never throws: a failure becomes what the recipe's `failure` says. */
export async function respond(recipe: Recipe, invocation: Invocation): Promise<HookResponse> {
  const started = Date.now();
  const { stdin, env } = invocation;
  let response: HookResponse;

  try {
    const event = parseEvent(stdin, env.CLAUDE_PROJECT_DIR || '.');
    const session = openSession(stateRoot(env), recipe.name, event.session_id);
    const output = toOutput(
      event.hook_event_name,
      await runHooks(recipe, event, session, invocation),
    );
    response = { exitCode: 0, stdout: output ? `${JSON.stringify(output)}\n` : '', stderr: '' };
  } catch (error) {
    response = failureResponse(recipe, error, invocation);
  }

  if (env.HOOKBELT_DEBUG === '1') {
    const { logExchange } = await import('./debug-log');
    logExchange(recipe.name, invocation, response, Date.now() - started);
  }
  return response;
}

async function runHooks(
  recipe: Recipe,
  event: HookEvent,
  session: Session,
  { stdin, env, hookFile }: Invocation,
): Promise<Answer[]> {
  const started = Date.now();
  const isGuard = recipe.failure === 'block';
  const matching = recipe.hooks.filter((hook) => wants(hook, event));
  if (matching.some((hook) => isGuard || hook.tools)) checkToolInput(event);
  const hooks = matching.filter((hook) => !hook.skip?.(event));
  if (hooks.length === 0) return [];

  const dryRun = env.HOOKBELT_DRY_RUN === '1';
  // Every copy of a guard judges, so that a weaker one cannot speak for a stricter one.
  if (!isGuard && !dryRun && !claimEvent(session, keyOf(event, stdin), hookFile)) return [];

  const context = await loadContext(recipe, event.cwd, env);
  if (!dryRun) noteRun(stateRoot(env), recipe.name, context.projectDir);

  const answers: Answer[] = [];
  for (const hook of hooks) {
    const deadline = started + Math.max(hook.timeout * 1000 - DEADLINE_MARGIN_MS, 500);
    const pending = hook.handle(event, { ...context, session, deadline, dryRun });
    const reply = await (isGuard ? inTime(pending, deadline + GRACE_MS) : pending);
    answers.push(...[reply].flat().flatMap((answer) => answer ?? []));
  }
  for (const problem of context.configProblems) {
    // Every recipe stumbles over a file that does not parse, and one of them says so.
    const shared = openSession(stateRoot(env), 'config', event.session_id);
    if (dryRun || shared.firstTime(problem)) answers.push(message(`Hookbelt config: ${problem}`));
  }
  return answers;
}

/** Matchers are tested here too, since hand-written settings may send more than was declared. */
function wants(hook: Hook<unknown>, event: HookEvent): boolean {
  if (hook.event !== event.hook_event_name) return false;
  if (hook.tools && 'tool_name' in event) return hook.tools.includes(event.tool_name);
  return matches(hook.matcher, event);
}

/** Clients without `onFailure` let a call through when its guard times out, so a guard ends itself. */
async function inTime<Value>(pending: Value | Promise<Value>, limit: number): Promise<Value> {
  if (!(pending instanceof Promise)) return pending;
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('it ran out of time'));
    let timer: NodeJS.Timeout | undefined;
    // Most answers come before the next tick, and the process ends without loading timers.
    process.nextTick(() => (timer = setTimeout(giveUp, Math.max(0, limit - Date.now())).unref()));
    void pending.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function keyOf(event: HookEvent, stdin: string): string {
  return (
    event.hook_event_name + ('tool_use_id' in event ? event.tool_use_id : stdin.slice(0, 2000))
  );
}
