import { LONGEST_LINE, TOO_LONG } from '../limits';
import { resolvePath } from '../paths';
import type { Analysis, Command, GlobMatches, Options } from '../types';
import { followCmd } from './cmd/run';
import { followPowerShell } from './powershell/launch';
import { runPowerShell } from './powershell/run';
import { emitPrinted, runBash, TOO_INTRICATE, type Place, type Reading } from './reading';
import { followInterpreter } from './scripts/launch';
import { followRobocopy, followWsl } from './windows-programs';

export type Dialect = 'bash' | 'powershell';

type Once = <Value>(key: string, compute: () => Value) => Value;

export interface Line {
  text: string;
  dialect: Dialect;
}

/**
 * Every command that a line would run. Code in other languages is listed as the commands that do
 * the same, so that one set of rules judges all. Pure: only `options.host` knows the disk.
 */
export function readLine(line: string, dialect: Dialect, options: Options): Analysis {
  if (line.length > LONGEST_LINE) return { commands: [], problems: [TOO_LONG] };
  const reading: Reading = { commands: [], problems: [], files: new Map(), steps: 0, follow };
  const cwd = resolvePath(options.cwd, '.');
  const place: Place = { ...options, cwd, reading, printed: [], unreachable: false, depth: 0 };
  try {
    if (dialect === 'bash') runBash(line, place);
    else runPowerShell(line, place);
    emitPrinted(place);
  } catch (error) {
    // A line can outgrow the stack or the allowed steps, or hold a wildcard that does not compile.
    if (!(error instanceof RangeError || error instanceof SyntaxError)) throw error;
    reading.problems.push(TOO_INTRICATE);
  }
  return { commands: reading.commands, problems: [...new Set(reading.problems)] };
}

function follow(command: Command, place: Place): void {
  const program = command.program.toLowerCase();
  if (program === 'pwsh' || program === 'powershell') followPowerShell(command, place);
  else if (program === 'cmd' || /\.(bat|cmd)$/i.test(command.path)) followCmd(command, place);
  else if (program === 'wsl') followWsl(command, place);
  else if (program === 'robocopy') followRobocopy(command, place);
  else followInterpreter(command, place);
}

/**
 * `readLine` for several readers of one event, who must pass the same options. `once` gives the
 * value that was worked out under a key, and works it out if there is none.
 */
export function readOnce({ text, dialect }: Line, options: Options, once: Once): Analysis {
  // Such a line is refused at once, and its key would be one more copy of it.
  if (text.length > LONGEST_LINE) return readLine(text, dialect, options);
  const key = JSON.stringify(['shell.readLine', dialect, options.cwd, text]);
  return once(key, () => readLine(text, dialect, { ...options, globs: sharedGlobs(once) }));
}

/** What the globs of an event's lines have matched, for a further reading with other options. */
export const sharedGlobs = (once: Once): GlobMatches =>
  once('shell.globs', (): GlobMatches => new Map());
