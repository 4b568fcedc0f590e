import type { Command } from '@hookbelt/shell';
import { isScratch } from '../../world/places';
import type { World } from '../../world/world';

/** Whether a database's name says that tests make it afresh, as `shop_test` does. */
export function isTestName(name: string): boolean {
  return /(^|[_-])(test|testing|scratch|tmp)(db)?\d*($|[_-])/i.test(name) && !/prod/i.test(name);
}

/** Whether a resolved path is temporary. A project or a home inside the temp folder is not. */
export function isThrowaway(path: string, { remote }: Command, world: World): boolean {
  if (remote) return isScratch(path);
  const real = world.real(path);
  const isOwn = [world.projectDir, world.home].some((folder) => world.within(folder, real));
  return !world.isPrecious(real) && (world.isDisposable(real) || (isScratch(real) && !isOwn));
}
