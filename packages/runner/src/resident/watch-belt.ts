// Nothing may be stale in a worker, so each event first looks at the files that its belt came from.
import { dirname, resolve } from 'node:path';
import type { Belt, Bundle } from '../belt';
import { PERSONAL_VARIABLE } from '../config/files';
import { beltOf, watchUnpacked, type Launch } from '../launch';
import type { Launcher } from './messages';
import { stampOf, type Stamps } from './stamps';

export interface WatchedBelt {
  bundle: Bundle;
  /** The files that list the belt's recipes, as they were when it was read. */
  manifests: Stamps;
  /** Undefined once the code or a manifest has changed, or while a guard's code is missing. */
  currentBelt: () => Belt | undefined;
}

export function watchBelt(ownBundle: Bundle, launcher: Launcher): WatchedBelt {
  const { root, belts } = launcher.find();
  // By the path that was asked for, since a package manager may point a link at another version.
  const stamps = new Map<string, string>();
  const remember = (file: string): unknown => stamps.has(file) || stamps.set(file, stampOf(file));
  [launcher.file, `${String(root)}/dist/belt/index.cjs`, ...manifestsOf(belts)].forEach(remember);
  const manifests = [...stamps].filter(([file]) => manifestsOf(belts).includes(file));
  // Found again, since a manifest may have changed before it was stamped.
  const first = launcher.find();
  const settled = isSettled(first) ? first : undefined;

  const bundle: Bundle = {
    ...ownBundle,
    require(file) {
      remember(file);
      return ownBundle.require(file);
    },
  };

  function currentBelt(): Belt | undefined {
    const found = settled ?? launcher.find();
    const isCurrent = [...stamps].every(([file, stamp]) => stampOf(file) === stamp);
    if (!isCurrent || found.root !== root) return undefined;
    watchUnpacked(found, bundle);
    const belt = beltOf(found);
    return belt.recipes.some(({ guard, problem }) => guard && problem) ? undefined : belt;
  }
  return { bundle, manifests, currentBelt };
}

/** With the personal belt's, which may be yet to come. */
function manifestsOf(belts: Launch['belts']): string[] {
  const personal = process.env[PERSONAL_VARIABLE];
  const folders = [...belts.map(({ folder }) => folder), personal && dirname(personal)];
  return folders.flatMap((folder) => (folder ? `${folder}/manifest` : []));
}

/** Whether the stamps show every change, so that the launcher need not look again for each event. */
function isSettled({ belts, runner, root = '' }: ReturnType<Launcher['find']>): boolean {
  const [first] = belts;
  // A checkout may yet bring the project's belt, or an install its code.
  if (!first || first.scope === 'local' || first.packages[0] !== runner) return false;
  if (!runner.pinned) return true;
  // In a worktree inside another checkout, an install brings a copy that is nearer than the one in use.
  const isNearest = resolve(root).startsWith(resolve(first.folder, '../../../node_modules'));
  // With pinned code, no stamp shows that the cache of a third party's has been cleared.
  const usesCache = belts.some(({ recipes, packages }) =>
    recipes.some((one) => one.events && !packages.find(({ name }) => name === one.package)?.pinned),
  );
  return isNearest && !usesCache;
}
