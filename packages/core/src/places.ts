import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { attempt, type Env } from './values';

/** For a user id that has no account, as in a container. Nothing can be read or stored there. */
const NO_HOME = '/nonexistent';

export function homeDir(env: Env): string {
  const named = process.platform === 'win32' ? env.USERPROFILE : env.HOME;
  return (
    named || (attempt(() => process.getBuiltinModule('node:os').userInfo().homedir) ?? NO_HOME)
  );
}

/** The user's own `.claude` folder. */
export function userClaudeDir(env: Env): string {
  return env.CLAUDE_CONFIG_DIR || join(homeDir(env), '.claude');
}

/** Where all state and logs live. */
export function stateRoot(env: Env, platform: string = process.platform): string {
  // The `env` of a settings file passes through no shell, so a `~` arrives as typed.
  if (env.HOOKBELT_STATE_DIR)
    return resolve(env.HOOKBELT_STATE_DIR.replace(/^~(?=$|[\\/])/, () => homeDir(env)));
  if (platform === 'win32')
    return join(env.LOCALAPPDATA || join(homeDir(env), 'AppData', 'Local'), 'hookbelt');
  if (env.XDG_STATE_HOME && isAbsolute(env.XDG_STATE_HOME))
    return join(env.XDG_STATE_HOME, 'hookbelt');
  const base = platform === 'darwin' ? 'Library/Application Support' : '.local/state';
  return join(homeDir(env), base, 'hookbelt');
}

/** The folder itself, then each folder above it. */
export function ancestors(folder: string): string[] {
  const start = resolve(folder);
  return dirname(start) === start ? [start] : [start, ...ancestors(dirname(start))];
}

/** Whether a path is the folder or lies below it. Symlinks are not followed. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The root of the enclosing work tree, found without starting git. */
export function findRepository(folder: string): string | undefined {
  return ancestors(folder).find((candidate) => existsSync(join(candidate, '.git')));
}

/**
 * The project that a folder belongs to: the nearest one with a `.claude`, within its repository.
 * The client names the folder where it was started, which may lie below the team's config.
 */
export function findProject(start: string, env: Env): string {
  if (existsSync(join(start, '.claude'))) return start;
  const repository = findRepository(start);
  if (!repository) return start;
  const isProject = (folder: string): boolean =>
    isInside(repository, folder) && folder !== homeDir(env) && existsSync(join(folder, '.claude'));
  return ancestors(start).find(isProject) ?? start;
}
