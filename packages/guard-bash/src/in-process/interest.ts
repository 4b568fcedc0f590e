import { isKnown, UNKNOWN, type Command } from '@hookbelt/shell';
import { parse } from 'jsonc-parser';
import * as v from 'valibot';
import { isMcp } from '../call';
import { config as configSchema, type Config } from '../config';
import { passesAtAGlance } from '../glance';
import { linesOf } from '../lines';
import { rulesFor } from '../policy/policy';
import { readLine, type Line } from '../read';
import { needsInspection } from '../screen';
import type { ToolCall } from './engine';

const fileSchema = v.object({ 'guard-bash': v.optional(configSchema, {}) });

/**
 * A config under which the rules are interested in all that any of these files asks for. Which
 * file wins is the hook's business. Undefined if a file has a mistake.
 */
export function widestConfig(texts: readonly string[]): Config | undefined {
  const results = texts.map((text) =>
    v.safeParse(fileSchema, parse(text.replace(/^\uFEFF/, '')) ?? {}),
  );
  const configs = results.flatMap((result) =>
    result.success ? [result.output['guard-bash']] : [],
  );
  if (configs.length < texts.length) return undefined;
  return {
    ...v.parse(configSchema, {}),
    custom: configs.flatMap(({ custom }) => custom),
    protectedBranches: configs.flatMap(({ protectedBranches }) => protectedBranches),
    mcp: configs.flatMap(({ mcp }) => mcp),
  };
}

/** Whether a call passes at a glance, which does not depend on its folder. */
export function isPlain({ tool, ...input }: ToolCall, config: Config): boolean {
  return passesAtAGlance({ tool_name: tool, tool_input: input, cwd: '' }, config);
}

/** Whether the command hook might have something to say to a call. */
export function isOfInterest(
  { tool, ...input }: ToolCall,
  config: Config,
  cwd: string,
  home: string | undefined,
): boolean {
  const call = { tool_name: tool, tool_input: input, cwd };
  if (passesAtAGlance(call, config)) return false;
  const lines = linesOf(call, config);
  const isMalformed =
    lines.length === 0 && !isMcp(call) && (tool !== 'Monitor' || 'command' in input);
  return isMalformed || lines.some((line) => interests(line, config, cwd, home));
}

function interests(
  { text, dialect }: Line,
  config: Config,
  cwd: string,
  home: string | undefined,
): boolean {
  // A module may read only the variables that its source names. So any word of the line is taken
  // for a variable of unknown value, and the hook is asked wherever one may have been used.
  const names = (text.match(/\w+/g) ?? []).filter((name) => name !== 'IFS');
  const env = {
    ...Object.fromEntries(names.map((name) => [name, UNKNOWN])),
    HOME: home ?? UNKNOWN,
  };
  const analysis = readLine(text, dialect, { cwd, env });
  const mayUseOne = /\$\{?[a-z_]|%\w+%/i.test(text);
  return (
    needsInspection(analysis, rulesFor(config)) ||
    (mayUseOne && analysis.commands.some(hasUnknownInput))
  );
}

function hasUnknownInput({ args, env, stdin }: Command): boolean {
  return ![...args, ...Object.values(env), stdin?.text() ?? ''].every(isKnown);
}
