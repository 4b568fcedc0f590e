import { existsSync } from 'node:fs';
import { loadContext } from '@hookbelt/runner';
import { errorMessage } from '@hookbelt/system';
import { disablingFile, type SettingsFile } from '../claude/settings';
import { shortPath, type Place } from '../cli/place';
import { readInstallation, type CliContext } from '../cli/context';
import { isInBelt, type Installed } from '../recipes/installed';
import { findInModules, findRecipe } from '../recipes/package';
import { checkBelts } from './belts';
import { checkConfig } from './config';
import { error, warning, type Finding, type Problem } from './finding';
import type { Probe } from './probe';
import { checkClient, checkNode } from './versions';

export interface Diagnosis {
  /** How many hooks are configured. Another agent's entries for a belt count as one. */
  hooks: number;
  findings: Finding[];
  probes: Probe[];
}

interface DiagnoseOptions {
  /** The only recipes that get sample events. */
  only?: readonly string[];
  /** Checks the settings files. The default looks only for what keeps all hooks from running. */
  checkHooks?: (settings: readonly SettingsFile[], place: Place) => Finding[];
}

/** Checks all that Hookbelt's own recipes depend on. */
export async function diagnoseInstall(
  context: CliContext,
  { only, checkHooks = checkSettings }: DiagnoseOptions = {},
): Promise<Diagnosis> {
  const { place } = context;
  const { settings, installed } = readInstallation(place);
  const hooks = settings.flatMap((file) => file.hooks);
  const [nodeFindings, clientFindings, configFindings] = await Promise.all([
    checkNode(installed, place),
    checkClient(hooks, place),
    checkConfig(installed, context),
  ]);
  const belts = await checkBelts(settings, installed, context, {
    only,
    hasNode: nodeFindings.length === 0,
  });
  const { probes } = belts;
  const findings = [
    checkHooks(settings, place),
    nodeFindings,
    clientFindings,
    configFindings,
    belts.findings,
  ].flat();

  for (const one of installed) {
    const { name, scope, settingsFile } = one;
    const result =
      isInBelt(one) && probes.find((done) => done.name === name && done.scope === scope);
    if (!result && !only)
      probes.push({ name, scope, status: 'not run', detail: whyNotRun(one, context) });
    const problems = checkRecipe(one, installed, context);
    if (result && result.status === 'fails') {
      const fix = 'Set HOOKBELT_DEBUG=1 to log each event and its answer.';
      problems.push(error('no-answer', `It failed ${result.detail}`, fix));
    }
    findings.push(...problems.map((problem) => ({ ...problem, file: settingsFile, hook: name })));
  }
  return {
    hooks: hooks.length + belts.otherAgents,
    findings,
    probes: await Promise.all(probes.map((one) => withStatus(one, context))),
  };
}

/** Adds what a recipe has to say of its own state. */
async function withStatus(probe: Probe, { catalog, place }: CliContext): Promise<Probe> {
  const own = findRecipe(catalog, probe.name);
  if (!own?.cli.status || probe.status === 'fails') return probe;
  const status = await loadContext(own.recipe, place.projectDir, place.env)
    .then((context) => own.cli.status?.(context) ?? '')
    .catch((thrown: unknown) => `its state cannot be read (${errorMessage(thrown)})`);
  return { ...probe, detail: `${probe.detail}; ${status}` };
}

/** What keeps all of a file's hooks from running. */
export function checkSettings(settings: readonly SettingsFile[]): Finding[] {
  const findings = settings.filter(({ isIgnored }) => isIgnored).flatMap((file) => file.findings);
  const disabling = disablingFile(settings);
  if (!disabling) return findings;
  const cause = '"disableAllHooks" is true, so no hook runs, from this file or any other.';
  const line = disabling.lineOf(['disableAllHooks']);
  return [
    ...findings,
    { ...error('hooks-disabled', cause, 'Remove it.'), file: disabling.file, line },
  ];
}

function checkRecipe(
  one: Installed,
  all: readonly Installed[],
  { place, catalog }: CliContext,
): Problem[] {
  const { name, scope, form, file, plugin, packageName = name } = one;
  // `update` takes code only from this program and from node_modules.
  const update =
    (findRecipe(catalog, name) ?? findInModules(place.projectDir, packageName))
      ? `Run \`${place.cliCommand} update\`.`
      : `Add it again: \`${place.cliCommand} add <its package or folder> --${scope}\`.`;
  const remove = plugin
    ? `claude plugin uninstall ${plugin.id} --scope ${scope}`
    : `${place.cliCommand} remove ${name} --${scope}`;
  const problems: Problem[] = [];
  if (file !== undefined && !existsSync(file) && !one.standIn) {
    const fix = form === 'file' ? `Restore it, or run \`${remove}\`.` : update;
    problems.push(error('hook-missing', `${shortPath(file, place)} does not exist.`, fix));
  } else if (form === 'released' || plugin?.isReleased) {
    problems.push(
      warning('out-of-date', 'It was installed alone, and starts a process of its own.', update),
    );
  }

  // The project's is the one that a team shares, so the other is the one to go.
  const twin = all.find((other) => other.name === name && other.scope !== 'user' && !other.plugin);
  if (twin && twin !== one && (scope === 'user' || plugin)) {
    const cause = `It is also installed in the ${twin.scope} scope, so each event starts it twice.`;
    problems.push(warning('two-scopes', cause, `Unless you want both, run \`${remove}\`.`));
  }
  return problems;
}

function whyNotRun({ name, form, version }: Installed, { catalog }: CliContext): string {
  if (form === 'plugin') return 'it is a plugin';
  if (form === 'file') return "it is the project's own";
  return findRecipe(catalog, name)
    ? `${version ?? 'this'} is not the build that this program carries`
    : 'it comes from another package';
}
