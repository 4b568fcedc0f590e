import { isKnown, parseGit, type Command, type GitCall } from '@hookbelt/shell';
import { mountedPath } from '../../loss/remote';
import type { World } from '../../world/world';

/** A git command with one of these verbs, unless it only asks for help. */
export function gitDoing(command: Command, ...verbs: string[]): GitCall | undefined {
  const git = parseGit(command);
  return git &&
    verbs.includes(git.verb) &&
    !git.words.some(({ text }) => text === '--help' || text === '-h')
    ? git
    : undefined;
}

/**
 * The repository that a git command works in. `unseen` is one elsewhere, or in an unknown folder.
 * Undefined means that there is none, or that the line itself makes it.
 */
function repositoryFor(
  { cwd }: GitCall,
  command: Command,
  world: World,
): { root: string } | 'unseen' | undefined {
  const local = command.remote ? mountedPath(cwd, command.remote) : cwd;
  if (local === undefined || !isKnown(local)) return 'unseen';
  const folder = world.folderFor(command, local);
  const root = folder && world.repositoryOf(folder);
  return root ? { root } : undefined;
}

/** Its root, for rules that treat an unseen repository like none. */
export function rootFor(git: GitCall, command: Command, world: World): string | undefined {
  const repository = repositoryFor(git, command, world);
  return typeof repository === 'object' ? repository.root : undefined;
}

/** The repository, for rules about local history: none where the command cannot run, or in a temp folder. */
export function historyFor(
  git: GitCall,
  command: Command,
  world: World,
): ReturnType<typeof repositoryFor> {
  const repository = command.unreachable ? undefined : repositoryFor(git, command, world);
  const isScratchClone =
    typeof repository === 'object' &&
    world.isScratch(repository.root) &&
    world.entry(`${repository.root}/.git`) === 'directory';
  return isScratchClone ? undefined : repository;
}
