import { COST, unlimited } from '../limits';
import { resolvePath } from '../paths';
import type { Host } from '../types';
import { hasWildcard, patternMatcher, unescapePattern } from './pattern';

/** The host cannot tell a symlink from a folder, so this is what ends `**` in a cycle. */
const GLOBSTAR_DEPTH = 24;

/** The paths that a glob matches, spelled as the shell would spell them. */
export function expandGlob(
  pattern: string,
  cwd: string,
  host: Host,
  shellOptions: readonly string[] = [],
  spend = unlimited,
): string[] {
  const kindAt = (path: string): string | undefined => host.kind(resolvePath(cwd, path));
  const fold = (text: string): string =>
    shellOptions.includes('nocaseglob') ? text.toLowerCase() : text;

  const namesIn = (folder: string, step: string): string[] => {
    const names = host.list(resolvePath(cwd, folder)) ?? [];
    spend(COST.folderListing + names.length);
    const showsHidden = /^(\\?\.|[?*+@]\((.*\|)?\.)/.test(step) || shellOptions.includes('dotglob');
    return names.filter((name) => showsHidden || !name.startsWith('.')).sort();
  };
  const foldersBelow = (folder: string, depth = GLOBSTAR_DEPTH): string[] => [
    folder,
    // Installed packages are too many to walk, and link to each other.
    ...(depth > 0 && !folder.endsWith('node_modules/') ? namesIn(folder, '') : [])
      .filter((name) => kindAt(folder + name) === 'directory')
      .flatMap((name) => foldersBelow(`${folder}${name}/`, depth - 1)),
  ];

  const steps = pattern.split('/');
  let found = [''];
  for (const [index, step] of steps.entries()) {
    const slash = index < steps.length - 1 ? '/' : '';
    if (step === '**' && shellOptions.includes('globstar')) {
      found = found.flatMap((folder) => foldersBelow(folder));
      if (slash) continue;
    }
    if (hasWildcard(step)) {
      const matches = patternMatcher(fold(step), spend);
      found = found.flatMap((folder) =>
        namesIn(folder, step)
          .filter((name) => matches(fold(name)))
          .map((name) => folder + name + slash),
      );
    } else {
      spend(found.length);
      found = found.map((folder) => folder + unescapePattern(step) + slash);
      if (!slash)
        found = found.filter((path) =>
          step ? kindAt(path) : path && kindAt(path) === 'directory',
        );
    }
  }
  return found;
}
