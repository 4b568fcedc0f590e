import { baseName, dirName, type Command, type FileAction } from '@hookbelt/shell';
import { memoize } from '../memoize';
import { below, isInDataFolder, isInSystem } from '../world/places';
import type { World } from '../world/world';
import type { Loss, LossKind, Target } from './loss';
import { isInToolFolder, isJunkFile, isLockfile, isSensitive, looksLeftOver } from './names';
import { isPlainNodeModules } from './rebuilt';
import { repositoryLosses } from './repository';
import { countLimit, filesAt, type FoundFile } from './walk';
import { isRebuilt, looksGenerated } from './worth';

/** What is lost when some known paths on this machine go. */
export function localLosses(
  all: readonly Target[],
  action: FileAction,
  command: Command,
  world: World,
): Loss[] {
  const isLong = action.verb === 'overwrite' && all.length > countLimit(world);
  const targets = isLong ? all.filter(mayBeTaken(world)) : all;
  const precious =
    world.config.precious.length === 0
      ? []
      : targets.flatMap((target) =>
          filesAt(target, action, world, () => false).filter(({ path }) => world.isPrecious(path)),
        );

  // Where the start of a huge list already loses more than is counted, the rest changes nothing.
  const start = targets.slice(0, 2 * countLimit(world));
  const first = gradedLosses(start, action, command, world);
  const isSettled = start.length === targets.length || first.some(({ isUncounted }) => isUncounted);
  const found = isSettled ? first : gradedLosses(targets, action, command, world);
  const preciousPaths = new Set(precious.map(({ path }) => path));
  return [
    ...precious.map((file): Loss => ({ ...file, kind: 'precious', action })),
    ...found.filter(({ path }) => !preciousPaths.has(path)).map((loss) => ({ ...loss, action })),
  ];
}

/** One listing of a folder rules out most of many names, which spares a look at each. */
function mayBeTaken(world: World): (target: Target) => boolean {
  const fold = (name: string): string => name.normalize().toLowerCase();
  const namesIn = memoize((folder: string) => {
    const names = world.entry(folder) ? world.host.list(folder) : [];
    return names && new Set(names.map(fold));
  });
  return ({ path }) => namesIn(dirName(path))?.has(fold(baseName(path))) ?? true;
}

function gradedLosses(
  targets: readonly Target[],
  action: FileAction,
  command: Command,
  world: World,
): (FoundFile & { kind: LossKind })[] {
  const byRepository = new Map<string | undefined, Target[]>();
  // A listing goes folder by folder, so what holds for a folder is worked out once.
  let folder: { path: string; root?: string } = { path: '' };
  for (const target of targets) {
    const path = target.path.slice(0, target.path.lastIndexOf('/') + 1);
    if (path !== folder.path) folder = { path, root: world.repositoryOf(dirName(target.path)) };
    const { root } = folder;
    // A linked work tree holds real work, even in the temp folder.
    const isLinked =
      root !== undefined &&
      world.once(`linked ${root}`, () => world.entry(`${root}/.git`) === 'file');
    if ((world.isScratch(target.path) && !isLinked) || world.isDisposable(target.path)) continue;
    // The commonest delete of all is settled without git.
    const packages = /^.*?\/node_modules(?=\/|$)/.exec(target.path.slice(root?.length))?.[0];
    if (root && packages && isPlainNodeModules(root + packages, root, world)) continue;
    if (!byRepository.has(root)) byRepository.set(root, []);
    byRepository.get(root)?.push(target);
  }

  return [...byRepository].flatMap(([root, group]) =>
    root
      ? repositoryLosses(root, group, action, command, world).map((loss) =>
          world.isScratch(loss.path) ? { ...loss, kind: 'minor' as const } : loss,
        )
      : group.flatMap((target) => unversionedLosses(target, action, world)),
  );
}

/** Only names below the project count, since it may itself lie in a folder called `build`. */
function routeOf(path: string, { projectDir, home, within }: World): string {
  const base = [projectDir, home].find((folder) => within(folder, path));
  return below(base ?? '/', path);
}

function unversionedLosses(
  target: Target,
  action: FileAction,
  world: World,
): (FoundFile & { kind: LossKind })[] {
  const { projectDir, home, within } = world;
  const isInProject = within(projectDir, target.path) && projectDir !== home;
  const isSystems =
    !isInProject &&
    !within(home, target.path) &&
    (isInSystem(target.path) || isInDataFolder(target.path));
  const isWorthless = (path: string): boolean => {
    const route = routeOf(path, world);
    if (isInProject) return isRebuilt(path, 'unversioned', projectDir, world);
    if (isInToolFolder(route) || world.isDisposable(path)) return true;
    return !isSystems && (isJunkFile(route) || /^te?mp(\/|$)/.test(route));
  };

  const files = filesAt(target, action, world, isWorthless);
  // Under `sudo`, a command reaches system folders that this hook cannot see into.
  const isHidden =
    isSystems &&
    files.length === 0 &&
    action.recursive &&
    !isWorthless(target.path) &&
    !target.word.emptyVariables;
  if (isHidden) return [{ ...target, kind: 'outside', isUncounted: true }];

  return files.map((file) => {
    if (
      isInProject
        ? looksGenerated(file.path, 'unversioned', projectDir)
        : !isSystems && looksLeftOver(file.path)
    )
      return { ...file, kind: 'minor', looksGenerated: true };
    const isMinor =
      (world.entry(file.path) === 'link' && !isSystems) ||
      (isInProject && isLockfile(file.path) && !isSensitive(file.path));
    return { ...file, kind: isMinor ? 'minor' : isInProject ? 'unversioned' : 'outside' };
  });
}
