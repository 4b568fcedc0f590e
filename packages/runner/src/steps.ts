import {
  isNeutralName,
  message,
  type Answer,
  type HookEvent,
  type NeutralEvent,
} from '@hookbelt/agents';
import { contextIn } from './context';
import { isNews, type Exchange } from './exchange';
import { noteRun } from './last-run';
import { isGuard, PROTOCOL, type GivenAnswer, type Hook, type Phase, type Recipe } from './recipe';
import { answersIn } from './reply';

/** One hook's part in one event. */
export interface Step {
  phase: Phase;
  /** In seconds. */
  timeout: number;
  unlessSentBack?: boolean;
  keepsRecords?: boolean;
  run: (deadline: number, answers: readonly GivenAnswer[]) => Promise<Answer[]>;
}

/** A recipe as the runner sees it, whether it runs in this thread or in another. */
export interface Member {
  name: string;
  isGuard: boolean;
  /** Throws if the recipe cannot be loaded. */
  steps(exchange: Exchange): Step[] | Promise<Step[]>;
  /** Ends whatever it still has running. */
  close?(): void;
}

export function memberOf(recipe: Recipe): Member {
  return {
    name: recipe.name,
    isGuard: isGuard(recipe),
    steps: (exchange) => stepsOf(recipe, exchange),
  };
}

export async function stepsOf(recipe: Recipe, exchange: Exchange): Promise<Step[]> {
  const { protocol = 1 } = recipe;
  if (protocol > PROTOCOL.current || protocol < PROTOCOL.oldest) {
    const side = protocol > PROTOCOL.current ? 'new' : 'old';
    throw new Error(
      `it is too ${side} for this Hookbelt. Run \`${exchange.invocation.command} update\``,
    );
  }

  const steps: Step[] = [];
  for (const hook of recipe.hooks.filter(({ event }) => exchange.names.includes(event))) {
    if (hook.install === false && !exchange.invocation.isHandWired) continue;
    // One entry serves many hooks, so each hook's own filter is tested here.
    const events = isNeutralName(hook.event)
      ? neutralEventsFor(hook, exchange)
      : await clientEventsFor(hook, exchange);
    for (const event of events) steps.push(...stepOf(recipe, hook, event, exchange));
  }
  return steps;
}

function stepOf(
  recipe: Recipe,
  hook: Hook<unknown>,
  event: HookEvent | NeutralEvent,
  exchange: Exchange,
): Step[] {
  const flaw = (isGuard(recipe) || hook.tools || hook.kinds) && exchange.flaw;
  if (!flaw && hook.skip?.(event)) return [];
  const { timeout, unlessSentBack } = hook;
  const phase = hook.phase ?? recipe.phase ?? (isGuard(recipe) ? 'guard' : 'check');
  const run: Step['run'] = async (deadline, answers) => {
    if (flaw) throw new Error(flaw);
    if (hook.if) {
      const { meetsCondition } = await import('./condition');
      if (!(await meetsCondition(hook.if, event, exchange))) return [];
    }
    return runHandler(recipe, hook, event, exchange, { deadline, answers });
  };
  return [{ phase, timeout, unlessSentBack, keepsRecords: recipe.keepsRecords, run }];
}

function neutralEventsFor({ kinds }: Hook<unknown>, { neutral }: Exchange): NeutralEvent[] {
  if (!neutral) return [];
  const isOtherKind = 'call' in neutral && kinds?.includes(neutral.call.kind) === false;
  return isOtherKind ? [] : [neutral];
}

async function clientEventsFor(hook: Hook<unknown>, exchange: Exchange): Promise<HookEvent[]> {
  const named = exchange.hookEvents.filter((event) => event.hook_event_name === hook.event);
  if (!(hook.tools ?? hook.matcher)) return named;
  const { isMatched } = await import('./matching');
  return named.filter((event) => isMatched(hook, event));
}

async function runHandler(
  recipe: Recipe,
  hook: Hook<unknown>,
  event: HookEvent | NeutralEvent,
  exchange: Exchange,
  timing: { deadline: number; answers: readonly GivenAnswer[] },
): Promise<Answer[]> {
  const { once, dryRun, shared, history, projectDir, sessionOf } = exchange;
  const { env, command, isHandWired, isResident } = exchange.invocation;
  const context = await once(`context ${recipe.name}`, () => {
    if (!dryRun) noteRun(exchange.stateRoot, recipe.name, projectDir());
    return contextIn(recipe, projectDir(), env, exchange);
  });

  const session = sessionOf(recipe.name);
  const reply = await hook.handle(event, {
    ...context,
    ...timing,
    session,
    shared,
    history,
    once,
    command,
    dryRun,
    isHandWired,
    isResident,
  });
  const problems = context.configProblems.filter((problem) => isNews(exchange, problem));
  return [
    ...answersIn(reply, hook.event),
    ...problems.map((problem) => message(`Hookbelt config: ${problem}`)),
  ];
}
