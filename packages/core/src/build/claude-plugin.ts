import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeAtomic } from '../files';
import { hookTable } from '../install/entries';
import type { Recipe } from '../recipe';
import { manifestOf } from './manifest';

/** Makes the built package in the current folder a Claude Code plugin too. */
export async function writePluginManifest(): Promise<void> {
  // The query gets past Node's module cache when tsup watches.
  const index = `${pathToFileURL(resolve('dist/index.js')).href}?${Date.now()}`;
  const { default: recipe } = (await import(index)) as { default?: Recipe };
  if (!recipe) throw new Error('src/index.ts must have the recipe as its default export.');

  const { version, author, license, keywords, homepage } = manifestOf('.');
  const plugin = {
    name: recipe.name,
    description: recipe.description,
    version,
    author: typeof author === 'string' ? { name: author } : author,
    license,
    keywords,
    homepage,
    hooks: hookTable(recipe, '${CLAUDE_PLUGIN_ROOT}/dist/hook.cjs'),
  };
  writeAtomic(resolve('.claude-plugin/plugin.json'), `${JSON.stringify(plugin, null, 2)}\n`);
}
