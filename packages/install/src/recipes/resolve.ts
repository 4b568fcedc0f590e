import { isAbsolute, join, relative, resolve } from 'node:path';
import { disk, isInside, realPath } from '@hookbelt/system';
import type { Place } from '../cli/place';
import { suggest } from '../cli/suggest';
import type { CliContext } from '../cli/context';
import type { Installed } from './installed';
import {
  findInModules,
  findRecipe,
  loadPackage,
  loadRecipeFile,
  type RecipePackage,
  type RecipeSource,
} from './package';

/** Finds a recipe by its name, its package's name, its folder or its file. Nothing is downloaded. */
export async function resolveRecipe(spec: string, context: CliContext): Promise<RecipeSource[]> {
  const { catalog, place, dist } = context;
  const bundled = findRecipe(catalog, spec);
  if (bundled) return [bundled];

  if (/\.(tgz|tar\.gz)$/.test(spec))
    throw new Error(
      `Install the tarball first, with \`npm install -D ${spec}\`. Then add it by its package's name.`,
    );
  const isFile = /[\\/]/.test(spec) && disk.kind(resolve(place.cwd, spec)) === 'file';
  if (isFile || spec.endsWith('.mjs')) return [await loadRecipeFile(locateFile(spec, place))];
  const isPath = spec.startsWith('.') || isAbsolute(spec);
  // Beside this package too, for `npx -p hookbelt -p <recipe> hookbelt add <recipe>`.
  const folder = isPath
    ? undefined
    : (findInModules(place.projectDir, spec) ?? findInModules(dist, spec));
  const path = folder ?? resolve(place.cwd, spec);
  if (disk.kind(path) === 'directory') return loadPackage(path);
  if (isPath) throw new Error(`${path} is not a folder.`);

  const names = catalog.map(({ recipe }) => recipe.name);
  const meant = suggest(spec, names);
  const advice = meant
    ? `Did you mean ${meant}?`
    : `This package has ${names.join(', ')}. For someone else's, run \`npm install -D ${spec}\` first.`;
  throw new Error(`There is no recipe "${spec}". ${advice}`);
}

/** A file of the project by way of the project's folder, though one of the two was named through a symlink. */
export function locateFile(spec: string, { cwd, projectDir }: Place): string {
  const file = resolve(cwd, spec);
  const [project, real] = [realPath(projectDir), realPath(file)];
  if (isInside(projectDir, file) || !isInside(project, real)) return file;
  return join(projectDir, relative(project, real));
}

/** An installed recipe's package, if this program or the project's node_modules has it. */
export async function findLocalPackage(
  { name, packageName, pinned }: Pick<Installed, 'name' | 'packageName' | 'pinned'>,
  { catalog, place }: CliContext,
): Promise<RecipePackage | undefined> {
  const bundled = findRecipe(catalog, packageName ?? name);
  if (bundled) return bundled;
  const folder = findInModules(place.projectDir, packageName ?? pinned ?? name);
  return folder === undefined ? undefined : findRecipe(await loadPackage(folder), name);
}
