// The tarball installs alone, so all that the command needs besides its code goes into `dist`.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  bin?: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** What a standalone recipe builds with, in the versions that this repository uses. */
const TOOLS = ['@types/node', 'tsup', 'typescript', 'valibot', 'vitest'];

const manifestOf = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

const writeJson = (file: string, value: unknown): void =>
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

export function carryAll(): Promise<void> {
  const { devDependencies } = manifestOf('.');
  for (const name of Object.keys(devDependencies)) {
    if (name.startsWith('@hookbelt/')) carryRecipe(name.slice('@hookbelt/'.length));
  }

  cpSync('templates', 'dist/templates', { recursive: true });
  const versions = { ...manifestOf('../..').devDependencies, ...devDependencies };
  writeJson(
    'dist/templates/tools.json',
    Object.fromEntries(TOOLS.map((tool) => [tool, versions[tool]])),
  );

  mkdirSync('dist/vendor');
  execSync(
    'npm pack ../core --pack-destination dist/vendor --ignore-scripts --loglevel=error --offline',
  );
  writeFileSync('dist/schema.json', execFileSync(process.execPath, ['dist/bin.js', 'schema']));
  return Promise.resolve();
}

/** Among the workspace's packages, a recipe is one with a `bin`. */
function carryRecipe(folder: string): void {
  const { name, version, bin } = manifestOf(`../${folder}`);
  if (!bin) return;
  const filter = (path: string): boolean => !path.endsWith('.d.ts');
  cpSync(`../${folder}/dist`, `dist/recipes/${folder}/dist`, { recursive: true, filter });
  writeJson(`dist/recipes/${folder}/package.json`, { name, version, type: 'module', bin });
}
