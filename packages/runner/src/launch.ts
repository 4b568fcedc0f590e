// The launcher that a repository commits stays short, so what its manifests mean is worked out here.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AgentName } from '@hookbelt/agents';
import { errorMessage } from '@hookbelt/system';
import type { Belt, Bundle, Listing } from './belt';
import type { Scope } from './config/files';

/** What an install writes for the launcher. An older launcher may read it, so fields are only ever added. */
export interface BeltManifest {
  version: 1;
  scope: Scope;
  /** The agents that have entries. None means Claude Code alone. */
  agents?: AgentName[];
  /** The hash of the archive, which holds the packages that are not pinned. */
  sha256?: string;
  /** The command that installs the pinned ones. */
  install?: string;
  /** True if the client keeps one process for a whole conversation's events. */
  resident?: boolean;
  /** For a personal belt, which lies elsewhere: the project's folder. */
  project?: string;
  /** The first holds the runner. `pinned` is a key among the project's dependencies. */
  packages: { name: string; version?: string; pinned?: string }[];
  recipes: {
    name: string;
    package?: string;
    /** For a recipe in one file: its path from the project's folder. */
    file?: string;
    guard?: boolean;
    /** Listed for a third party's package, which runs in a thread of its own. */
    events?: string[];
    /** True for the personal copy of a project's recipe. */
    standIn?: boolean;
    /** The agents that do without it. */
    except?: AgentName[];
  }[];
}

type FoundBelt = BeltManifest & {
  folder: string;
  /** Set once its archive is unpacked: when each file was last changed. */
  stamp?: Record<string, number>;
};

export interface Launch {
  agent: AgentName;
  /** The user's belt alone, or the project's and then the personal one. */
  belts: FoundBelt[];
  /** The package that is running. */
  runner: BeltManifest['packages'][number];
  command: string;
  /** Gives a package's folder, or throws why it cannot be had. */
  locate(belt: FoundBelt, source: BeltManifest['packages'][number]): string;
  /** Unpacks a belt's archive again if one of these files has changed. Throws if that fails. */
  verify(belt: FoundBelt, use: 'hook', names: string[]): void;
  /** The only recipes to run. */
  only?: string[];
}

/** Looking at every unpacked file would slow each call, so the runner's are checked as they load. */
export function watchUnpacked(launch: Launch, { loading = {} }: Bundle): void {
  const { belts, runner } = launch;
  const own = belts.find(({ packages }) => packages[0] === runner);
  if (own && !runner.pinned)
    loading.before = (file): void =>
      launch.verify(own, 'hook', [`${runner.name}/dist/belt${file.slice(1)}`]);
  loading.verifyAll = (): void => {
    for (const belt of belts) if (belt.stamp) launch.verify(belt, 'hook', Object.keys(belt.stamp));
  };
}

/** A stand-in serves only where the project's belt, or that recipe's code, is out of reach. */
export function beltOf(launch: Launch): Belt {
  const { agent, belts, command, only } = launch;
  const scope = belts[0]?.scope;
  const listings = new Map<string, Listing>();
  for (const belt of belts) {
    for (const recipe of belt.recipes) {
      const { name, standIn, file, except } = recipe;
      if (except?.includes(agent)) continue;
      const known = listings.get(name);
      const isServed = known ? !known.problem : standIn && scope === 'project';
      const isGone = standIn && file !== undefined && !existsSync(fileOf(belt, file));
      if (!isServed && !isGone && (only?.includes(name) ?? true))
        listings.set(name, listingOf(recipe, belt, launch));
    }
  }
  const personal = belts.find((belt) => belt.scope === 'local')?.folder;
  const recipes = [...listings.values()];
  return { agent, scope: scope === 'user' ? 'user' : 'project', command, recipes, personal };
}

const fileOf = ({ folder, project = '../../..' }: FoundBelt, file: string): string =>
  resolve(folder, project, file);

function listingOf(
  { name, guard, events, file, package: packageName }: BeltManifest['recipes'][number],
  belt: FoundBelt,
  launch: Launch,
): Listing {
  if (file !== undefined) return { name, guard, module: fileOf(belt, file) };
  const source = belt.packages.find((one) => one.name === packageName);
  if (!source) return { name, guard, problem: 'its manifest is damaged' };
  // Nothing need be looked up for the package that is running.
  if (!events && source === launch.runner) return { name, guard };
  try {
    const folder = launch.locate(belt, source);
    return events
      ? { name, guard, events, module: resolve(folder, 'dist/index.js') }
      : { name, guard, bundle: resolve(folder, 'dist/belt/index.cjs') };
  } catch (error) {
    return { name, guard, problem: errorMessage(error) };
  }
}
