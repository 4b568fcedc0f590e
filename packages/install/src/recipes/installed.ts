import { resolve } from 'node:path';
import type { AgentName } from '@hookbelt/agents';
import type { BeltManifest, Scope } from '@hookbelt/runner';
import { agentsOf } from '../agents/names';
import { readBeltManifest } from '../belt/manifest';
import { findPlugins } from '../claude/plugins';
import { findLegacy } from '../claude/legacy';
import type { SettingsFile } from '../claude/settings';
import { targetOf, type Place } from '../cli/place';
import { ownerOf, type Target } from '../target';
import { CLI_PACKAGE, readCodePackage } from './package';
import { findDependency } from './pinned';

/** One recipe in one scope, as its files describe it. Reading it runs none of its code. */
export interface Installed {
  name: string;
  scope: Scope;
  settingsFile: string;
  /** The agents that it serves. None means Claude Code alone. */
  agents?: AgentName[];
  /** True if Claude Code reaches it through the resident server. */
  isResident?: boolean;
  /** `released`: installed alone by an earlier release, and not yet part of the belt. */
  form: 'archive' | 'pinned' | 'file' | 'released' | 'plugin';
  /** The recipe's own package. */
  packageName?: string;
  /** The version of the package that its code comes from. */
  version?: string;
  /** The dependency that its code comes from. */
  pinned?: string;
  /** The path of a recipe in one file, or of an earlier release's hook file. */
  file?: string;
  /** True for the personal copy of a project's recipe, seen where the project's own is absent. */
  standIn?: boolean;
  plugin?: { id: string; isReleased: boolean };
}

export const isInBelt = ({ form }: Installed): boolean => form !== 'released' && form !== 'plugin';

export const agentsServed = ({ agents = ['claude'] }: Installed): AgentName[] => agents;

/** Copilot also runs the entries that a project has for Claude Code. */
export const isRunBy = (one: Installed, agent: AgentName): boolean =>
  agentsServed(one).includes(agent) ||
  (agent === 'copilot' &&
    one.scope !== 'user' &&
    !one.isResident &&
    one.agents?.includes('claude') === true);

export function findInstalled(settings: readonly SettingsFile[], place: Place): Installed[] {
  const belts = settings.flatMap(({ scope }) => {
    const target = targetOf(place, scope);
    const manifest = readBeltManifest(target.beltDir);
    return manifest ? listedIn(manifest, target) : [];
  });
  const hasProject = belts.some(({ scope }) => scope === 'project');
  return [
    ...belts.filter(({ standIn }) => !standIn || !hasProject),
    ...settings.flatMap(findLegacy),
    ...findPlugins(settings, place.env),
  ];
}

export function listedIn(manifest: BeltManifest, target: Target): Installed[] {
  const { scope, settingsFile, projectDir } = target;
  const { recipes, packages } = manifest;
  return recipes.map(({ name, package: owner, file, standIn, except }): Installed => {
    const agents = agentsOf(manifest).filter((agent) => !except?.includes(agent));
    const common = { name, scope, settingsFile, standIn, agents, isResident: manifest.resident };
    if (file !== undefined)
      return { ...common, form: 'file', file: resolve(ownerOf(target), file) };

    const { version, pinned } = packages.find((one) => one.name === owner) ?? {};
    const packageName = owner === CLI_PACKAGE ? `@hookbelt/${name}` : owner;
    if (pinned === undefined) return { ...common, form: 'archive', packageName, version };
    const folder = findDependency(projectDir, pinned);
    return {
      ...common,
      form: 'pinned',
      packageName,
      pinned,
      version: folder && readCodePackage(folder).version,
    };
  });
}
