import { defineRecipe, on, type Answer, type HookContext, type NeutralEvent } from '@hookbelt/core';
import {
  DEFAULT_LIMITS,
  keepsPoints,
  onlyReads,
  recordHooks,
  WRITING_CALLS,
} from '@hookbelt/worktree';
import { config, type Config } from './config';

const TIMEOUT = 20;

export default defineRecipe({
  name: 'checkpoint',
  description: 'Saves uncommitted work before every call, so that any command can be undone',
  failure: 'continue',
  config,
  // A repository must not be able to shrink what protects the person's work, or fill their disk.
  userOnly: Object.keys(DEFAULT_LIMITS),
  hooks: [
    on('prompt', { phase: 'guard' }, prepare),
    // Where checkpoint is added in the middle of a turn, a call is the first that it hears of.
    on('beforeCall', { ...WRITING_CALLS, phase: 'guard' }, (event, context) =>
      keepsPoints(context).read() ? undefined : prepare(event, context),
    ),
    ...recordHooks<Config>(),
    on('prompt', { timeout: TIMEOUT }, save),
    on('beforeCall', { ...WRITING_CALLS, timeout: TIMEOUT }, save),
    // Before any recipe rewrites a file, so that a point holds the call's work alone.
    on('afterCalls', { timeout: TIMEOUT, skip: onlyReads, phase: 'guard' }, save),
    on('stop', { timeout: TIMEOUT }, async (event, context) =>
      context.dryRun ? undefined : (await import('./save')).atStop(event, context),
    ),
  ],
});

async function prepare(_: NeutralEvent, context: HookContext<Config>): Promise<undefined> {
  if (!context.dryRun) (await import('./save')).prepareRecord(context);
}

async function save(
  event: NeutralEvent,
  context: HookContext<Config>,
): Promise<Answer<'context' | 'message' | 'note'>[]> {
  if (context.dryRun || context.answers.some(({ kind }) => kind === 'deny')) return [];
  return (await import('./save')).savePoint(event, context);
}
