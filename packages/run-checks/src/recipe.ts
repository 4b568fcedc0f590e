import { defineRecipe, on, type HookContext } from '@hookbelt/core';
import {
  announceAs,
  beginTurn,
  callsOf,
  CHECKING_SECONDS,
  isEdit,
  noteBatch,
  workAs,
} from '@hookbelt/core/work';
import { config, type Config } from './config';
import { turnOf } from './memory';

export default defineRecipe({
  name: 'run-checks',
  description: 'Runs lint, build and tests, and hands failures back to the agent',
  failure: 'continue',
  config,
  hooks: [
    on('UserPromptSubmit', { timeout: 20 }, (event, context) => {
      if (!isActive(context)) return undefined;
      announceAs('checker', event, context);
      if (beginTurn(event, context)) turnOf(context).clear();
      return undefined;
    }),
    on('PostToolBatch', { timeout: 600 }, async (event, context) => {
      if (!isActive(context)) return undefined;
      const edited = noteBatch(event, context);
      const isWanted = Object.values(context.config.checks).some(({ when }) => when === 'edit');
      if (!isWanted || !callsOf(event).some(isEdit)) return undefined;
      return (await import('./after-edits')).afterEdits(edited, event, context);
    }),
    on('Stop', { timeout: CHECKING_SECONDS }, async (event, context) => {
      if (!isActive(context)) return undefined;
      const { atStop } = await import('./at-stop');
      return workAs('checker', event, context, () => atStop(event, context));
    }),
  ],
});

/** A check may change files, so a dry run starts none. */
function isActive({ config: { checks }, dryRun }: HookContext<Config>): boolean {
  return !dryRun && Object.values(checks).some(({ when }) => when !== 'never');
}
