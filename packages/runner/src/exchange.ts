import { resolve } from 'node:path';
import { loadAgent, detectAgent, type Agent, type AgentName, type Decoded } from '@hookbelt/agents';
import { findProject, openSession, stateRoot, type Env, type Session } from '@hookbelt/system';
import { digestOf, readHistory, type HistoryEntry } from './history';
import { createOnce, type Once } from './once';

/** How soon a client hands a send-back to the model, with time for the other scope's checks. */
const SEND_BACK_MS = 600_000;

/** One event as it arrives. It is plain data, so that a worker thread can be given it. */
export interface Invocation {
  agent: AgentName;
  stdin: string;
  env: Env;
  /** Tells apart the processes that get one event, such as the project's and the user's. */
  origin: string;
  /** What a person types to run Hookbelt's commands. */
  command: string;
  /** True for one recipe that is run directly, and not as part of a belt. */
  isHandWired: boolean;
  /** True in a process that goes on to answer later events. */
  isResident?: boolean;
}

/** What all hooks of one event share. */
export interface Exchange extends Decoded {
  invocation: Invocation;
  agent: Agent;
  /** What a hook may call this event: its neutral name, and Claude Code's own. */
  names: (string | undefined)[];
  dryRun: boolean;
  once: Once;
  stateRoot: string;
  shared: Session;
  sessionOf: (recipeName: string) => Session;
  projectDir: () => string;
  history: () => HistoryEntry[];
}

/** Throws a one-line cause if the event cannot be read. */
export async function openExchange(invocation: Invocation): Promise<Exchange> {
  const { stdin, env, isHandWired } = invocation;
  const agent = await loadAgent(detectAgent(invocation.agent, stdin, env));
  const root = stateRoot(env);
  const isOwnReason = (callId: string, text: string): boolean =>
    history().some(({ call, digest }) => call === callId && digest === digestOf(text));
  const wasAsked = (callId: string): boolean =>
    history().some(({ call, kind }) => call === callId && kind === 'ask');
  const isOwnSendBack = (conversation: string, prompt: string): boolean =>
    readHistory(openSession(root, 'hookbelt', conversation)).some(
      ({ kind, digest, time }) =>
        kind === 'block' && digest === digestOf(prompt) && Date.now() - time < SEND_BACK_MS,
    );
  const decoded = agent.decode(stdin, { env, isHandWired, isOwnReason, wasAsked, isOwnSendBack });

  const once = createOnce();
  const sessionOf = (name: string): Session =>
    once(`session ${name}`, () => openSession(root, name, decoded.base.conversation));
  const shared = sessionOf('hookbelt');
  const history = (): HistoryEntry[] => once('history', () => readHistory(shared));
  const projectDir = (): string =>
    once('project', () => findProject(resolve(agent.startDir(env) ?? decoded.base.cwd), env));

  const dryRun = env.HOOKBELT_DRY_RUN === '1';
  return {
    ...decoded,
    invocation,
    agent,
    names: [decoded.neutral?.name, ...decoded.hookEvents.map((event) => event.hook_event_name)],
    dryRun,
    once,
    stateRoot: root,
    shared,
    sessionOf,
    projectDir,
    history,
  };
}

/** True the first time that a conversation names a key. A dry run remembers only within its event. */
export function isNews({ dryRun, once, shared }: Exchange, key: string): boolean {
  const told = once('told', () => new Set<string>());
  if (told.has(key)) return false;
  told.add(key);
  return dryRun || shared.firstTime(key);
}
