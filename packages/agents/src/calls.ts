/** A tool call in terms that hold for every client. */
export type Call<Kind extends CallKind = CallKind> = Kind extends CallKind
  ? CallBase & { kind: Kind } & CallFields[Kind]
  : never;

export type CallKind = keyof CallFields;

export const CALL_KINDS: readonly CallKind[] = [
  'shell',
  'read',
  'search',
  'change',
  'mcp',
  'other',
];

interface CallBase {
  /** The same before and after the call. */
  id: string;
  /** The client's name for the tool, and the input that it sent. */
  tool: string;
  input: unknown;
  /** Where relative paths start. */
  cwd: string;
}

interface CallFields {
  shell: {
    command: string;
    dialect: 'bash' | 'powershell';
    /** Whether it goes on after the call has returned. */
    background: boolean;
    /** The skill whose text holds the command. */
    skill?: string;
  };
  read: { path: string };
  search: {
    pattern: string;
    path?: string;
    /** Where it searches besides `path`, in a client that takes several. */
    otherPaths?: string[];
    glob?: string;
    fileType?: string;
    /** False when only names or counts come back. */
    showsContent: boolean;
    ignoresCase: boolean;
    isMultiline: boolean;
    /** How many lines come with each match. */
    linesBefore: number;
    linesAfter: number;
  };
  change: { changes: FileChange[] };
  mcp: { server: string; name: string };
  other: { mayWrite: boolean };
}

/** Paths are as the model wrote them: perhaps relative, perhaps with `~`. */
export type FileChange =
  | { action: 'write'; path: string; content: string }
  | { action: 'edit'; path: string; edits: { before: string; after: string }[]; movedTo?: string }
  | { action: 'delete'; path: string };

export interface CallResult {
  outcome: 'succeeded' | 'failed' | 'refused';
  reason?: string;
  exitCode?: number;
  /** True for a command that ran, but whose exit code the client did not tell. */
  isUnconfirmed?: boolean;
  /** For a refusal: what became of the question that the person was to be asked. */
  question?: 'declined' | 'unanswered';
  /** The tool's own time, where the client tells it. */
  durationMs?: number;
  /** Otherwise when it ended, in epoch milliseconds, if that is known. */
  endedAt?: number;
  /** For an edit: whether its file had changed since the agent last read it. */
  wasStale?: boolean;
  /** Whether it was left running. */
  background?: boolean;
  output?: unknown;
}

/** `result` is a function because the client's transcript may have to be read for it. */
export type FinishedCall = Call & { result(): CallResult };

/** Whether a call may change files that it does not name. */
export const mayWriteAnywhere = (call: Call): boolean =>
  call.kind === 'shell' || call.kind === 'mcp' || (call.kind === 'other' && call.mayWrite);
