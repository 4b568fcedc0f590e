import type { Schema } from './config/schema';
import type { Answer, AnswerFor } from './protocol/answers';
import type { EventName, HookEvent, ToolEvent, ToolEventName } from './protocol/events';
import type { Session } from './state/session';
import type { Env } from './values';

/** What a recipe knows, in a hook or in one of its own commands. */
export interface RecipeContext<Config> {
  config: Config;
  /** Mistakes in the config files. What they touch was left out of `config`. */
  configProblems: string[];
  env: Env;
  home: string;
  /** The project, whose config applies. For git state, use the event's `cwd`. */
  projectDir: string;
  /** The recipe's own folder for lasting state. It may not exist yet. */
  stateDir: string;
}

export interface HookContext<Config> extends RecipeContext<Config> {
  /** What this recipe remembers about this conversation. */
  session: Session;
  /** When all work must be over, in epoch milliseconds: a little before the entry's timeout. */
  deadline: number;
  /** Set by `HOOKBELT_DRY_RUN=1`: answer as usual, but send, record and change nothing. */
  dryRun: boolean;
}

/** Nothing, one answer or several. Nothing is the normal answer. */
export type Reply<Allowed> = Allowed | undefined | readonly (Allowed | undefined)[];

export type Handler<Event, Allowed, Config> = (
  event: Event,
  context: HookContext<Config>,
) => Reply<Allowed> | Promise<Reply<Allowed>>;

export interface HookOptions<Event = never> {
  /** In seconds. The default is 10. */
  timeout?: number;
  /** The entry's raw matcher: exact names such as `startup|clear`, or a regular expression. */
  matcher?: string;
  /**
   * A permission rule such as `Bash(git *)`, which saves a process start. Never for a guard. Only
   * the client tests it, so the handler may still get calls that it does not match.
   */
  if?: string;
  /** True for an event with nothing to do, which is then spared the config and the state folder. */
  skip?(event: Event): boolean;
  /** False for a hook that answers when wired by hand, but gets no settings entry. */
  install?: boolean;
}

export interface Hook<Config> extends HookOptions<HookEvent> {
  event: EventName;
  tools?: readonly string[];
  timeout: number;
  handle(event: HookEvent, context: HookContext<Config>): Reply<Answer> | Promise<Reply<Answer>>;
}

export interface Recipe<Config = unknown> {
  name: string;
  description: string;
  /** What a failure does: a guard blocks the call, and any other recipe lets it continue. */
  failure: 'block' | 'continue';
  /** True for a recipe that suits the user's own settings better than a team's. */
  personal?: boolean;
  /** Any Standard Schema, such as valibot's. It must accept `{}`. */
  config?: Schema<Config>;
  /** Config keys that only the user's file may set, such as network destinations. */
  userOnly?: readonly string[];
  /**
   * Takes back what a repository's files may not change. It gets the config from all files and
   * from the user's alone, and calls `refuse` to tell the person what was ignored.
   */
  limitRepository?(
    merged: Config,
    user: Config,
    refuse: (key: string, why: string) => void,
  ): Config;
  hooks: readonly Hook<Config>[];
}

/** What `on` gives. As a function, it makes TypeScript settle `Config` before it types the handler. */
export type HookDeclaration<Config> = () => Hook<Config>;

export interface RecipeDeclaration<Config> extends Omit<Recipe<Config>, 'hooks'> {
  hooks: readonly HookDeclaration<Config>[];
}

/** Declares a recipe. Its settings entries, commands and config docs all come from this. */
export function defineRecipe<Config = Record<string, never>>(
  declaration: RecipeDeclaration<Config>,
): Recipe<Config> {
  return { ...declaration, hooks: declaration.hooks.map((declared) => declared()) };
}

/** Handles an event for the named tools, with `tool_input` typed to match. */
export function on<Name extends ToolEventName, const Tool extends string, Config>(
  event: Name,
  options: HookOptions<ToolEvent<Name, Tool>> & { tools: readonly Tool[] },
  handle: Handler<ToolEvent<Name, Tool>, AnswerFor<Name>, Config>,
): HookDeclaration<Config>;
/** Handles an event. */
export function on<Name extends EventName, Config>(
  event: Name,
  options: HookOptions<HookEvent<Name>>,
  handle: Handler<HookEvent<Name>, AnswerFor<Name>, Config>,
): HookDeclaration<Config>;
export function on<Config>(
  event: EventName,
  options: HookOptions,
  handle: Handler<never, Answer, Config>,
): HookDeclaration<Config> {
  return () => ({ timeout: 10, ...options, event, handle });
}
