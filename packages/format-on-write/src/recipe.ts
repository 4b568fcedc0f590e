import { attempt, defineRecipe, on, type Answer, type HookContext } from '@hookbelt/core';
import {
  announceAs,
  beginTurn,
  callsOf,
  EDIT_TOOLS,
  editedFiles,
  isEdit,
  noteBatch,
  type CallsEvent,
} from '@hookbelt/core/work';
import { config, type Config } from './config';

export default defineRecipe({
  name: 'format-on-write',
  description: "Formats edited files with the project's own formatter",
  failure: 'continue',
  config,
  hooks: [
    on('UserPromptSubmit', { timeout: 20 }, (event, context) => {
      if (context.dryRun) return undefined;
      announceAs('rewriter', event, context);
      beginTurn(event, context);
      return undefined;
    }),
    // Not PostToolUse, which runs between two edits of a batch and makes the second one fail.
    on('PostToolBatch', { timeout: 120 }, afterCalls),
    on(
      'PostToolUse',
      { tools: [...EDIT_TOOLS, 'Bash', 'PowerShell'], timeout: 60, install: false },
      afterCalls,
    ),
    on('Stop', { timeout: 300 }, async (event, context) =>
      context.dryRun ? undefined : (await import('./handlers')).atStop(event, context),
    ),
  ],
});

async function afterCalls(
  event: CallsEvent,
  context: HookContext<Config>,
): Promise<Answer<'context' | 'message'>[]> {
  // Edits are formatted even where no state can be kept.
  const noted = context.dryRun ? undefined : attempt(() => noteBatch(event, context));
  if (!callsOf(event).some(isEdit)) return [];
  const { afterEdits } = await import('./handlers');
  return afterEdits(noted ?? editedFiles(event, context.home), event, context);
}
