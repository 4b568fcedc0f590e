import type { Analysis, Command, Host, Remote, Stream, Word } from '../types';
import type { State } from './state';

/** What one analysis gathers. */
export interface Run extends Analysis {
  /** Local files that the line has written, by path. */
  files: Map<string, Stream>;
  /** Folders that the line has made. */
  folders: Set<string>;
  /** True once a command may have removed a file that the host still sees. */
  mayHaveRemoved: boolean;
  /** Syntax nodes visited so far. */
  steps: number;
}

/** What a piece of syntax takes from all that encloses it. */
export interface Frame {
  run: Run;
  /** Undefined on another machine. */
  host?: Host;
  remote?: Remote;
  parent?: Command;
  stdin?: Stream;
  /** True where something reads stdout. */
  isCaptured: boolean;
  /** True where stdout is sent to another descriptor, as in `>&2`. */
  isDiverted?: boolean;
  /** True in a pipeline or the background. */
  isForked: boolean;
  /** True in a condition, where `set -e` does not apply. */
  isTested: boolean;
  unreachable: boolean;
  depth: number;
  /** The functions and scripts under way. */
  calls: readonly string[];
  /** The innermost function's `local` names. */
  locals?: Set<string>;
}

/** A command about to run, with the ways to run more from it. */
export interface Call {
  command: Command;
  /** The program and its arguments. */
  argv: readonly Word[];
  state: State;
  /** The frame for whatever it starts. */
  frame: Frame;
  /** Runs another command on its behalf. */
  start: (argv: readonly Word[], state?: State, frame?: Partial<Frame>) => State[];
  /** Runs shell text on its behalf, in the given shell. */
  interpret: (text: string, state?: State, frame?: Partial<Frame>) => State[];
}

/** Models one program. Undefined means that this call is an ordinary command after all. */
export type Model = (call: Call) => State[] | undefined;

export function addProblem({ problems }: Run, problem: string): void {
  if (!problems.includes(problem)) problems.push(problem);
}

const DEPTH_LIMIT = 120;
const STEP_LIMIT = 50_000;

/** Counts a step. Past a limit it notes the problem, and the caller must go no further. */
export function isPastLimits({ run, depth }: Frame): boolean {
  if (depth <= DEPTH_LIMIT && ++run.steps <= STEP_LIMIT) return false;
  addProblem(run, depth > DEPTH_LIMIT ? 'it nests too deeply' : 'it is too long to follow');
  return true;
}
