import { defineRecipe, on, type HookDeclaration } from '@hookbelt/core';
import { onTurnEnd } from '@hookbelt/core/work';
import type * as Commands from './commands';
import { config, type Config } from './config';
import { atPrompt, atStart, atStop } from './turns';

/** Loaded late, so that a prompt does not pay for the shell parser. */
const commands = (): Promise<typeof Commands> => import('./commands');

/** With `if`, the client starts no process for a command without git. */
function aroundGit(tool: Commands.ShellTool): HookDeclaration<Config>[] {
  const options = { tools: [tool], if: `${tool}(git *)`, timeout: 20 };
  return [
    on('PreToolUse', options, async (...call) => (await commands()).beforeCommand(...call)),
    on('PostToolUse', options, async (...call) => (await commands()).afterCommand(...call)),
    on('PostToolUseFailure', options, async (...call) => (await commands()).afterCommand(...call)),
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
