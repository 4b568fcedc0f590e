import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readText, writeAtomic } from '../files';
import { hookTable } from '../install/entries';
import { besideModule, pluginFiles } from '../install/in-process';
import type { Recipe } from '../recipe';
import { manifestOf } from './manifest';

/** Makes the built package in the current folder a Claude Code plugin too. A module gets its own, in `dist/in-process`. */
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

  const [hook, module] = [readText('dist/hook.cjs'), readText('dist/module.js')];
  if (hook === undefined || module === undefined) return;
  const manifest = {
    ...plugin,
    hooks: hookTable(besideModule(recipe), '${CLAUDE_PLUGIN_ROOT}/hook.cjs'),
  };
  for (const [file, text] of Object.entries(pluginFiles(manifest, hook, module)))
    writeAtomic(resolve('dist/in-process', file), text);
}
