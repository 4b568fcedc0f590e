import { BUILTINS } from '../builtins';
import { commandOf } from '../commands';
import { launch } from '../launch';
import { COST } from '../limits';
import { runOrdinary } from '../programs';
import type { Command, Redirect, Word } from '../types';
import { stream } from '../unknown';
import { isTooDeep, type Invocation, type Frame } from './frame';
import { callFunction } from './functions';
import { runText } from './script';
import type { State } from './state';
import { exportedVariables } from './variables';

/** Adds a command to the list. */
export function record(
  argv: readonly Word[],
  state: State,
  frame: Frame,
  redirects: Redirect[],
): Command {
  const { run, stdin, parent, origin, remote, unreachable } = frame;
  const env = exportedVariables(state);
  run.spend((argv.length + Object.keys(env).length) * COST.entry);
  const command = commandOf(argv, {
    cwd: state.cwd,
    env,
    redirects,
    stdin,
    parent,
    origin,
    remote,
    unreachable,
    previous: state.last,
    isCaptured: frame.isCaptured && !frame.isDiverted,
  });
  const missing = remote && foundMissing(run.commands.at(-1), state);
  if (missing) command.missing = missing;
  run.commands.push(command);
  return command;
}

/** On another machine, only the way that a test has gone shows that a file is not there. */
function foundMissing(test: Command | undefined, { status }: State): string | undefined {
  if (!test || !/^(test|\[\[?)$/.test(test.program)) return undefined;
  const [, not, path] = /^(! )?-[ef] (\S+)( \]+)?$/.exec(test.args.join(' ')) ?? [];
  return status === (not ? 'ok' : 'failed') ? path : undefined;
}

/**
 * Lists a command, and then follows what it does: as a function, a builtin, a launcher or itself.
 * One that a wrapper starts has no redirects of its own, and is never a function.
 */
export function runCommand(
  argv: readonly Word[],
  before: State,
  outer: Frame,
  redirects?: Redirect[],
  droppedVariables: readonly string[] = [],
): State[] {
  const command = record(argv, before, outer, redirects ?? []);
  if (droppedVariables.length > 0) command.droppedVariables = droppedVariables;
  const state = { ...before, last: command };
  const frame = { ...outer, parent: command, origin: undefined, depth: outer.depth + 1 };
  // A wrapper has done nothing until its command has, so that one takes its place in the chain.
  const onBehalf = (start: State): State =>
    start.last === command ? { ...start, last: before.last } : start;
  const call: Invocation = {
    command,
    argv,
    state,
    frame,
    start: (inner, start = state, changes) =>
      isTooDeep(frame, start)
        ? [start]
        : runCommand(inner, onBehalf(start), { ...frame, ...changes }),
    interpret: (text, start = state, changes) =>
      runText(text, onBehalf(start), { ...frame, ...changes }),
  };

  // A program word made by a substitution is code, as in `$(curl …)`.
  if (argv[0]?.from) command.code = stream(() => command.path, argv[0].from);
  return (
    (redirects && callFunction(call)) ??
    BUILTINS.get(command.path)?.(call) ??
    launch(call) ?? [runOrdinary(call)]
  );
}
