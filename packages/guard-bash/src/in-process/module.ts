// The guard as a module inside the client, where there is no Node. It lets through what no rule is
// interested in, and gives everything else to the command hook. The client reads this source to
// see what it may do, so `$` and `on` must be used in place, with literal names.
import type { HookOutput } from '@hookbelt/core';
import { resolvePath } from '@hookbelt/shell';
import type { Config } from '../config';
import type { Decision, Engine, On, ToolCall } from './engine';
import { isOfInterest, isPlain, widestConfig } from './interest';

const HOOK_TIMEOUT_MS = 10_000;

interface Setting {
  root: string;
  home: string | undefined;
  configFiles: string[];
}

interface Look {
  setting: Setting;
  /** Of each config file, and empty where there is none. */
  texts: string[];
}

export function register(on: On): void {
  let seen: { last?: Look; config: Config | undefined } = { config: widestConfig([]) };

  on(
    'classic.PreToolUse',
    { tool: ['Bash', 'PowerShell', 'Monitor', /^mcp__/] },
    async ($, call, next) => {
      // Each wait for the client costs about a millisecond. So an everyday call goes on to the hooks
      // beneath while the config is checked for changes, and waits only once.
      const { last, config } = seen;
      const isEveryday = config !== undefined && isPlain(call, config);
      const [look, early, askedCwd] = await Promise.all([
        lookAround($, last),
        isEveryday ? next(call) : undefined,
        isEveryday ? undefined : $.session.cwd(),
      ]);

      // The hook sees each new config once, so that it can report the mistakes in it.
      const isNew = look.texts.join('') !== (last?.texts.join('') ?? '');
      seen = { last: look, config: isNew ? widestConfig(look.texts) : config };
      if (!isNew && early) return early;
      const cwd = askedCwd ?? (await $.session.cwd());
      if (!isNew && config && !isOfInterest(call, config, cwd, look.setting.home))
        return next(call);

      const decision = await askHook($, call, cwd, look.setting.root);
      if (decision.deny !== undefined) return decision;
      // The hooks beneath still get their say, and their refusal outranks a question.
      const beneath = early ?? (await next(call));
      return decision.ask === undefined || beneath.deny !== undefined ? beneath : decision;
    },
  ).catch((_, __, next) => ({
    deny: `guard-bash could not judge this call, so it is blocked: ${next.error.message ?? 'it took too long'}`,
  }));
}

/** Reads the config files while it asks for the root, and again in the rare case that this has moved. */
async function lookAround($: Engine, last: Look | undefined): Promise<Look> {
  const files = last?.setting.configFiles ?? [];
  const [root, ...texts] = await Promise.all([
    $.session.root(),
    ...files.map((file, index) => readIfThere($, file, Boolean(last?.texts[index]))),
  ]);
  return last?.setting.root === root
    ? { setting: last.setting, texts }
    : lookAround($, { setting: await findSetting($, root), texts: [] });
}

/** A read that fails is slower than asking first. */
async function readIfThere($: Engine, file: string, wasThere: boolean): Promise<string> {
  const isThere = wasThere || (await $.fs.exists(file).catch(() => false));
  return isThere ? $.fs.read(file).catch(() => '') : '';
}

async function findSetting($: Engine, root: string): Promise<Setting> {
  const [home, profile, moved] = await Promise.all([
    $.env.get('HOME'),
    $.env.get('USERPROFILE'),
    $.env.get('CLAUDE_CONFIG_DIR'),
  ]);
  // Started in a subfolder, the client's root lies below the project's config.
  let folder = resolvePath(root, '.');
  const folders = [folder];
  while (folder !== resolvePath(folder, '..') && !(await $.fs.exists(`${folder}/.git`))) {
    folder = resolvePath(folder, '..');
    if (folder !== home && (await $.fs.exists(`${folder}/.claude`))) folders.push(folder);
  }
  const projectFiles = folders.flatMap((one) => [
    `${one}/.claude/hookbelt.json`,
    `${one}/.claude/hookbelt.local.json`,
  ]);
  return {
    root,
    home,
    configFiles: [`${moved || `${profile ?? home ?? ''}/.claude`}/hookbelt.json`, ...projectFiles],
  };
}

async function askHook(
  $: Engine,
  { tool, tool_use_id, ...input }: ToolCall,
  cwd: string,
  root: string,
): Promise<Decision> {
  const event = {
    hook_event_name: 'PreToolUse',
    session_id: await $.session.id(),
    cwd,
    tool_name: tool,
    tool_input: input,
    tool_use_id,
  };
  const { exitCode, stdout, stderr } = await $.process.run(['node', `${$.plugin.root}/hook.cjs`], {
    stdin: JSON.stringify(event),
    env: { CLAUDE_PROJECT_DIR: root },
    timeoutMs: HOOK_TIMEOUT_MS,
  });
  if (exitCode === 2) return { deny: stderr.trim() };
  if (exitCode !== 0) throw new Error(`its hook ended with code ${exitCode}`);

  const { systemMessage, hookSpecificOutput: answer } = JSON.parse(stdout || '{}') as HookOutput;
  if (systemMessage) $.ui.log(systemMessage);
  return answer?.permissionDecision
    ? { [answer.permissionDecision]: answer.permissionDecisionReason }
    : {};
}
