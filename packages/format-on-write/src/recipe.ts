import { defineRecipe, on, type NeutralEvent } from '@hookbelt/core';
import { interruptHook, recordHooks, WRITING_CALLS } from '@hookbelt/worktree';
import { config, type Config } from './config';
import { recoverInterrupted } from './interrupted';

export default defineRecipe({
  name: 'format-on-write',
  description: "Formats edited files with the project's own formatter",
  failure: 'continue',
  phase: 'rewrite',
  config,
  hooks: [
    ...recordHooks<Config>(),
    interruptHook<Config>(),
    on('prompt', {}, recoverInterrupted),
    on('beforeCall', WRITING_CALLS, recoverInterrupted),
    on(
      'afterCalls',
      { timeout: 120, skip: (event) => !endsBatchOfEdits(event) },
      async (event, context) => (await import('./handlers')).afterEdits(event, context),
    ),
    on('stop', { timeout: 300 }, async (event, context) =>
      context.dryRun ? undefined : (await import('./handlers')).atStop(event, context),
    ),
    on('stop', { timeout: 60, phase: 'report', unlessSentBack: true }, async (event, context) =>
      context.dryRun ? undefined : (await import('./handlers')).afterChecks(event, context),
    ),
  ],
});

/** Formatting in the middle of a batch would make its next edit to that file fail. */
function endsBatchOfEdits({ endsBatch, calls }: NeutralEvent<'afterCalls'>): boolean {
  return endsBatch && calls.some(({ kind }) => kind === 'change');
}
