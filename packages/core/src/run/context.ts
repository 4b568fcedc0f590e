import { join, resolve } from 'node:path';
import { loadConfig } from '../config/load';
import { findProject, homeDir, stateRoot } from '../places';
import type { Recipe, RecipeContext } from '../recipe';
import type { Env } from '../values';

/** Finds the project, config and state folder that apply in a folder. */
export async function loadContext<Config>(
  recipe: Recipe<Config>,
  cwd: string,
  env: Env,
): Promise<RecipeContext<Config>> {
  const projectDir = findProject(resolve(env.CLAUDE_PROJECT_DIR || cwd), env);
  const { config, problems } = await loadConfig(recipe, projectDir, env);
  return {
    config,
    configProblems: problems,
    env,
    home: homeDir(env),
    projectDir,
    stateDir: join(stateRoot(env), recipe.name),
  };
}
