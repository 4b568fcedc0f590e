import type { Hook, Recipe } from '../recipe';
import { scriptOf, type Target } from './target';

export interface HookEntry {
  type: 'command';
  command: 'node';
  args: [script: string, ...rest: string[]];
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

/** The entries that an install into a scope writes. */
export function installedTable(recipe: Recipe, target: Target): HookTable {
  // A project's entry and a local one run the same file. The flag lets the two runs tell each
  // other apart, so that only one acts. Every copy of a guard judges anyway.
  const flags = target.scope === 'local' && recipe.failure !== 'block' ? ['--local'] : [];
  return hookTable(recipe, scriptOf(target, recipe.name), ...flags);
}

/** The entries that wire a recipe's hooks to a script. */
export function hookTable(recipe: Recipe, ...args: HookEntry['args']): HookTable {
  const table: HookTable = {};
  for (const hook of recipe.hooks.filter(({ install }) => install !== false)) {
    const matcher = hook.tools?.join('|') ?? hook.matcher;
    (table[hook.event] ??= []).push({
      ...(matcher && { matcher }),
      hooks: [entryFor(recipe, hook, args)],
    });
  }
  return table;
}

function entryFor(recipe: Recipe, hook: Hook<unknown>, args: HookEntry['args']): HookEntry {
  return {
    type: 'command',
    command: 'node',
    args,
    timeout: hook.timeout,
    ...(hook.if && { if: hook.if }),
    ...(recipe.failure === 'block' && { onFailure: 'block' }),
  };
}
