import {
  actionsOf,
  baseName,
  isKnown,
  parseTransfer,
  resolvePath,
  type Command,
  type FileAction,
} from '@hookbelt/shell';
import type { World } from '../world/world';
import { localLosses } from './local';
import type { Loss } from './loss';

const COLLISION: FileAction = { verb: 'overwrite', targets: [], origin: 'collision' };

/** The files that a move writes over, after the same line moved them to that name. */
export function collisionLosses(command: Command, world: World): Loss[] {
  if (command.program !== 'mv') return [];
  const buried = world.once('collisions', () => collisionsIn(world)).get(command) ?? [];
  const targets = buried.map((path) => ({ path, word: { text: path, glob: '' } }));
  return targets.length > 0 ? localLosses(targets, COLLISION, command, world) : [];
}

/** All of a line's buried files are charged to the first move that buries one, so git is asked once. */
function collisionsIn(world: World): Map<Command, string[]> {
  const madeFolders = new Set<string>();
  /** Where a moved file now lies, and where it came from. */
  const origins = new Map<string, string>();
  const buried = new Set<string>();
  const repeated = repeatedNames(world.commands.filter(({ program }) => program === 'mv'));
  let first: Command | undefined;

  for (const command of world.commands) {
    if (command.remote || command.unreachable) continue;
    const pathOf = (text: string): string => resolvePath(command.cwd, text);
    if (command.program === 'mkdir') for (const arg of command.args) madeFolders.add(pathOf(arg));
    for (const { verb, targets } of actionsOf(command))
      if (verb === 'delete') for (const { text } of targets) origins.delete(pathOf(text));

    const move = command.program === 'mv' ? parseTransfer(command) : undefined;
    if (!move || move.keepsExisting || move.isCareful) continue;
    const destination = pathOf(move.destination.text);
    const isFolder = madeFolders.has(destination) || world.host.kind(destination) === 'directory';
    for (const source of move.sources) {
      const isAlone = !repeated.has(baseName(source.text));
      if (isAlone && isFolder && move.arrival(source, true) !== move.destination.text) continue;
      // `find -exec` moves its files one by one, in an order that cannot be foreseen.
      const isFound = source.from?.some(({ program }) => program === 'find') === true;
      const from = pathOf(source.text);
      const to =
        isFound && !isFolder && !move.destination.text.endsWith('/')
          ? destination
          : pathOf(move.arrival(source, isFolder));
      if (to !== destination && isAlone) continue;
      const origin = origins.get(from) ?? (world.host.kind(from) === 'file' ? from : undefined);
      if (!origin && world.host.kind(from) === 'directory') madeFolders.add(to);
      if (!origin || !isKnown(to) || from === to) continue;
      const under = origins.get(to);
      if (under && under !== origin) {
        buried.add(world.real(under));
        if (isFound) buried.add(world.real(origin));
        first ??= command;
      }
      origins.delete(from);
      origins.set(to, origin);
    }
  }
  return new Map(first && [[first, [...buried]]]);
}

/** A file that goes into a folder keeps its name, so only a name that comes up twice can collide. */
function repeatedNames(moves: readonly Command[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { args } of moves)
    for (const name of args.map(baseName)) (seen.has(name) ? repeated : seen).add(name);
  return repeated;
}
