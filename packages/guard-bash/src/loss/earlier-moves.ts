import { actionsOf, commandsBefore, type Command } from '@hookbelt/shell';
import type { World } from '../world/world';
import type { Target } from './loss';
import { lineage, mayFollowMove, routesOf, type Route } from './routes';
import { targetsOf } from './targets';

/**
 * The disk does not yet show what earlier commands of the line move and copy. What they move into
 * a target is lost with it, and what they put somewhere that lasts is saved.
 */
export function throughEarlierMoves(
  targets: readonly Target[],
  command: Command,
  world: World,
): { targets: readonly Target[]; isSaved: (path: string) => boolean } {
  if (!mayFollowMove(command, world)) return { targets, isSaved: () => false };
  const { positions, touching, leaving } = routesOf(world);

  const position = positions.get(command) ?? 0;
  const traced = new Map(targets.map((target) => [target.path, { target, position }]));
  const queue = [...traced.values()];
  for (const { target, position: before } of queue) {
    for (const route of touching(target.path)) {
      const origin = originOf(target, route, world);
      // Of a move that is repeated, the latest leaves room for the most moves before it.
      const at = origin && latestBefore(before, route);
      if (!origin || at === undefined || at <= (traced.get(origin.path)?.position ?? -1)) continue;
      const step = { target: traced.get(origin.path)?.target ?? origin, position: at };
      traced.set(origin.path, step);
      queue.push(step);
    }
  }

  let sure: Set<Command> | undefined;
  const saves = ({ to, commands }: Route): boolean =>
    !isDeleted(to, world) &&
    commands.some((one) => (sure ??= new Set(commandsBefore(command))).has(one));
  return {
    targets: [...traced.values()].map(({ target }) => target),
    isSaved: (path) =>
      lineage(path)
        .flatMap((key) => leaving.get(key) ?? [])
        .some((route) => world.within(route.from, path) && saves(route)),
  };
}

/** Where what a move puts at or inside a target lies now. */
function originOf(target: Target, { from, to, isCopy }: Route, world: World): Target | undefined {
  if (isCopy) return undefined;
  if (world.within(to, target.path))
    return { ...target, path: from + target.path.slice(to.length) };
  // Nobody named a file that goes with the folder it was moved into.
  return world.within(target.path, to)
    ? { path: from, word: { ...target.word, glob: '' } }
    : undefined;
}

function latestBefore(position: number, { positions }: Route): number | undefined {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((positions[middle] ?? 0) < position) low = middle + 1;
    else high = middle;
  }
  return positions[low - 1];
}

function isDeleted(path: string, world: World): boolean {
  const deleted = world.once('deleted', () => {
    const targets = world.commands.flatMap((one) =>
      actionsOf(one).flatMap((action) =>
        action.verb === 'delete' ? targetsOf(action, one, world).local : [],
      ),
    );
    return new Map(targets.map((target) => [target.path.toLowerCase(), target.path]));
  });
  return lineage(path).some(
    (key) => deleted.has(key) && world.within(deleted.get(key) ?? '', path),
  );
}
