// What all readers share: the list of commands so far, and the ways to add to it.
import { analyze } from '../analyze';
import { commandOf, quote } from '../commands';
import { REMOTE_HOME } from '../launch/remote';
import type { Analysis, Command, Options, Origin, Stream, Word } from '../types';
import { isKnown, stream, UNKNOWN } from '../unknown';
import { filesWrittenBy } from '../writes';

export const TOO_INTRICATE = 'it is too intricate to follow';
const DEPTH_LIMIT = 16;
const STEP_LIMIT = 2_000_000;
const COMMAND_STEPS = 200;

export interface Reading extends Analysis {
  /** What the line itself has written, by path. */
  files: Map<string, Stream>;
  steps: number;
  /** Reads the code that a command runs, if that is in another language. */
  follow: (command: Command, place: Place) => void;
}

/** Where one piece of code runs. Its reader changes this as the code goes on. */
export interface Place extends Options {
  reading: Reading;
  parent?: Command;
  origin?: Origin;
  previous?: Command;
  /** What the code has printed so far. */
  printed: Word[];
  unreachable: boolean;
  depth: number;
}

/** Counts work, so that no line takes long. */
export function spend({ reading }: Place, steps = 1): void {
  reading.steps += steps;
  if (reading.steps > STEP_LIMIT) throw new RangeError(TOO_INTRICATE);
}

/** Lists a command that stands for something written in another language. */
export function emit(
  argv: readonly (Word | string)[],
  place: Place,
  fields: Partial<Command> = {},
): Command {
  const { cwd, parent, origin, previous, remote, unreachable } = place;
  const command = commandOf(argv.map(asWord), {
    cwd,
    parent,
    origin,
    previous,
    remote,
    unreachable,
    ...fields,
  });
  spend(place, COMMAND_STEPS);
  place.reading.commands.push(command);
  place.previous = command;
  noteWrites(command, place.reading);
  return command;
}

/** A command that only gives code some text. It is not listed, and shows in that text's `from`. */
export function sourceOf(argv: readonly (Word | string)[], place: Place, stdin?: Stream): Command {
  const { cwd, parent, remote } = place;
  return commandOf(argv.map(asWord), { cwd, parent, remote, stdin, isCaptured: true });
}

const asWord = (word: Word | string): Word => (typeof word === 'string' ? { text: word } : word);

export function notePrinted(values: readonly Word[], { printed }: Place): void {
  for (const { text, from } of values)
    if (from?.length ?? text !== UNKNOWN) printed.push({ text, from });
}

/** Lists all that some code has printed as one `echo`, so that a loop which prints stays cheap. */
export function emitPrinted(place: Place): void {
  const isCaptured = place.parent?.isCaptured;
  if (place.printed.length > 0) emit(['echo', ...place.printed], place, { isCaptured });
}

export function runBash(text: string, place: Place): void {
  addAnalysis(analyze(text, place), place);
}

/** Starts a program. It goes through the shell's reader, which knows what wrappers start in turn. */
export function runProgram(
  argv: readonly Word[],
  place: Place,
  { stdin, redirects = [] }: Partial<Pick<Command, 'stdin' | 'redirects'>> = {},
): Command | undefined {
  const input = stdin ? ` <<< ${quote(stdin.text())}` : '';
  const analysis = analyze(argv.map(({ text }) => quote(text)).join(' ') + input, place);
  const [command] = analysis.commands;
  if (!command) return undefined;
  if (command.words.length === argv.length - 1) command.words = argv.slice(1);
  if (command.stdin && stdin) command.stdin.from = stdin.from;
  command.redirects = redirects;
  addAnalysis(analysis, place);
  place.previous = command;
  return command;
}

function addAnalysis({ commands, problems }: Analysis, place: Place): void {
  const { reading } = place;
  if (place.depth > DEPTH_LIMIT) throw new RangeError(TOO_INTRICATE);
  reading.problems.push(...problems);
  for (const command of commands) {
    if (place.parent ?? place.previous) spend(place, COMMAND_STEPS);
    if (!command.parent) command.origin = place.origin;
    command.parent ??= place.parent;
    command.previous ??= place.previous;
    command.unreachable ||= place.unreachable;
    reading.commands.push(command);
    const inside = placeInside(command, place);
    inside.printed = [];
    reading.follow(command, inside);
    emitPrinted(inside);
    noteWrites(command, reading);
  }
}

/** Where the code that a command starts would run. */
export function placeInside(command: Command, outer: Place): Place {
  const { cwd, remote, previous, unreachable } = command;
  const inherited = remote ? { HOME: REMOTE_HOME } : outer.env;
  return {
    reading: outer.reading,
    // Most commands set nothing, and then the environment is not copied.
    env: Object.keys(command.env).length > 0 ? { ...inherited, ...command.env } : inherited,
    host: remote ? undefined : outer.host,
    globs: outer.globs,
    parent: command,
    printed: outer.printed,
    depth: outer.depth + 1,
    cwd,
    remote,
    previous,
    unreachable,
  };
}

function noteWrites(command: Command, { files }: Reading): void {
  for (const { path, content, isAppend } of filesWrittenBy(command)) {
    const earlier = isAppend ? files.get(path) : undefined;
    files.set(
      path,
      earlier ? stream(() => earlier.text() + content.text(), content.from) : content,
    );
  }
}

/** A file's text: as the line wrote it, or else as it is on disk. */
export function textOfFile(path: string, { reading, host }: Place): string | undefined {
  return reading.files.get(path)?.text() ?? (isKnown(path) ? host?.read?.(path) : undefined);
}

/** Text as saved on any system. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
