import { defineRecipe, on, type Answer, type HookContext } from '@hookbelt/core';
import {
  announceAs,
  beginTurn,
  callsOf,
  CHECKING_SECONDS,
  EDIT_TOOLS,
  isEdit,
  noteBatch,
  workAs,
  type CallsEvent,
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
    on('PostToolBatch', { timeout: 600 }, afterCalls),
    on(
      'PostToolUse',
      { tools: [...EDIT_TOOLS, 'Bash', 'PowerShell'], timeout: 600, install: false },
      afterCalls,
    ),
    on('Stop', { timeout: CHECKING_SECONDS }, async (event, context) => {
      if (!isActive(context)) return undefined;
      const { atStop } = await import('./at-stop');
      return workAs('checker', event, context, () => atStop(event, context));
    }),
  ],
});

async function afterCalls(
  event: CallsEvent,
  context: HookContext<Config>,
): Promise<Answer<'context' | 'message'>[]> {
  if (!isActive(context)) return [];
  const edited = noteBatch(event, context);
  const isWanted = Object.values(context.config.checks).some(({ when }) => when === 'edit');
  if (!isWanted || !callsOf(event).some(isEdit)) return [];
  return (await import('./after-edits')).afterEdits(edited, event, context);
}

/** A check may change files, so a dry run starts none. */
function isActive({ config: { checks }, dryRun }: HookContext<Config>): boolean {
  return !dryRun && Object.values(checks).some(({ when }) => when !== 'never');
}
