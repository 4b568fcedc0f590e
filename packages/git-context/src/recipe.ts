import { defineRecipe, on, type HookDeclaration } from '@hookbelt/core';
import { onTurnEnd } from '@hookbelt/core/work';
import type * as Commands from './commands';
import { config, type Config } from './config';
import { atPrompt, atStart, atStop } from './turns';
import { isOfNoConcern } from './verbs';

/** Loaded late, so that neither a prompt nor a `git log` pays for the shell parser. */
async function commandsFor({
  tool_input,
}: {
  tool_input: { command: string };
}): Promise<typeof Commands | undefined> {
  return isOfNoConcern(tool_input.command) ? undefined : import('./commands');
}

/** With `if`, the client starts no process for a command without git. */
function aroundGit(tool: Commands.ShellTool): HookDeclaration<Config>[] {
  const options = { tools: [tool], if: `${tool}(git *)`, timeout: 20 };
  return [
    on('PreToolUse', options, async (event, context) =>
      (await commandsFor(event))?.beforeCommand(event, context),
    ),
    on('PostToolUse', options, async (event, context) =>
      (await commandsFor(event))?.afterCommand(event, context),
    ),
    on('PostToolUseFailure', options, async (event, context) =>
      (await commandsFor(event))?.afterCommand(event, context),
    ),
  ];
}

export default defineRecipe<Config>({
  name: 'git-context',
  description: "Keeps the agent's picture of git true",
  failure: 'continue',
  config,
  hooks: [
    on('SessionStart', {}, atStart),
    on('UserPromptSubmit', {}, atPrompt),
    ...aroundGit('Bash'),
    ...aroundGit('PowerShell'),
    onTurnEnd({ timeout: 10 }, atStop),
  ],
});
