import type { Hook, Recipe } from '../recipe';

export interface HookEntry {
  type: 'command';
  command: 'node';
  args: [string];
  timeout: number;
  if?: string;
  onFailure?: 'block';
}

export interface HookGroup {
  matcher?: string;
  hooks: HookEntry[];
}

/** The `hooks` object of a settings file or a plugin, by event. */
export type HookTable = Record<string, HookGroup[]>;

/** The entries that wire a recipe's hooks to a script. */
export function hookTable(recipe: Recipe, script: string): HookTable {
  const table: HookTable = {};
  for (const hook of recipe.hooks.filter(({ install }) => install !== false)) {
    const matcher = hook.tools?.join('|') ?? hook.matcher;
    (table[hook.event] ??= []).push({
      ...(matcher && { matcher }),
      hooks: [entryFor(recipe, hook, script)],
    });
  }
  return table;
}

function entryFor(recipe: Recipe, hook: Hook<unknown>, script: string): HookEntry {
  return {
    type: 'command',
    command: 'node',
    args: [script],
    timeout: hook.timeout,
    ...(hook.if && { if: hook.if }),
    ...(recipe.failure === 'block' && { onFailure: 'block' }),
  };
}
