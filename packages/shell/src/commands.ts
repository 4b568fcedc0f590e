import { programName } from './paths';
import type { Command, Origin, Word } from './types';
import { display } from './unknown';

/** A command from its words, the program first. For commands that no shell line spelled out. */
export function commandOf(
  argv: readonly Word[],
  fields: Partial<Command> & { cwd: string },
): Command {
  const [path, words] = [argv[0]?.text ?? '', argv.slice(1)];
  return {
    program: programName(path),
    path,
    args: words.map(({ text }) => text),
    words,
    env: {},
    redirects: [],
    unreachable: false,
    ...fields,
  };
}

/** The commands that have surely run before this one, earliest first. */
export function commandsBefore(command: Command): Command[] {
  const before: Command[] = [];
  for (let earlier = command.previous; earlier; earlier = earlier.previous) before.push(earlier);
  return before.reverse();
}

/** Text as one shell word. */
export function quote(text: string): string {
  return /^[\w@%+=:,./\u0080-\uffff-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A command as one line for people, with "…" for what is unknown. */
export function formatCommand({ path, args }: Pick<Command, 'path' | 'args'>): string {
  return display((path === '' ? args : [path, ...args]).map(quote).join(' '));
}

/** The nearest script, target, alias or program on disk that a command is part of. */
export function originOf({ origin, parent }: Command): Origin | undefined {
  return origin ?? (parent && originOf(parent));
}
