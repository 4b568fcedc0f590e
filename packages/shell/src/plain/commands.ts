// An entry point of its own, so that a hook can use it without loading the parser.

/** A redirect that touches no file, a word with no substitution in it, or a separator. */
const TOKEN =
  / *(?:((?:[12]?> ?\/dev\/null|2>&1)(?![^ |;&\n]))|((?:[\w@%+=:,./~*-]|'[^']*'|"(?:[^"$`\\]|\\.)*")+)(?![<>])|&&|\|\||[|;\n]|$)/y;

/** Longer lines are rare, and would only make a caller's patterns work hard. */
const LONGEST_LINE = 2000;

/**
 * Splits a line of plain words and separators into its commands' words, as written: quotes, globs
 * and tildes are still in them. Undefined for any other line, which takes `analyze`.
 */
export function plainCommands(written: string): string[][] | undefined {
  if (written.length > LONGEST_LINE) return undefined;
  const line = written.trim();
  const commands: string[][] = [[]];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < line.length;) {
    const [token, redirect, word] = TOKEN.exec(line) ?? [];
    if (!token) return undefined;
    if (word) commands.at(-1)?.push(word);
    else if (!redirect) commands.push([]);
  }
  return commands;
}
