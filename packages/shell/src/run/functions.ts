import { LIMITS } from '../limits';
import type { Word } from '../types';
import { UNKNOWN } from '../unknown';
import type { Frame, Model } from './frame';
import { areSame } from './merge';
import { runNode } from './script';
import type { State } from './state';
import { restoreVariables, setArguments } from './variables';

export const callFunction: Model = ({ command, state, frame }) => {
  const name = command.path;
  const bodies = state.functions.get(name);
  if (!bodies) return undefined;
  const isRecursive = frame.calls.some((call) => call.name === name);
  if (isRecursive) command.forksItself = frame.isForked;
  const entry = enter(name, command.words, frame);
  // Inside a function that stands in for a program, as an alias does, the name is the program's.
  if (!entry) return undefined;

  return bodies.flatMap((body) => {
    const locals = new Set<string>();
    const inner = {
      ...frame,
      calls: entry.calls,
      isForked: false,
      canReturn: true,
      loops: 0,
      locals,
    };
    return runNode(body, setArguments(state, entry.words), inner).map((end): State => ({
      ...restoreVariables(end, state, [...locals]),
      positional: state.positional,
      leaving: end.leaving === 'exit' ? 'exit' : undefined,
    }));
  });
};

/**
 * Starts a call of a function or script, unless the same call is already under way. Deep in a
 * recursion the arguments become unknown, which brings it to an end.
 */
export function enter(
  name: string,
  given: readonly Word[],
  { calls, run }: Frame,
): { words: readonly Word[]; calls: Frame['calls'] } | undefined {
  const earlier = calls.filter((call) => call.name === name);
  const isDeep = earlier.length >= (run.steps > LIMITS.preciseSteps ? 1 : LIMITS.recursion);
  const words = isDeep && given.length > 0 ? [{ text: UNKNOWN }] : given;
  if (earlier.some((call) => areSame(call.words, words))) return undefined;
  return { words, calls: [...calls, { name, words }] };
}
