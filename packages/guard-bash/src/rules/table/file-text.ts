import { filesWrittenBy, isKnown, resolvePath, type Command } from '@hookbelt/shell';
import type { World } from '../../world/world';

/** What a command would find in a file: what the line itself wrote there, or what is on disk. */
export function fileText(file: string, command: Command, world: World): string {
  const word = command.words.find(({ text, content }) => content && text === file);
  if (word?.content) return word.content.text();
  if (file === '-' || file === '/dev/stdin') return command.stdin?.text() ?? '';

  const path = resolvePath(command.cwd, file);
  let text = command.remote || !isKnown(path) ? '' : (world.host.read(path) ?? '');
  for (const earlier of world.commands) {
    if (earlier === command) break;
    if (earlier.remote?.via !== command.remote?.via) continue;
    for (const write of filesWrittenBy(earlier))
      if (write.path === path) text = (write.isAppend ? text : '') + write.content.text();
  }
  return text;
}
