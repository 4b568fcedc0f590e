import { resolvePath } from '../paths';
import { parseTransfer } from '../transfer';
import type { Command, Word } from '../types';
import { NOTHING, type FileAction } from './action';

export function transfer(command: Command): FileAction[] {
  const parsed = parseTransfer(command);
  if (!parsed) return [];
  const { sources, destination, keepsExisting, isCareful, arrival } = parsed;
  const isMove = command.program === 'mv';
  if (isMove && destination.text === '/dev/null')
    return [{ verb: 'delete', targets: sources, recursive: true }];

  const arrivals = (isFolder: boolean): Word[] =>
    sources.map((source) => ({ text: arrival(source, isFolder) }));
  const targets = arrivals(false);
  const overwrite: FileAction = {
    verb: keepsExisting || isCareful ? 'edit' : 'overwrite',
    targets,
    sources,
    keepsExisting,
    refine: ({ host }) =>
      // Several sources can only go into a folder.
      sources.length === 1 && host.kind(resolvePath(command.cwd, destination.text)) === 'directory'
        ? arrivals(true)
        : targets,
    content: sources[0]?.text === '/dev/null' ? NOTHING : undefined,
  };
  return isMove ? [overwrite, { verb: 'move', targets: sources, recursive: true }] : [overwrite];
}
