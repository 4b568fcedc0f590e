import { resolvePath } from '../../paths';
import type { Command, Word } from '../../types';
import { isKnown } from '../../unknown';
import type { FileAction } from '../action';
import { isAuthored } from '../authored';
import type { Probe } from '../probe';

/** An overwrite of files in a folder that nobody named, and that only the disk can tell. */
export function overwriteIn(
  folder: string,
  command: Command,
  find: (path: string, probe: Probe) => string[],
): FileAction[] {
  const path = resolvePath(command.cwd, folder);
  if (command.remote || !isKnown(path)) return [];
  return [
    {
      verb: 'overwrite',
      targets: [{ text: path }],
      origin: 'bulk',
      refine: (probe) =>
        probe.host.kind(path) === 'directory' ? find(path, probe).map(unnamed) : [],
    },
  ];
}

/** As with a glob's matches, nobody has looked at these paths. */
export const unnamed = (text: string): Word => ({ text, glob: '' });

/** What goes when a tool empties a folder. */
export const contentsOf = (folder: string, { host }: Probe): string[] =>
  (host.list(folder) ?? []).filter((name) => name !== '.git').map((name) => `${folder}/${name}`);

/** What is at risk in a folder when the files that arrive there cannot be listed. */
export function uncommittedIn(folder: string, { git }: Probe): string[] {
  const list = (...args: string[]): string[] => git(folder, [...args, '-z'])?.split('\0') ?? [];
  const modified = git(folder, ['ls-files', '--modified', '-z']);
  if (modified === undefined) return [];
  const names = [
    ...modified.split('\0'),
    ...list('diff', '--cached', '--name-only', '--relative'),
    ...list('ls-files', '--others', '--exclude-standard').filter(isAuthored),
  ];
  // What arrives is seldom in an editor's or an agent's own folder.
  return [...new Set(names)]
    .filter((name) => name && !/^\.[^/]*\//.test(name))
    .map((name) => `${folder}/${name}`);
}
