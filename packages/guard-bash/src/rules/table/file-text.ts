import { isKnown, resolvePath, type Command } from '@hookbelt/shell';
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
    const { program, args, cwd, stdin, redirects, remote } = earlier;
    if (remote?.via !== command.remote?.via) continue;
    for (const { mode, path: written, content } of redirects) {
      if (written === path && content) text = (mode === 'append' ? text : '') + content.text();
    }
    if (program === 'tee' && args.some((arg) => resolvePath(cwd, arg) === path))
      text = (args.includes('-a') ? text : '') + (stdin?.text() ?? '');
  }
  return text;
}
