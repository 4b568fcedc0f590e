import { parseOptions, type ParsedOptions } from '../options';
import type { Word } from '../types';
import { OWN_COMMANDS, type Wrapper } from './wrapper-table';

export interface Wrapped {
  /** The `NAME=value` words before the command. */
  assignments: Word[];
  argv: Word[];
  /** Whether the wrapper was given any of these options or subcommands, parted by spaces. */
  has: (names: string | undefined) => boolean;
  values: (names: string | undefined) => Word[];
}

/** Tells a wrapper's own arguments from the command. Undefined if this subcommand starts none. */
export function readWrapper(wrapper: Wrapper, words: readonly Word[]): Wrapped | undefined {
  const { verbs = [''], valued, skip = 0, afterSeparator } = wrapper;
  let parsed = parseOptions(words, { valued, inOrder: true });
  const verb = verbs
    .map((one) => one.split(' ').filter(Boolean))
    .find((steps) => startsWith(parsed, steps));
  if (!verb) return undefined;

  // Options may come before the subcommand, after it, and after the skipped operands.
  let { options } = parsed;
  for (const count of [verb.length, skip].filter(Boolean)) {
    parsed = parseOptions(parsed.operands.slice(count), { valued, inOrder: true });
    options = [...options, ...parsed.options];
  }
  let { operands } = parsed;
  if (afterSeparator) {
    parsed = parseOptions(words, { valued });
    ({ options } = parsed);
    operands = parsed.operands.slice(parsed.separator ?? Infinity);
  }

  const start = operands.findIndex(({ text }) => !/^(\w+=|-$)/.test(text));
  const [assignments, argv] =
    start < 0 ? [operands, []] : [operands.slice(0, start), operands.slice(start)];
  const mayBeOwn = wrapper.hasOwnCommands && !['exec', 'dlx', 'x'].includes(verb[0] ?? '');
  if (mayBeOwn && OWN_COMMANDS.split(' ').includes(argv[0]?.text ?? '')) return undefined;

  const given = (names = ''): typeof options =>
    options.filter(({ name }) => names.split(' ').includes(name));
  return {
    assignments,
    argv,
    has: (names = '') =>
      given(names).length > 0 || verb.some((step) => names.split(' ').includes(step)),
    values: (names) => given(names).flatMap(({ value }) => value ?? []),
  };
}

function startsWith({ positionals }: ParsedOptions, steps: readonly string[]): boolean {
  return steps.every((step, index) => step === '*' || step === positionals[index]);
}
