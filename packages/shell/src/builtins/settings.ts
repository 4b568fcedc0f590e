// The shell's options and arguments.
import { parseDecimal } from '../expand/arithmetic';
import { parseOptions } from '../options';
import type { Model } from '../run/frame';
import { succeed, type State } from '../run/state';
import { setArguments } from '../run/variables';
import type { Word } from '../types';
import { UNKNOWN } from '../unknown';

const LETTERS: Readonly<Record<string, string>> = {
  e: 'errexit',
  u: 'nounset',
  f: 'noglob',
  a: 'allexport',
};

/** Applies `-eu`, `+e` and `-o name`, and gives the words that follow them. */
export function applyShellOptions(
  state: State,
  words: readonly Word[],
): { state: State; rest?: Word[] } {
  const options = new Set(state.options);
  const queue = words.values();
  let rest: Word[] | undefined;
  for (const word of queue) {
    const { text } = word;
    if (text === '--rcfile' || text === '--init-file') queue.next();
    else if (/^[-+]\w/.test(text)) {
      for (const letter of text.slice(1)) {
        const name = (/o/i.test(letter) ? queue.next().value?.text : LETTERS[letter]) ?? letter;
        if (text.startsWith('-')) options.add(name);
        else options.delete(name);
      }
    } else if (!/^--\w/.test(text))
      rest = text === '--' || text === '-' ? [...queue] : [word, ...queue];
  }
  return { state: { ...state, options: [...options] }, rest };
}

export const set: Model = (call) => {
  const { words, args } = call.command;
  // With nothing to set, it prints.
  if (/^([-+]o)?$/.test(args.join(' '))) return undefined;
  const { state, rest } = applyShellOptions(call.state, words);
  return succeed(rest ? setArguments(state, rest) : state);
};

export const shopt: Model = ({ command, state }) => {
  const { has, positionals } = parseOptions(command.words);
  if (!has('-s', '-u')) return undefined;
  const others = state.options.filter((name) => !positionals.includes(name));
  return succeed({ ...state, options: has('-s') ? [...others, ...positionals] : others });
};

export const shift: Model = ({ command, state }) => {
  const count = parseDecimal(command.args[0] ?? '1');
  const given = state.positional.slice(1);
  const rest = given.slice(count);
  // A last argument that is unknown may stand for any number of them.
  if (Number.isNaN(count) || (rest.length === 0 && given.some(({ text }) => text === UNKNOWN)))
    return [
      { ...setArguments(state, given.length > 0 ? [{ text: UNKNOWN }] : []), status: 'either' },
    ];
  return count < 0 || count > given.length
    ? [{ ...state, status: 'false' }]
    : succeed(setArguments(state, rest));
};
