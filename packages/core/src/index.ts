export { defineRecipe, on } from './recipe';
export type {
  Handler,
  Hook,
  HookContext,
  HookDeclaration,
  HookOptions,
  Recipe,
  RecipeContext,
  RecipeDeclaration,
  Reply,
} from './recipe';
export {
  ask,
  block,
  context,
  deny,
  message,
  stop,
  terminalSequence,
  updatedInput,
} from './protocol/answers';
export type { Answer, AnswerEvents, AnswerFor } from './protocol/answers';
export { TOOL_EVENTS } from './protocol/events';
export type {
  BackgroundTask,
  BaseEvent,
  BatchCall,
  EventFields,
  EventName,
  HookEvent,
  ToolEvent,
  ToolEventName,
} from './protocol/events';
export { TEXT_LIMIT, type HookOutput } from './protocol/output';
export { SHELL_TOOLS, type ToolInput, type ToolInputs } from './protocol/tools';

export { loadContext } from './run/context';
export { runHook } from './run/run-hook';

export { configFiles, type Scope } from './config/files';
export { loadConfig } from './config/load';
export type { Schema } from './config/schema';
export { lastRun } from './state/last-run';
export { removeOlderThan, type Session, type Slot } from './state/session';
export {
  appendState,
  fileNameFor,
  makeStateDir,
  openStateFile,
  readState,
  writeState,
} from './state/store';

export { runChild, type ChildOptions, type ChildResult } from './child';
export { disk } from './disk';
export { readText, realPath, writeAtomic } from './files';
export { askGit, type GitOptions } from './git';
export { statusRecords, type StatusRecord } from './git-status';
export { pathMatcher, type GlobBase } from './globs';
export { lockfileCommand } from './lockfiles';
export { isHookbeltFile } from './own-files';
export { ancestors, findRepository, homeDir, isInside, stateRoot, userClaudeDir } from './places';
export { readTail } from './read-tail';
export { isSecretFile, isSecretOnDisk } from './secret-files';
export { count, listNames, oneLine, printable, truncate } from './text';
export { attempt, errorCode, errorMessage, isRecord, shortHash, type Env } from './values';
