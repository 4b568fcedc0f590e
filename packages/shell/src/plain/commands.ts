// Every shell call comes through here, and compiling one pattern for all of it costs more than a scan.
import { recentResults } from './recent';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@%+=:,./~*^-';
const ENDS_WORD = ' |;&\n';
const SEPARATORS = ['&&', '||', '|', ';', '\n'];
/** Those that touch no file. */
const REDIRECTS = [
  '2>&1',
  '2>/dev/null',
  '2> /dev/null',
  '>/dev/null',
  '> /dev/null',
  '1>/dev/null',
  '1> /dev/null',
];

/** An escaped character, or quotes with no substitution in them. */
const QUOTED = /\\.|'[^']*'|"(?:[^"$`\\]|\\.|\$(?=["|]))*"/y;

/** How agents pass a long message. With its delimiter in quotes, the text is taken as it stands. */
const MESSAGE = /"\$\(cat <<'(\w+)'\n(?:(?!\1).*\n)*\1\n *\)"(?![^ |;&\n])/y;

/** Longer lines are rare, and would only make a caller's patterns work hard. */
const LONGEST_LINE = 5000;

export type Commands = readonly (readonly string[])[];

const commandsByLine = recentResults<Commands | undefined>();

/**
 * Splits a line of plain words and separators into its commands' words, as written: quotes, globs
 * and tildes are still in them. Undefined for any other line, which takes `analyze`.
 */
export function plainCommands(line: string): Commands | undefined {
  return line.length > LONGEST_LINE ? undefined : commandsByLine(line, () => split(line));
}

function split(written: string): Commands | undefined {
  const line = written.trim();
  // `trim` also takes what bash reads as part of a word, such as a carriage return.
  if (line !== written && /[^ \t\n]/.test(written.replace(line, ''))) return undefined;
  const commands: string[][] = [[]];
  for (let at = 0; at < line.length;) {
    if (line[at] === ' ') {
      at += line.startsWith(' \\\n', at) ? 3 : 1;
      continue;
    }
    const separator = SEPARATORS.find((one) => line.startsWith(one, at));
    const redirect = REDIRECTS.find(
      (one) => line.startsWith(one, at) && endsWord(line, at + one.length),
    );
    const token = separator ?? redirect ?? wordAt(line, at);
    if (!token) return undefined;
    at += token.length;
    if (separator) commands.push([]);
    else if (!redirect) commands.at(-1)?.push(token);
  }
  return commands;
}

const endsWord = (line: string, at: number): boolean => ENDS_WORD.includes(line[at] ?? ' ');

/** Undefined for a word that the shell would have to work out. */
function wordAt(line: string, start: number): string | undefined {
  const pattern = line.startsWith(' "$(', start - 1) ? MESSAGE : QUOTED;
  let at = start;
  while (!endsWord(line, at)) {
    if (PLAIN.includes(line.charAt(at))) {
      at++;
      continue;
    }
    pattern.lastIndex = at;
    if (!pattern.test(line)) return undefined;
    at = pattern.lastIndex;
  }
  return line.slice(start, at);
}
