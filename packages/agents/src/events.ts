import type { Call, CallKind, FinishedCall } from './calls';

export const AGENT_NAMES = ['claude', 'codex', 'copilot', 'gemini', 'opencode', 'cursor'] as const;

export type AgentName = (typeof AGENT_NAMES)[number];

/** What every neutral event has. */
export interface EventBase {
  agent: AgentName;
  conversation: string;
  /** Stays the same from a prompt to the end of its turn, where the client says so. */
  turn?: string;
  subagent?: { id: string; type?: string };
  /** Follows the agent's `cd`. */
  cwd: string;
  permissionMode?: string;
  /** `headless`: a scripted run that nobody watches. `other`: an editor, an app, or not told. */
  surface: 'terminal' | 'headless' | 'other';
  /**
   * When the tools of some calls started, after any wait for permission, in epoch milliseconds by id.
   * It holds those that the client has recorded.
   */
  callStarts?: (calls: readonly { id: string; subagent?: string }[]) => Map<string, number>;
  /** The client's own event. */
  raw: unknown;
}

/** An error that ended a turn, such as a rate limit. */
export interface TurnFailure {
  /** The client's name for it. */
  error: string;
  /** In words that are never the agent's or a server's. */
  reason: string;
  details?: string;
  lastMessage?: string;
}

/**
 * How earlier calls of this conversation ended, by id, as far as the client has kept a record.
 * `ran` is false unless the tool surely started. `endedAt` is in epoch milliseconds.
 * `refusal` is the reason, where a hook, a rule or a host kept the tool from running.
 * `wasAsked` is set if it waited for the person's permission. `wasStale` is as in a call's result.
 * Unless `waits` is false, it waits a moment for the client to record the last of them.
 */
export type EarlierCalls = (
  calls: readonly { id: string; subagent?: string }[],
  options?: { waits: boolean },
) => Map<
  string,
  { ran: boolean; endedAt: number; refusal?: string; wasAsked?: boolean; wasStale?: boolean }
>;

interface NeutralFields {
  /** A conversation starts, or goes on with less memory. */
  start: {
    source: 'startup' | 'resume' | 'clear' | 'compact' | 'fork';
    /** True if the client does not itself tell the model the branch and the changed files. */
    lacksGitStatus?: boolean;
  };
  /** `isWakeUp`: the client sent it by itself, because background work ended. */
  prompt: { text: string; isWakeUp: boolean; earlierCalls?: EarlierCalls };
  beforeCall: {
    call: Call;
    /** Whether the model wrote an earlier call in the same reply, and so has not read its result. */
    isSameReply(earlierCallId: string): boolean;
    earlierCalls?: EarlierCalls;
  };
  /** A call may be reported twice. The first report is the more exact. */
  afterCalls: {
    calls: FinishedCall[];
    /** False while further calls from the same reply may follow. */
    endsBatch: boolean;
    /** The real paths of the files that `change` calls did change. */
    editedFiles(): string[];
    earlierCalls?: EarlierCalls;
  };
  /** The agent wants to end its turn. */
  stop: {
    /** Whether a hook has already sent it back in this turn. */
    wasSentBack: boolean;
    lastMessage?: string;
    /** Whether subagents are still at work, and will wake it. */
    hasDelegatedWork: boolean;
    /** Whether a tool may have run since a time, in epoch milliseconds. */
    mayHaveCalledSince(time: number): boolean;
    /** Where the client keeps a record: gives a test of whether a tool may have been running at a time. */
    callTimes?(): (time: number) => boolean;
    earlierCalls?: EarlierCalls;
  };
  failure: TurnFailure;
  /** The client shows a notification. */
  attention: {
    /** What it needs from the person. */
    need: 'permission' | 'input' | 'prompt' | 'none';
    /** The client's name for this kind of notification. */
    code: string;
    /** The tool that wants permission. */
    tool?: string;
    /** Its text, where that is more than the client's stock sentence. It may quote the agent. */
    details?: string;
  };
  /** The person cut the turn short. `wasDeclined`: by saying no to a call. */
  interrupt: { wasDeclined: boolean };
  /** A conversation ends. */
  end: { lastFailure(): (TurnFailure & { time: number }) | undefined; earlierCalls?: EarlierCalls };
}

export type NeutralName = keyof NeutralFields;

export const NEUTRAL_NAMES: readonly NeutralName[] = [
  'start',
  'prompt',
  'beforeCall',
  'afterCalls',
  'stop',
  'failure',
  'attention',
  'interrupt',
  'end',
];

/** An event in terms that hold for every client. */
export type NeutralEvent<Name extends NeutralName = NeutralName> = Name extends NeutralName
  ? EventBase & NeutralFields[Name] & { name: Name }
  : never;

export type CallEvent<Kind extends CallKind> = NeutralEvent<'beforeCall'> & { call: Call<Kind> };

/** Neutral names start in lower case, and Claude Code's own in upper case. */
export const isNeutralName = (name: string): name is NeutralName => name.charAt(0) >= 'a';
