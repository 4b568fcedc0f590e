import { defineRecipe, on, type HookDeclaration } from '@hookbelt/core';
import { onTurnEnd } from '@hookbelt/core/work';
import type * as Commands from './commands';
import { config, type Config } from './config';
import { atPrompt, atStart, atStop } from './turns';
import { isOfNoConcern } from './verbs';

/** Loaded late, so that neither a prompt nor a `git log` pays for the shell parser. */
const commands = (): Promise<typeof Commands> => import('./commands');

const skip = ({ tool_input }: { tool_input: { command: string } }): boolean =>
  isOfNoConcern(tool_input.command);

/** With `if`, the client starts no process for a command without git. */
function aroundGit(tool: Commands.ShellTool): HookDeclaration<Config>[] {
  const options = { tools: [tool], if: `${tool}(git *)`, skip, timeout: 20 };
  return [
    on('PreToolUse', options, async (event, context) =>
      (await commands()).beforeCommand(event, context),
    ),
    on('PostToolUse', options, async (event, context) =>
      (await commands()).afterCommand(event, context),
    ),
    on('PostToolUseFailure', options, async (event, context) =>
      (await commands()).afterCommand(event, context),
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
