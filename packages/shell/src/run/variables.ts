import { COST } from '../limits';
import type { Word } from '../types';
import { isKnown, UNKNOWN } from '../unknown';
import type { State, Variable } from './state';

/** Set by the shell itself, or always set in practice, so never empty though no environment has them. */
const ALWAYS_SET =
  /^([?$!-]|S?RANDOM|E?UID|PPID|BASH\w*|ZSH_\w+|HOSTNAME|(HOST|OS|MACH)TYPE|SECONDS|EPOCH\w+|LINENO|PIPESTATUS|FUNCNAME|GROUPS|DIRSTACK|SHELLOPTS|SHLVL|OPT(ARG|IND)|HOME|USER|OLDPWD)$/;

const unknown = [{ text: UNKNOWN }];

/** A variable's items, or undefined if it is unset. */
export function readVariable(state: State, name: string): readonly Word[] | undefined {
  if (/^(\d+|[@*#])$/.test(name)) return readArguments(state, name);
  if (name === '_') return [state.lastWord ?? { text: UNKNOWN }];
  if (name === 'PWD') return [{ text: state.cwd }];

  const variable = state.variables.get(name);
  if (variable) return variable.isOpaque ? unknown : variable.items;
  if (name === 'BASH_SOURCE') return state.positional.slice(0, 1);
  if (name === 'IFS') return [{ text: ' \t\n' }];
  const inherited = state.inherited[name];
  if (typeof inherited === 'string') return [{ text: inherited }];
  return state.hasUnseenVariables || ALWAYS_SET.test(name) ? unknown : undefined;
}

function readArguments({ positional }: State, name: string): readonly Word[] | undefined {
  if (name === '@' || name === '*') return positional.slice(1);
  const word = positional[Number(name)];
  if (word) return [word];
  // One unknown argument may stand for any number of them.
  if (positional.some(({ text }, index) => index > 0 && text === UNKNOWN)) return unknown;
  return name === '#' ? [{ text: String(positional.length - 1) }] : undefined;
}

export function readText(state: State, name: string): string | undefined {
  return readVariable(state, name)?.[0]?.text;
}

export function setVariable(
  state: State,
  name: string,
  items: readonly Word[] | undefined,
  attributes: Partial<Variable> = {},
): State {
  if (!/^\w+$/.test(name)) return forgetVariable(state, name);
  const current = state.variables.get(name);
  const wasExported = current?.exported ?? typeof state.inherited[name] === 'string';
  const exported = wasExported || state.options.includes('allexport');
  const variable = { ...current, items, exported, ...attributes };
  return { ...state, variables: new Map(state.variables).set(name, variable) };
}

export function setText(state: State, name: string, text: string): State {
  return setVariable(state, name, [{ text }]);
}

/** Makes a variable unknown. The target may be an array's item, or a name that is itself unknown. */
export function forgetVariable(state: State, target: string): State {
  const [name = ''] = target.split('[', 1);
  if (/^\w+$/.test(name)) return setVariable(state, name, unknown);
  return isKnown(name) ? state : { ...state, hasUnseenVariables: true };
}

/** Gives some variables back what they had earlier, as after a function with `local` ones. */
export function restoreVariables(state: State, earlier: State, names: readonly string[]): State {
  if (names.length === 0) return state;
  const variables = new Map(state.variables);
  for (const name of names) {
    const variable = earlier.variables.get(name);
    if (variable) variables.set(name, variable);
    else variables.delete(name);
  }
  return { ...state, variables };
}

export function setArguments(state: State, words: readonly Word[]): State {
  return { ...state, positional: [...state.positional.slice(0, 1), ...words] };
}

/** The variables that the line has exported. */
export function exportedVariables({ variables }: State): Record<string, string> {
  const exported: Record<string, string> = {};
  for (const [name, variable] of variables) {
    const value = variable.items?.[0];
    if (variable.exported && value) exported[name] = variable.isOpaque ? UNKNOWN : value.text;
  }
  return exported;
}

/** Every assignment copies the variables, so whoever makes many must pay for them first. */
export function costOfAssigning(count: number, { variables }: State): number {
  return (count * (count + variables.size) * COST.entry) / 2;
}
