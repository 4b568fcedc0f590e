import type { HookResponse } from '@hookbelt/agents';
import type { Launch } from '../launch';
import type { Stamps } from './stamps';

/** What a launcher hands to the resident server. */
export interface Launcher {
  file: string;
  /** Reads the manifests and finds the code anew. With no `root`, the code is out of reach. */
  find(): Launch & { root?: string };
  /** What it has already read from stdin. */
  unread: string;
}

/** One event for a worker. */
export interface Job {
  stdin: string;
  /** Where the client would have started a command hook. */
  cwd?: string;
}

/** Follows the answer before a call, if nothing but a log will hear of its end. */
export interface OnlyLogged {
  type: 'only logged';
  calls: string[];
  /** It holds for as long as these stay as they are. */
  manifests: Stamps;
}

/** `declined`: the worker's code or manifest is out of date, or some of the belt's is missing. */
export type WorkerReport =
  | { type: 'ready' }
  | { type: 'answered'; response: HookResponse; isLast: boolean }
  | { type: 'declined' }
  | OnlyLogged;
