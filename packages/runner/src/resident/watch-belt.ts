// Nothing may be stale in a worker, so each event first looks at the files that its belt came from.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { ifAccessible } from '@hookbelt/system';
import type { Belt, Bundle } from '../belt';
import { PERSONAL_VARIABLE } from '../config/files';
import { beltOf, watchUnpacked, type Launch } from '../launch';
import type { Launcher } from './messages';

export interface WatchedBelt {
  bundle: Bundle;
  /** Undefined once the code or a manifest has changed, or while a guard's code is missing. */
  currentBelt: () => Belt | undefined;
}

export function watchBelt(ownBundle: Bundle, launcher: Launcher): WatchedBelt {
  const { root, belts } = launcher.find();
  // By the path that was asked for, since a package manager may point a link at another version.
  const stamps = new Map<string, string>();
  const remember = (file: string): unknown => stamps.has(file) || stamps.set(file, stampOf(file));
  [launcher.file, `${String(root)}/dist/belt/index.cjs`, ...manifestsOf(belts)].forEach(remember);
  // Found again, since a manifest may have changed before it was stamped.
  const first = launcher.find();

  const bundle: Bundle = {
    ...ownBundle,
    require(file) {
      remember(file);
      return ownBundle.require(file);
    },
  };

  function currentBelt(): Belt | undefined {
    const found = isSettled(first) ? first : launcher.find();
    const isCurrent = [...stamps].every(([file, stamp]) => stampOf(file) === stamp);
    if (!isCurrent || found.root !== root) return undefined;
    watchUnpacked(found, bundle);
    const belt = beltOf(found);
    return belt.recipes.some(({ guard, problem }) => guard && problem) ? undefined : belt;
  }
  return { bundle, currentBelt };
}

function stampOf(file: string): string {
  const stats = ifAccessible(() => statSync(file));
  return `${String(stats?.ino)} ${String(stats?.ctimeMs)}`;
}

/** With the personal belt's, which may be yet to come. */
function manifestsOf(belts: Launch['belts']): string[] {
  const personal = process.env[PERSONAL_VARIABLE];
  const folders = [...belts.map(({ folder }) => folder), personal && dirname(personal)];
  return folders.flatMap((folder) => (folder ? `${folder}/manifest` : []));
}

/** False while a checkout may yet bring the project's belt, or an install its code. */
const isSettled = ({ belts: [first], runner }: Launch): boolean =>
  first?.scope !== 'local' && first?.packages[0] === runner;
