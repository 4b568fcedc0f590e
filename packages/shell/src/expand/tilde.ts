import type { State } from '../run/state';
import { readText } from '../run/variables';
import { UNKNOWN } from '../unknown';
import type { Piece } from './scope';

/**
 * Expands `~` at the start of a word. In an assignment, and in an argument that looks like one, it
 * also counts after the `=` and after each `:`.
 */
export function expandTildes(pieces: Piece[], isAssignment: boolean, state: State): Piece[] {
  const name = isAssignment
    ? ''
    : /^[a-z_]\w*=/i.exec(pieces[0]?.kind === 'bare' ? pieces[0].text : '')?.[0];
  return pieces.flatMap((piece, index) => {
    if (piece.kind !== 'bare' || !piece.text.includes('~')) return [piece];
    const starts = [index === 0 ? `^${name ?? ''}` : '(?!)', name === undefined ? '(?!)' : ':'];
    const end = index === pieces.length - 1 ? '[/:]|$' : '[/:]';
    return piece.text
      .split(new RegExp(`(?<=${starts.join('|')})~([\\w.+-]*)(?=${end})`))
      .map((text, at): Piece =>
        at % 2 === 1 ? { text: homeOf(text, state), kind: 'quoted' } : { text, kind: 'bare' },
      );
  });
}

function homeOf(user: string, state: State): string {
  if (user === '+') return state.cwd;
  if (user === '-') return readText(state, 'OLDPWD') ?? UNKNOWN;
  if (user === '') return readText(state, 'HOME') ?? UNKNOWN;
  if (user === state.inherited.USER) return state.inherited.HOME ?? UNKNOWN;
  return user === 'root' ? '/root' : UNKNOWN;
}
