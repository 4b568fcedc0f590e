import { readText } from '../run/variables';
import type { Word } from '../types';
import { isKnown, sourcesOf } from '../unknown';
import { escapePattern, expandGlob, hasWildcard } from './pattern';
import type { Piece, Scope } from './scope';

/** Pieces as one word, with no splitting or globbing. */
export function joinPieces(pieces: readonly Piece[]): Word {
  const word: Word = {
    text: pieces.map(({ text, startsWord }) => (startsWord ? ` ${text}` : text)).join(''),
  };
  for (const { glob, content, emptyVariables } of pieces) {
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

/** Splits pieces into words at the field separators, then expands globs. */
export function toFields(pieces: readonly Piece[], scope: Scope): Word[] {
  const fields: Piece[][] = [[]];
  for (const piece of pieces) {
    if (piece.startsWord) fields.push([]);
    const texts =
      piece.kind === 'expanded'
        ? splitFields(piece.text, readText(scope.state, 'IFS'))
        : [piece.text];
    texts.forEach((text, index) => {
      if (index > 0) fields.push([]);
      fields.at(-1)?.push({ ...piece, text, startsWord: false });
    });
  }
  return fields
    .filter((field) => field.some(({ text, kind }) => text !== '' || kind === 'quoted'))
    .flatMap((field) => globbed(field, scope));
}

export function splitFields(text: string, separators = ' \t\n'): string[] {
  return separators === ''
    ? [text]
    : text.split(new RegExp(`[${separators.replace(/[\\\]^-]/g, '\\$&')}]+`));
}

function globbed(field: readonly Piece[], { state, host }: Scope): Word[] {
  const word = joinPieces(field);
  if (!field.some(({ text, kind }) => kind !== 'quoted' && /[*?[(]/.test(text))) return [word];
  const glob = patternOf(field);
  if (!hasWildcard(glob) || state.options.includes('noglob')) return [word];

  const matches = host && isKnown(glob) ? expandGlob(glob, state.cwd, host, state.options) : [];
  return (matches.length > 0 ? matches : [word.text]).map((text) => ({ ...word, text, glob }));
}
