import { stateRoot } from '../places';
import { message, type Answer } from '../protocol/answers';
import type { HookEvent } from '../protocol/events';
import { toOutput } from '../protocol/output';
import { checkToolInput, parseEvent } from '../protocol/parse-event';
import type { Hook, Recipe } from '../recipe';
import { noteRun } from '../state/last-run';
import { openSession, type Session } from '../state/session';
import { oneLine, truncate } from '../text';
import { errorMessage, type Env } from '../values';
import { claimEvent } from './claim';
import { loadContext } from './context';

/** Room for the process to start and to answer, inside the entry's timeout. */
const DEADLINE_MARGIN_MS = 1500;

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
  let session: Session | undefined;
  let response: HookResponse;

  try {
    const event = parseEvent(stdin, env.CLAUDE_PROJECT_DIR || '.');
    session = openSession(stateRoot(env), recipe.name, event.session_id);
    const output = toOutput(
      event.hook_event_name,
      await runHooks(recipe, event, session, invocation),
    );
    response = { exitCode: 0, stdout: output ? `${JSON.stringify(output)}\n` : '', stderr: '' };
  } catch (error) {
    response = failureResponse(recipe, error, session);
  }

  if (env.HOOKBELT_DEBUG === '1') {
    const { logExchange } = await import('./debug-log');
    logExchange(recipe.name, invocation, response, Date.now() - started);
  }
  return response;
}

/** A guard blocks. Any other recipe lets the agent go on, and tells the person once. */
export function failureResponse(recipe: Recipe, error: unknown, session?: Session): HookResponse {
  const cause = truncate(oneLine(errorMessage(error)), 1000);
  if (recipe.failure === 'block') {
    return {
      exitCode: 2,
      stdout: '',
      stderr: `${recipe.name} could not judge this call, so it is blocked: ${cause}\n`,
    };
  }
  const text = `${recipe.name} was skipped: ${cause}`;
  // Paths and numbers differ between two failures with one cause.
  const isNews = session?.firstTime(`failed ${cause.replace(/\S*[\d/\\]\S*/g, '')}`) ?? true;
  return {
    exitCode: 0,
    stdout: isNews ? `${JSON.stringify({ systemMessage: text })}\n` : '',
    stderr: `${text}\n`,
  };
}

async function runHooks(
  recipe: Recipe,
  event: HookEvent,
  session: Session,
  { stdin, env, hookFile }: Invocation,
): Promise<Answer[]> {
  const started = Date.now();
  const hooks = recipe.hooks.filter((hook) => wants(hook, event));
  if (hooks.length === 0) return [];

  const dryRun = env.HOOKBELT_DRY_RUN === '1';
  const isGuard = recipe.failure === 'block';
  if (isGuard || hooks.some((hook) => hook.tools)) checkToolInput(event);
  // Every copy of a guard judges, so that a weaker one cannot speak for a stricter one.
  if (!isGuard && !dryRun && !claimEvent(session, keyOf(event, stdin), hookFile)) return [];

  const context = await loadContext(recipe, event.cwd, env);
  if (!dryRun) noteRun(stateRoot(env), recipe.name, context.projectDir);

  const answers: Answer[] = [];
  for (const hook of hooks) {
    const deadline = started + Math.max(hook.timeout * 1000 - DEADLINE_MARGIN_MS, 500);
    const reply = await hook.handle(event, { ...context, session, deadline, dryRun });
    answers.push(...[reply].flat().filter((answer) => answer !== undefined));
  }
  for (const problem of context.configProblems) {
    if (dryRun || session.firstTime(problem)) answers.push(message(`Hookbelt config: ${problem}`));
  }
  return answers;
}

/** Matchers are tested here too, since hand-written settings may send more than was declared. */
function wants(hook: Hook<unknown>, event: HookEvent): boolean {
  if (hook.event !== event.hook_event_name) return false;
  if (!('tool_name' in event)) return true;
  if (hook.tools) return hook.tools.includes(event.tool_name);
  return !hook.matcher || hook.matcher === '*' || new RegExp(hook.matcher).test(event.tool_name);
}

function keyOf(event: HookEvent, stdin: string): string {
  return (
    event.hook_event_name + ('tool_use_id' in event ? event.tool_use_id : stdin.slice(0, 2000))
  );
}
