// A folder that every build empties is full of the last build's files, which are no loss.
import { baseName, isWithin } from '../../paths';
import type { FileAction } from '../action';
import { isAuthored } from '../authored';
import type { Probe } from '../probe';
import { contentsOf, uncommittedIn, unnamed } from './at-risk';

const SOURCE_FOLDER = /^(src|source|tests?)$/;

/** What builds write, of the files that people write too. */
const BUILT =
  /\.([cm]?js|css|html|json|d\.[cm]?ts|asset\.php)$|\/(robots|llms[\w-]*|[^/]*licen[sc]es?)\.(txt|md)$|\/(assets|_astro)\/[^/]+$/i;

/** The people's work in the folder that a build's config names for its output. */
export function workIn(folder: string, cwd: string): FileAction {
  const isSource = isWithin(folder, cwd) || SOURCE_FOLDER.test(baseName(folder));
  return {
    verb: 'delete',
    targets: [{ text: folder }],
    recursive: true,
    refine: (probe) =>
      (isSource ? contentsOf(folder, probe) : strangersIn(folder, cwd, probe)).map(unnamed),
  };
}

function strangersIn(folder: string, cwd: string, probe: Probe): string[] {
  if (probe.host.kind(folder) !== 'directory') return [];
  const isVersioned = probe.git(folder, ['rev-parse', '--git-dir']) !== undefined;
  const files = (isVersioned ? uncommittedIn(folder, probe) : contentsOf(folder, probe)).filter(
    (path) => isAuthored(path) && !BUILT.test(path),
  );
  if (files.length === 0) return [];

  // A build also copies static files as they are.
  const others = (probe.git(cwd, ['ls-files', '-zco', '--exclude-standard'])?.split('\0') ?? [])
    .map((name) => `${cwd}/${name}`)
    .filter((path) => !isWithin(folder, path));
  const isCopy = (path: string): boolean => {
    const route = path.slice(folder.length);
    return others.some(
      (other) => other.endsWith(route) && probe.host.read?.(other) === probe.host.read?.(path),
    );
  };
  return files.filter((path) => !isCopy(path));
}
