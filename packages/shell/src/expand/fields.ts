import { COST } from '../limits';
import type { State } from '../run/state';
import type { Word } from '../types';
import { isKnown, sourcesOf, UNKNOWN } from '../unknown';
import { expandGlob } from './glob';
import { escapePattern, hasWildcard } from './pattern';
import type { Piece, Scope } from './scope';

/** Pieces as one word, with no splitting or globbing. */
export function joinPieces(pieces: readonly (Word & Partial<Piece>)[]): Word {
  const word: Word = { text: '' };
  for (const { text, startsWord, glob, content, emptyVariables } of pieces) {
    word.text += startsWord ? ` ${text}` : text;
    if (glob) word.glob = glob;
    if (content) word.content = content;
    if (emptyVariables)
      word.emptyVariables = [...new Set([...(word.emptyVariables ?? []), ...emptyVariables])];
  }
  if (pieces.some(({ from }) => from)) word.from = sourcesOf(pieces);
  return word;
}

/** Pieces as a shell pattern, in which quoted text matches only itself. */
export function patternOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text, kind }) => (kind === 'quoted' ? escapePattern(text) : text)).join('');
}

/** `IFS`, which a shell never takes from its environment. */
export function separatorsOf({ variables }: State): string {
  return variables.get('IFS')?.items?.[0]?.text ?? ' \t\n';
}

/**
 * Matches what parts two fields. Its group is set for a separator that is no blank: that one ends
 * a field even if the field is empty.
 */
export function separatorPattern(separators: string): RegExp {
  const blanks = `[${separators.replace(/[^ \t\n]/g, '')}]`;
  const others = `[${separators.replace(/[ \t\n]/g, '').replace(/[\\\]^-]/g, '\\$&')}]`;
  return new RegExp(`${blanks}*(${others})${blanks}*|${blanks}+`, 'g');
}

/** Splits pieces into words at the field separators, then expands globs. */
export function toFields(pieces: readonly Piece[], scope: Scope): Word[] {
  const separators = separatorsOf(scope.state);
  const words: Word[] = [];
  let field: Piece[] = [];
  const endField = (keepsEmpty = false): void => {
    scope.spend(COST.word);
    if (keepsEmpty || field.some(({ text, kind }) => text !== '' || kind === 'quoted'))
      for (const word of globbed(field, scope)) words.push(word);
    field = [];
  };

  for (const piece of pieces) {
    if (piece.startsWord) endField();
    const add = (text: string): number => field.push({ ...piece, text, startsWord: false });
    if (piece.kind !== 'expanded' || piece.text === '') add(piece.text);
    else if (!isKnown(separators)) add(UNKNOWN);
    else {
      let start = 0;
      for (const match of piece.text.matchAll(separatorPattern(separators))) {
        add(piece.text.slice(start, match.index));
        endField(match[1] !== undefined);
        start = match.index + match[0].length;
      }
      add(piece.text.slice(start));
    }
  }
  endField();
  return words;
}

function globbed(field: readonly Piece[], scope: Scope): readonly Word[] {
  const word = joinPieces(field);
  if (!field.some(({ text, kind }) => kind !== 'quoted' && /[*?[(]/.test(text))) return [word];
  const glob = patternOf(field);
  if (!hasWildcard(glob) || scope.state.options.includes('noglob')) return [word];

  const matches = matchesOf(glob, scope);
  scope.spend(matches.length * COST.word);
  word.glob = glob;
  if (matches.length === 0) return [word];
  const isBare = !(word.from ?? word.content ?? word.emptyVariables);
  return isBare ? matches : matches.map(({ text }) => ({ ...word, text }));
}

function matchesOf(glob: string, { state, host, globs, spend }: Scope): readonly Word[] {
  if (!host || !isKnown(glob)) return [];
  const key = [glob, state.cwd, ...state.options].join('\0');
  const matches =
    globs.get(key) ??
    expandGlob(glob, state.cwd, host, state.options, spend).map((text) => ({ text, glob }));
  globs.set(key, matches);
  return matches;
}
