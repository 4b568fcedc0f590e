// The installs that `remove` and `update` work on.
import type { Scope } from '@hookbelt/runner';
import { titlesOf } from '../agents/names';
import { suggest } from '../cli/suggest';
import { readInstallation, type CliContext } from '../cli/context';
import { agentsServed, type Installed } from '../recipes/installed';
import { findRecipe } from '../recipes/package';
import { locateFile } from '../recipes/resolve';
import type { ChangeFlags } from './change';

/** What is installed. A settings file that does not parse would hide its recipes, so it is an error. */
export function readInstalledToChange(
  { place }: CliContext,
  { scope }: { scope?: Scope },
): Installed[] {
  const { settings, installed } = readInstallation(place);
  const broken = settings
    .filter((file) => !scope || file.scope === scope)
    .flatMap(({ findings }) => findings)
    .find(({ code }) => code === 'invalid-json');
  if (broken) throw new Error(`${broken.file}: ${broken.cause} ${broken.fix}`);
  return installed;
}

/** The installs of a recipe, by its name, package or file. It throws for a name that is neither installed nor built in. */
export function installsNamed(
  spec: string,
  installed: readonly Installed[],
  { catalog, place }: CliContext,
): Installed[] {
  const path = locateFile(spec, place);
  const builtIn = findRecipe(catalog, spec)?.recipe.name;
  const found = installed.filter(
    ({ name, packageName, file }) =>
      [spec, builtIn].includes(name) || packageName === spec || file === path,
  );
  if (found.length > 0 || builtIn) return found;
  const meant = suggest(
    spec,
    installed.map(({ name }) => name),
  );
  throw new Error(`No recipe "${spec}" is installed.${meant ? ` Did you mean ${meant}?` : ''}`);
}

/** Whether a recipe serves one of the agents that `--agent` names. Without the flag, each does. */
export const servesAny = (one: Installed, { agent }: Pick<ChangeFlags, 'agent'>): boolean =>
  agent?.some((name) => agentsServed(one).includes(name)) ?? true;

export const describeAgents = ({ agent }: ChangeFlags): string =>
  agent ? ` from ${titlesOf(agent)}` : '';

/** Only the client can update or remove a plugin. */
export function printPluginHints(
  installed: readonly Installed[],
  verb: 'update' | 'uninstall',
): void {
  const scopes = new Map(
    installed.flatMap(({ plugin, scope }) => (plugin ? [[plugin.id, scope]] : [])),
  );
  for (const [id, scope] of scopes)
    console.log(`${id} is a plugin. Run \`claude plugin ${verb} ${id} --scope ${scope}\`.`);
}
