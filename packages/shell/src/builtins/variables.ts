import { parseOptions } from '../options';
import { formatPrintf } from '../programs/printf';
import { splitAssignment } from '../run/assign';
import type { Model } from '../run/frame';
import { succeed, type State, type Variable } from '../run/state';
import {
  costOfAssigning,
  forgetVariable,
  readVariable,
  setText,
  setVariable,
} from '../run/variables';

/** `export`, `local` and their like. */
export const declare: Model = ({ command: { program, words }, state, frame }) => {
  const { operands, has } = parseOptions(words);
  if (has('-f', '-F', '-p') || operands.length === 0) return undefined;
  const locals = ['export', 'readonly'].includes(program) || has('-g') ? undefined : frame.locals;
  const isReference = program !== 'export' && has('-n');

  const attributes: Partial<Variable> = {};
  if (program === 'export' || has('-x')) attributes.exported = !has('-n');
  if (isReference || has('-A', '-i', '-l', '-u')) attributes.isOpaque = true;

  frame.run.spend(costOfAssigning(operands.length, state));
  let next = state;
  for (const word of operands) {
    const [name, items] = splitAssignment(word);
    // A new local variable starts out unset.
    const kept = locals && !locals.has(name) ? undefined : readVariable(next, name);
    locals?.add(name);
    next = setVariable(next, name, items ?? kept, attributes);
    if (isReference && items?.[0])
      next = setVariable(next, items[0].text, undefined, { isOpaque: true });
  }
  return succeed(next);
};

export const unset: Model = ({ command, state, frame }) => {
  const { has, positionals } = parseOptions(command.words);
  if (has('-f')) {
    const functions = new Map([...state.functions].filter(([name]) => !positionals.includes(name)));
    return succeed({ ...state, functions });
  }
  frame.run.spend(costOfAssigning(positionals.length, state));
  return succeed(
    positionals.reduce(
      (next, name) => setVariable(next, name, undefined, { exported: false }),
      state,
    ),
  );
};

export const printfToVariable: Model = ({ command: { args }, state, frame }) => {
  const [option, name, ...rest] = args;
  return option === '-v' && name
    ? succeed(setText(state, name, formatPrintf(rest, frame.run.spend)))
    : undefined;
};

/** `let` and `getopts` set the names in their arguments to something unknown. */
export const forgetNames: Model = ({ command: { program, args }, state, frame }) => {
  const names = program === 'let' ? (args.join(' ').match(/[a-z_]\w*/gi) ?? []) : args.slice(1, 2);
  frame.run.spend(costOfAssigning(names.length, state));
  return [{ ...names.reduce<State>(forgetVariable, state), status: 'either' }];
};
