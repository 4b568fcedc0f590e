import type { Word } from '../types';
import { UNKNOWN } from '../unknown';
import type { State } from './state';

/** Set by the shell itself, or always set in practice, so never empty though no environment has them. */
const ALWAYS_SET =
  /^([?$!_-]|S?RANDOM|E?UID|PPID|BASH\w*|ZSH_\w+|HOSTNAME|(HOST|OS|MACH)TYPE|SECONDS|EPOCH\w+|LINENO|PIPESTATUS|FUNCNAME|OPT(ARG|IND)|HOME|USER|OLDPWD)$/;

const unknown = [{ text: UNKNOWN }];

/** A variable's items, or undefined if it is unset. */
export function readVariable(state: State, name: string): readonly Word[] | undefined {
  const { positional } = state;
  const isOpenEnded = positional.slice(1).some(({ text }) => text === UNKNOWN);
  if (name === '@' || name === '*') return positional.slice(1);
  if (name === '#') return isOpenEnded ? unknown : [{ text: String(positional.length - 1) }];
  if (name === 'PWD') return [{ text: state.cwd }];
  if (name === 'BASH_SOURCE' && !state.variables.has(name)) return positional.slice(0, 1);
  if (/^\d+$/.test(name)) {
    const word = positional[Number(name)];
    return word ? [word] : isOpenEnded ? unknown : undefined;
  }

  const variable = state.variables.get(name);
  if (variable) return variable.items;
  const inherited = state.inherited[name];
  if (typeof inherited === 'string') return [{ text: inherited }];
  return name !== 'IFS' && (state.hasUnseenVariables || ALWAYS_SET.test(name))
    ? unknown
    : undefined;
}

export function readText(state: State, name: string): string | undefined {
  return readVariable(state, name)?.[0]?.text;
}

export function setVariable(
  state: State,
  name: string,
  items: readonly Word[] | undefined,
  exporting = false,
): State {
  const wasExported = state.variables.get(name)?.exported ?? state.inherited[name] !== undefined;
  const exported = exporting || wasExported || state.options.includes('allexport');
  return { ...state, variables: new Map(state.variables).set(name, { items, exported }) };
}

/** The variables that the line has exported. */
export function exportedVariables({ variables }: State): Record<string, string> {
  const exported: Record<string, string> = {};
  for (const [name, variable] of variables) {
    const value = variable.items?.[0];
    if (variable.exported && value) exported[name] = value.text;
  }
  return exported;
}
