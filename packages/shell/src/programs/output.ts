// What programs print, where that follows from their arguments.
import { parseDecimal } from '../expand/arithmetic';
import { LIMITS } from '../limits';
import { parseOptions } from '../options';
import { baseName, dirName, resolvePath } from '../paths';
import { contentOf, kindOf, noteFolder, upwardsFrom } from '../run/disk';
import type { Invocation } from '../run/frame';
import { readText } from '../run/variables';
import type { Stream } from '../types';
import { isKnown, joinStreams } from '../unknown';
import { formatEcho, formatPrintf } from './printf';

/** Undefined where it cannot be worked out. */
type Printer = (call: Invocation) => Stream | string | undefined;

export const PRINTERS: ReadonlyMap<string, Printer> = new Map(
  Object.entries<Printer>({
    // `$(<file)` is the one command with no program that prints.
    '': ({ command: { redirects, stdin } }) =>
      redirects.length === 1 && redirects[0]?.mode === 'read' ? stdin : '',
    echo: ({ command, frame }) => (frame.isCaptured ? formatEcho(command.args) : ''),
    printf: ({ command, frame }) => formatPrintf(command.args, frame.run.spend),
    pwd: (call) => `${call.command.args.includes('-P') ? physical('.', call) : call.state.cwd}\n`,
    dirname: (call) => eachOperand(call, dirName),
    basename,
    realpath: absolutePaths,
    readlink: (call) =>
      /^-[fem]$/.test(call.command.args[0] ?? '') ? absolutePaths(call) : undefined,
    seq,
    cat,
    tee: ({ command }) => command.stdin,
    mktemp,
    git: repositoryRoot,
  }),
);

function eachOperand(
  { command }: Invocation,
  convert: (path: string) => string,
  harmlessOptions: string[] = [],
): string | undefined {
  const { options, positionals } = parseOptions(command.words);
  const canTell =
    positionals.every(isKnown) && options.every(({ name }) => harmlessOptions.includes(name));
  return canTell ? positionals.map((path) => `${convert(path)}\n`).join('') : undefined;
}

function absolutePaths(call: Invocation): string | undefined {
  const keepsLinks = call.command.args.includes('-s') && call.command.program === 'realpath';
  const convert = (path: string): string =>
    keepsLinks ? resolvePath(call.state.cwd, path) : physical(path, call);
  return eachOperand(call, convert, ['-e', '-f', '-m', '-s']);
}

function physical(written: string, { state, frame }: Invocation): string {
  const path = resolvePath(state.cwd, written);
  return frame.host?.real && isKnown(path) ? resolvePath(path, frame.host.real(path)) : path;
}

function basename({ command }: Invocation): string | undefined {
  const { options, positionals } = parseOptions(command.words);
  const [path, suffix = '', extra] = positionals;
  if (path === undefined || extra !== undefined || options.length > 0 || !isKnown(path + suffix))
    return undefined;
  const name = baseName(path);
  return `${name !== suffix && name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name}\n`;
}

function seq({ command: { args } }: Invocation): string | undefined {
  const numbers = args.map(parseDecimal);
  const last = numbers.pop() ?? NaN;
  const [first = 1, step = 1, extra] = numbers;
  const length = Math.floor((last - first) / step) + 1;
  if (extra !== undefined || !(length > 0 && length <= LIMITS.sequence)) return undefined;
  return Array.from({ length }, (_, index) => `${first + index * step}\n`).join('');
}

function cat({ command, frame }: Invocation): Stream | undefined {
  const { options, operands } = parseOptions(command.words);
  if (options.length > 0) return undefined;
  if (operands.length === 0) return command.stdin;
  return joinStreams(
    operands.map((word) =>
      contentOf(word.text === '-' ? { text: '/dev/stdin' } : word, command.cwd, frame),
    ),
  );
}

/** The new name is random, so a stand-in that no real file has takes its place. */
function mktemp({ command, state, frame }: Invocation): string {
  const { has, value, positionals } = parseOptions(command.words, { valued: '-p --suffix' });
  const [template] = positionals;
  const temp = value('-p', '--tmpdir') || readText(state, 'TMPDIR') || '/tmp';
  const isInTemp = template === undefined || has('-p', '--tmpdir', '-t');
  const folder = resolvePath(state.cwd, isInTemp ? temp : '.');
  const path = resolvePath(folder, `${template ?? 'tmp.XXXXXX'}${frame.run.commands.length}`);
  if (has('-d', '--directory')) noteFolder(path, frame);
  return `${path}\n`;
}

function repositoryRoot({ command, frame }: Invocation): string | undefined {
  if (command.args.join(' ') !== 'rev-parse --show-toplevel' || !isKnown(command.cwd))
    return undefined;
  const root = upwardsFrom(command.cwd, frame).find((folder) =>
    kindOf(resolvePath(folder, '.git'), frame),
  );
  return root && `${root}\n`;
}
