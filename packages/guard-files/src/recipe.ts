import {
  ask,
  defineRecipe,
  deny,
  on,
  SHELL_TOOLS,
  type Answer,
  type ToolEvent,
} from '@hookbelt/core';
import type { Access, Context, Objection } from './access';
import { config, limitRepository, type Config } from './config';
import { touchesNoFile } from './glance';
import { createJudge, judgeAll, strictest } from './judge';
import { absolutePath } from './spellings';

const TOOLS = ['Read', 'Write', 'Edit', 'NotebookEdit', 'Grep', ...SHELL_TOOLS] as const;
const REASONS_SHOWN = 5;

export default defineRecipe<Config>({
  name: 'guard-files',
  description: 'Protects secrets, lockfiles and generated files from the agent',
  failure: 'block',
  config,
  limitRepository,
  hooks: [
    on('PreToolUse', { tools: TOOLS }, async (event, context) =>
      answer(await checkCall(event, context)),
    ),
    on('PreSkillShellCommand', {}, async ({ tool_input, tool_name, cwd }, context) =>
      answer(await checkCommand(tool_input.command, tool_name, cwd, context)),
    ),
  ],
});

async function checkCall(
  event: ToolEvent<'PreToolUse', (typeof TOOLS)[number]>,
  context: Context,
): Promise<Objection[]> {
  const check = (kind: Access['kind'], written: string): Promise<Objection[]> =>
    judgeAll(
      [{ kind, path: absolutePath(written, event.cwd, context.home) }],
      createJudge(context),
    );

  switch (event.tool_name) {
    case 'Read':
      return check('read', event.tool_input.file_path);
    case 'Write':
    case 'Edit':
      return check('write', event.tool_input.file_path);
    case 'NotebookEdit':
      return check('write', event.tool_input.notebook_path);
    case 'Grep': {
      const { checkGrep } = await import('./search/grep-tool');
      return checkGrep(event.tool_input, event.cwd, context);
    }
    default:
      return checkCommand(event.tool_input.command, event.tool_name, event.cwd, context);
  }
}

async function checkCommand(
  line: string | undefined,
  tool: string,
  cwd: string,
  context: Context,
): Promise<Objection[]> {
  if (!line || (tool !== 'PowerShell' && touchesNoFile(line))) return [];
  // Loaded late, so that the file tools do not pay for the shell parser.
  const { checkLine } = await import('./shell/check-line');
  return checkLine(line, { cwd, isPowerShell: tool === 'PowerShell' }, context);
}

function answer(objections: readonly Objection[]): Answer<'ask' | 'deny'> | undefined {
  const level = strictest(objections)?.level;
  if (!level) return undefined;
  const reasons = [...new Set(objections.filter((o) => o.level === level).map((o) => o.reason))];
  const more =
    reasons.length > REASONS_SHOWN ? [`And ${reasons.length - REASONS_SHOWN} more.`] : [];
  const text = `guard-files: ${[...reasons.slice(0, REASONS_SHOWN), ...more].join('\n')}`;
  return level === 'deny' ? deny(text) : ask(text);
}
