import { resolve, sep } from 'node:path';
import { claude } from '@hookbelt/agents';
import { findProject, homeDir, stateRoot, type Env } from '@hookbelt/system';
import { loadConfig } from './config/load';
import type { Exchange } from './exchange';
import { createOnce } from './once';
import type { Recipe, RecipeContext } from './recipe';

/** Finds the project, config and state folder that apply to a command typed in a folder. */
export function loadContext<Config>(
  recipe: Recipe<Config>,
  cwd: string,
  env: Env,
): Promise<RecipeContext<Config>> {
  const projectDir = findProject(resolve(claude.startDir(env) ?? cwd), env);
  return contextIn(recipe, projectDir, env, { once: createOnce(), stateRoot: stateRoot(env) });
}

export async function contextIn<Config>(
  recipe: Recipe<Config>,
  projectDir: string,
  env: Env,
  shared: Pick<Exchange, 'once' | 'stateRoot'>,
): Promise<RecipeContext<Config>> {
  const { config, problems } = await loadConfig(recipe, projectDir, env, shared.once);
  return {
    config,
    configProblems: problems,
    env,
    home: homeDir(env),
    projectDir,
    stateDir: shared.stateRoot + sep + recipe.name,
  };
}
