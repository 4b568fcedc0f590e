/** The stored format. A release may add optional fields; any other change needs a new version. */
export const FORMAT_VERSION = 1;

export const OUTCOMES = ['succeeded', 'failed', 'refused'] as const;

/** What both kinds of record have, so that each makes sense alone in a log service. */
export interface RecordBase {
  version: typeof FORMAT_VERSION;
  /** ISO 8601, in UTC. */
  time: string;
  session_id: string;
  tool_use_id: string;
  tool: string;
  project: string;
  /** Set for a subagent's calls. */
  agent_id?: string;
  agent_type?: string;
}

export interface AttemptRecord extends RecordBase {
  type: 'attempt';
  cwd: string;
  permission_mode?: string;
  /** The skill whose inline command this is. */
  skill?: string;
  input: unknown;
}

/** How a call ended. */
export interface Ending {
  outcome: (typeof OUTCOMES)[number];
  reason?: string;
  exit_code?: number;
  duration_ms?: number;
  /** The call succeeded in starting work that went on in the background. */
  background?: true;
  output?: unknown;
}

export interface OutcomeRecord extends RecordBase, Ending {
  type: 'outcome';
}

export type LogRecord = AttemptRecord | OutcomeRecord;
