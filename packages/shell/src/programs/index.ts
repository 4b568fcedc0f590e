// Commands that start no other, as far as later commands depend on them.
import type { Invocation } from '../run/frame';
import { print, type State } from '../run/state';
import { isKnown, stream } from '../unknown';
import { noteOutputFolder } from './build-config';
import { noteChanges } from './changes';
import { PRINTERS } from './output';

/** Programs that print nothing, unless they are told to be verbose. */
const QUIET = [':', 'true', 'false', 'mkdir', 'touch', 'rm', 'chmod', 'sleep', 'wait'];
/** Programs that are expected to succeed. */
const RELIABLE = [
  '',
  ':',
  'true',
  'mkdir',
  'touch',
  'rm',
  'chmod',
  'sleep',
  'echo',
  'printf',
  'pwd',
  'dirname',
  'basename',
  'mktemp',
  'tee',
];

export function runOrdinary(call: Invocation): State {
  const { command } = call;
  const isQuiet =
    QUIET.includes(command.program) && !command.args.some((arg) => /^-(\w*v|-verbose)/.test(arg));
  const known = isQuiet ? '' : PRINTERS.get(command.program)?.(call);
  noteChanges(call);
  noteOutputFolder(call);

  const isReliable = RELIABLE.includes(command.program) || (!isQuiet && typeof known === 'string');
  const state: State = { ...call.state, status: isReliable ? 'ok' : 'either' };
  return known === '' ? state : print(state, call, known ?? stream(() => askHost(call)));
}

function askHost({
  command: { path, args, cwd, env, stdin },
  frame,
}: Invocation): string | undefined {
  // The host is not told the line's own variables, and these would change git's answer.
  const isRedirected = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'].some((name) => name in env);
  return isRedirected || ![cwd, ...args].every(isKnown)
    ? undefined
    : frame.host?.output?.([path, ...args], cwd, stdin);
}
