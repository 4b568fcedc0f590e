import type { Assignment, Command as CommandNode, Redirected } from 'unbash';
import { commandOf } from '../commands';
import type { Scope } from '../expand/scope';
import { expandValue, expandWord } from '../expand/word';
import { launch } from '../launch';
import type { Command, Redirect, Word } from '../types';
import { sourcesOf, stream, UNKNOWN } from '../unknown';
import { BUILTINS } from './builtins';
import { isPastLimits, type Call, type Frame } from './frame';
import { runOrdinary } from './programs';
import { resolveRedirects, withPlumbing } from './redirects';
import { runNode, runText, scopeFor } from './script';
import type { State } from './state';
import { exportedVariables, readVariable, setVariable } from './variables';

/** Runs assignments, words and redirects: the plain kind of command. */
export function runSimple(node: CommandNode, state: State, outer: Frame): State[] {
  const scope = scopeFor(state, outer);
  const declared: [Assignment, Word[]][] = [];
  const argv = (node.name ? [node.name, ...node.args] : []).flatMap((arg) => {
    if (arg.type === 'Word') return expandWord(arg, scope);
    const items = valueOf(arg, scope);
    declared.push([arg, items]);
    return [{ text: arg.name }];
  });
  const plumbing = resolveRedirects(node.redirects, scope, outer);
  for (const [{ name }, items] of declared) scope.state = setVariable(scope.state, name, items);

  const before = scope.state;
  const assigned = node.prefix.filter((part) => part.type === 'Assignment');
  for (const assignment of assigned) {
    const items = valueOf(assignment, scope);
    scope.state = setVariable(scope.state, assignment.name, items, argv.length > 0);
  }
  if (argv.length === 0 && plumbing.redirects.length === 0) {
    const hasSubstitution = assigned.some(({ name }) =>
      readVariable(scope.state, name)?.[0]?.text.includes(UNKNOWN),
    );
    // An assignment that stops the shell spoils the value for all that follows.
    const spoil = (next: State, { name }: Assignment): State =>
      setVariable(next, name, [{ text: UNKNOWN }]);
    return [
      {
        ...(scope.aborted ? assigned.reduce(spoil, scope.state) : scope.state),
        status: hasSubstitution ? 'either' : 'ok',
      },
    ];
  }

  const frame = scope.aborted ? { ...outer, unreachable: true } : outer;
  const ends = withPlumbing(plumbing, scope.state, frame, (start, inner) =>
    runCommand(argv, start, inner, plumbing.redirects),
  );
  // `X=1 command` sets X for that command alone.
  const names = argv.length > 0 ? assigned.map(({ name }) => name) : [];
  return ends.map((end) =>
    end.variables === scope.state.variables && names.length > 0
      ? { ...end, variables: before.variables }
      : restore(end, before, names),
  );
}

/** A compound command's redirects are listed as a command of their own, with no program. */
export function runRedirected(node: Redirected, state: State, frame: Frame): State[] {
  const scope = scopeFor(state, frame);
  const plumbing = resolveRedirects(node.redirects, scope, frame);
  if (plumbing.redirects.length > 0) record([], scope.state, frame, plumbing.redirects);
  return withPlumbing(plumbing, scope.state, frame, (start, inner) =>
    runNode(node.command, start, inner),
  );
}

function valueOf({ name, value, append, index }: Assignment, scope: Scope): Word[] {
  const items =
    value.type === 'Word'
      ? [expandValue(value, scope)]
      : value.elements.flatMap((word) => expandWord(word, scope));
  if (index) return [{ text: UNKNOWN }];
  const current = append ? (readVariable(scope.state, name) ?? []) : [];
  if (!append || value.type === 'ArrayValue') return [...current, ...items];
  return [
    {
      text: [...current, ...items].map(({ text }) => text).join(''),
      from: sourcesOf([...current, ...items]),
    },
  ];
}

function record(argv: readonly Word[], state: State, frame: Frame, redirects: Redirect[]): Command {
  const { stdin, parent, remote, unreachable } = frame;
  const env = exportedVariables(state);
  const command = commandOf(argv, {
    cwd: state.cwd,
    env,
    redirects,
    stdin,
    parent,
    remote,
    unreachable,
    previous: state.last,
    isCaptured: frame.isCaptured && !frame.isDiverted,
  });
  frame.run.commands.push(command);
  return command;
}

/**
 * Lists a command, and then follows what it does: as a function, a builtin, a launcher or itself.
 * One that a wrapper starts has no redirects of its own, and is never a function.
 */
function runCommand(
  argv: readonly Word[],
  before: State,
  outer: Frame,
  redirects?: Redirect[],
): State[] {
  const command = record(argv, before, outer, redirects ?? []);
  const state = { ...before, last: command };
  const frame = { ...outer, parent: command, depth: outer.depth + 1 };
  // A wrapper has done nothing until its command has, so that one takes its place in the chain.
  const onBehalf = (start: State): State => ({
    ...start,
    last: start.last === command ? before.last : start.last,
  });
  const call: Call = {
    command,
    argv,
    state,
    frame,
    start: (inner, start = state, changes) =>
      isPastLimits(frame) ? [start] : runCommand(inner, onBehalf(start), { ...frame, ...changes }),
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

function callFunction({ command, state, frame }: Call): State[] | undefined {
  const name = command.path;
  const body = state.functions.get(name);
  if (!body) return undefined;
  if (frame.calls.includes(name)) {
    command.forksItself = frame.isForked;
    return [{ ...state, status: 'either' }];
  }

  const locals = new Set<string>();
  const start = { ...state, positional: [...state.positional.slice(0, 1), ...command.words] };
  return runNode(body, start, {
    ...frame,
    calls: [...frame.calls, name],
    isForked: false,
    locals,
  }).map((end) => ({
    ...restore(end, state, [...locals]),
    positional: state.positional,
    leaving: end.leaving === 'exit' ? 'exit' : undefined,
  }));
}

function restore(state: State, earlier: State, names: readonly string[]): State {
  if (names.length === 0) return state;
  const variables = new Map(state.variables);
  for (const name of names) {
    const variable = earlier.variables.get(name);
    if (variable) variables.set(name, variable);
    else variables.delete(name);
  }
  return { ...state, variables };
}
