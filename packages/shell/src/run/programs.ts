// What ordinary programs print, make and write, as far as later commands depend on it.
import { parseOptions } from '../options';
import { baseName, dirName, resolvePath } from '../paths';
import type { Stream } from '../types';
import { isKnown, joinStreams, sourcesOf, stream } from '../unknown';
import { contentOf, kindOf, noteFolder, noteWrite } from './disk';
import type { Call } from './frame';
import { formatEcho, formatPrintf } from './printf';
import type { State } from './state';
import { readText } from './variables';

/** Programs that print nothing. They, and those in `PRINTERS`, are expected to succeed. */
const QUIET = ['', ':', 'true', 'mkdir', 'touch', 'rm', 'chmod', 'sleep'];
const REMOVERS = ['rm', 'rmdir', 'mv', 'unlink', 'git', 'find'];

type Printer = (call: Call) => Stream | string | undefined;

const PRINTERS: ReadonlyMap<string, Printer> = new Map(
  Object.entries<Printer>({
    echo: ({ command }) => formatEcho(command.args),
    printf: ({ command }) => formatPrintf(command.args),
    pwd: ({ state }) => `${state.cwd}\n`,
    dirname: (call) => eachOperand(call, dirName),
    basename: (call) => (call.command.args.length === 1 ? eachOperand(call, baseName) : undefined),
    realpath: (call) => eachOperand(call, (path) => resolvePath(call.state.cwd, path), '-e -m -s'),
    readlink: (call) =>
      /^-[fem]$/.test(call.command.args[0] ?? '')
        ? eachOperand(call, (path) => resolvePath(call.state.cwd, path), '-e -f -m')
        : undefined,
    cat,
    tee,
    mktemp,
    git: repositoryRoot,
  }),
);

/** Runs a command that starts no other. */
export function runOrdinary(call: Call): State {
  const { command, state, frame } = call;
  noteChanges(call);

  const known = QUIET.includes(command.program) ? '' : PRINTERS.get(command.program)?.(call);
  const status = known === undefined ? 'either' : 'ok';
  if (!frame.isCaptured || known === '') return { ...state, status };

  const ask = (): string | undefined =>
    [command.cwd, ...command.args].every(isKnown)
      ? frame.host?.output?.([command.path, ...command.args], command.cwd, command.stdin)
      : undefined;
  const output = typeof known === 'object' ? known : stream(() => known ?? ask());
  const from = [...sourcesOf([command.stdin, output, ...command.words]), command];
  return { ...state, status, printed: [...state.printed, { text: output.text, from }] };
}

function noteChanges({ command, frame }: Call): void {
  if (command.unreachable) return;
  if (REMOVERS.includes(command.program)) frame.run.mayHaveRemoved = true;
  if (command.program !== 'mkdir') return;
  for (const path of parseOptions(command.words, { valued: '-m --mode' }).positionals)
    noteFolder(resolvePath(command.cwd, path), frame);
}

function eachOperand(
  { command }: Call,
  convert: (path: string) => string,
  harmlessOptions = '',
): string | undefined {
  const { options, positionals } = parseOptions(command.words);
  const canTell =
    positionals.every(isKnown) && options.every(({ name }) => harmlessOptions.includes(name));
  return canTell ? positionals.map((path) => `${convert(path)}\n`).join('') : undefined;
}

function cat({ command, frame }: Call): Stream | undefined {
  const { options, operands } = parseOptions(command.words);
  if (options.length > 0) return undefined;
  if (operands.length === 0) return command.stdin;
  return joinStreams(
    operands.map((word) =>
      contentOf(word.text === '-' ? { text: '/dev/stdin' } : word, command.cwd, frame),
    ),
  );
}

function tee({ command, frame }: Call): Stream | undefined {
  const { has, positionals } = parseOptions(command.words);
  const content = command.stdin ?? stream(() => undefined);
  for (const path of positionals)
    noteWrite(resolvePath(command.cwd, path), content, has('-a', '--append'), frame);
  return content;
}

/** The new name is random, so a stand-in that no real file has takes its place. */
function mktemp({ command, state, frame }: Call): string {
  const { has, value, positionals } = parseOptions(command.words, { valued: '-p --suffix' });
  const [template] = positionals;
  const temp = value('-p', '--tmpdir') || readText(state, 'TMPDIR') || '/tmp';
  const folder =
    template === undefined || has('-p', '--tmpdir', '-t')
      ? resolvePath(state.cwd, temp)
      : state.cwd;
  const path = resolvePath(folder, `${template ?? 'tmp.XXXXXX'}${frame.run.commands.length}`);
  if (has('-d', '--directory')) noteFolder(path, frame);
  return `${path}\n`;
}

function repositoryRoot({ command, frame }: Call): string | undefined {
  if (command.args.join(' ') !== 'rev-parse --show-toplevel') return undefined;
  for (let folder = command.cwd; folder.includes('/'); folder = dirName(folder)) {
    if (kindOf(resolvePath(folder, '.git'), frame)) return `${folder}\n`;
    if (folder === '/') break;
  }
  return undefined;
}
