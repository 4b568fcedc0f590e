import {
  defineRecipe,
  message,
  on,
  SHELL_TOOLS,
  type Answer,
  type HookContext,
} from '@hookbelt/core';
import { configSchema, type Config } from './config';
import { limitRepository } from './policy/limits';
import { linesOfMcpCall } from './policy/mcp';
import { rulesFor } from './policy/policy';
import { policyProblems } from './policy/problems';
import { lineOfCall, readLine, type Line } from './read';
import { needsInspection, shellEnv } from './screen';

export default defineRecipe<Config>({
  name: 'guard-bash',
  description: 'Stops shell commands that would destroy something',
  failure: 'block',
  config: configSchema,
  userOnly: ['undo'],
  limitRepository,
  hooks: [
    on(
      'PreToolUse',
      { tools: SHELL_TOOLS },
      ({ tool_name, tool_input: { command }, cwd }, context) =>
        guard(command === undefined ? [] : [lineOfCall(tool_name, command)], cwd, context),
    ),
    on('PreToolUse', { matcher: '^mcp__' }, ({ tool_name, tool_input, cwd }, context) =>
      guard(linesOfMcpCall(tool_name, tool_input, context.config), cwd, context),
    ),
    on('PreSkillShellCommand', {}, ({ tool_name, tool_input, cwd }, context) =>
      guard([lineOfCall(tool_name, tool_input.command)], cwd, context),
    ),
  ],
});

type Reply = (Answer<'deny' | 'ask' | 'message'> | undefined)[];

async function guard(
  lines: readonly Line[],
  cwd: string,
  context: HookContext<Config>,
): Promise<Reply> {
  const { config, env, session } = context;
  const rules = rulesFor(config);
  const reply: Reply = [];

  for (const line of lines) {
    if (!needsInspection(readLine(line.text, line.dialect, { cwd, env: shellEnv(env) }), rules))
      continue;
    const { decide } = await import('./decide');
    reply.push(await decide(line, cwd, context));
  }

  const hasPolicy = config.custom.length + Object.keys(config.rules).length > 0;
  if (
    hasPolicy &&
    (context.dryRun || session.firstTime(JSON.stringify([config.rules, config.custom])))
  ) {
    reply.push(
      ...policyProblems(config, cwd, env).map((problem) => message(`Hookbelt config: ${problem}`)),
    );
  }
  return reply;
}
