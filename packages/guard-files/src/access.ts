import type { HookContext } from '@hookbelt/core';
import type { Config } from './config';

/** One thing that a call would do to one file. */
export interface Access {
  /** `read` puts contents into the conversation. `replace` copies or moves another file here. */
  kind: 'read' | 'write' | 'replace' | 'remove';
  /** Absolute, but otherwise as written: a `..` after a symlink matters. */
  path: string;
  /** True where today's disk does not tell whether the file will be there. */
  mayExist?: boolean;
}

export interface Objection {
  level: 'ask' | 'deny';
  reason: string;
}

/** An objection, with the file that it is about. */
export type FileObjection = Objection & { path: string };

export type Context = HookContext<Config>;
