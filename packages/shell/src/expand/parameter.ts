import type { ParameterExpansionPart, ParameterOperation, Word as WordNode } from 'unbash';
import { readVariable, setVariable } from '../run/variables';
import type { Word } from '../types';
import { isKnown, UNKNOWN } from '../unknown';
import { joinPieces, patternOf } from './fields';
import { patternMatcher, patternSource } from './pattern';
import type { Piece, Scope } from './scope';

type Parameter = Pick<ParameterExpansionPart, 'parameter'> & Partial<ParameterExpansionPart>;
type Expand = (word: WordNode, quoted: boolean) => Piece[];

/** Expands `$X` and every form of `${X…}`. */
export function expandParameter(
  node: Parameter,
  quoted: boolean,
  scope: Scope,
  expand: Expand,
): Piece[] {
  const { parameter: name, prefix, operation } = node;
  const kind = quoted ? 'quoted' : 'expanded';
  const index =
    name === '@' || name === '*' ? name : node.index && joinPieces(expand(node.index, true)).text;
  const items = itemsAt(readVariable(scope.state, name), index);
  const isEmpty = (items ?? []).every(({ text }) => text === '');

  if (operation?.type === 'Default') {
    const isMissing = operation.operator.startsWith(':') ? isEmpty : items === undefined;
    const isUndecided = items?.[0]?.text === UNKNOWN;
    const action = operation.operator.slice(-1);
    if (isUndecided) expand(operation.operand, quoted);
    else if (action === '?') scope.aborted ||= isMissing;
    else if (isMissing === (action !== '+')) {
      const pieces = expand(operation.operand, quoted);
      if (action === '=') scope.state = setVariable(scope.state, name, [joinPieces(pieces)]);
      return [
        { text: '', kind },
        ...pieces.map((piece) => (piece.kind === 'bare' ? ({ ...piece, kind } as const) : piece)),
      ];
    } else if (action === '+') return [{ text: '', kind }];
  } else if (
    items === undefined &&
    index === undefined &&
    scope.state.options.includes('nounset')
  ) {
    scope.aborted = true;
  }

  if (prefix === '!') return [{ text: UNKNOWN, kind }];
  if (prefix === '#') return [{ text: lengthOf(items ?? [], index), kind }];
  if (isEmpty && (index === '@' || !operation)) {
    return index === '@' && !items?.length ? [] : [{ text: '', kind, emptyVariables: [name] }];
  }

  const isList = index === '@' || index === '*';
  const values = (items ?? [{ text: '', emptyVariables: [name] }]).map((item) => ({
    ...item,
    text: operation ? (transform(item.text, operation, isList, expand) ?? UNKNOWN) : item.text,
  }));
  if (index === '*' && quoted) return [{ text: values.map(({ text }) => text).join(' '), kind }];
  return values.map((value, position) => ({ ...value, kind, startsWord: position > 0 }));
}

function itemsAt(
  items: readonly Word[] | undefined,
  index: string | undefined,
): readonly Word[] | undefined {
  if (items === undefined || index === '@' || index === '*') return items;
  // One unknown item may stand for any number of them.
  if (index !== undefined && (!/^-?\d+$/.test(index) || items.some(({ text }) => text === UNKNOWN)))
    return [{ text: UNKNOWN }];
  const item = items.at(Number(index ?? 0));
  return item && [item];
}

function lengthOf(items: readonly Word[], index: string | undefined): string {
  if (!items.every(({ text }) => isKnown(text))) return UNKNOWN;
  return String(index === '@' || index === '*' ? items.length : (items[0]?.text.length ?? 0));
}

/** Trimming a pattern tries every cut, so longer values are left unknown. */
const TRANSFORM_LIMIT = 4096;

function transform(
  text: string,
  operation: ParameterOperation,
  isList: boolean,
  expand: Expand,
): string | undefined {
  if (operation.type === 'Default') return text;
  const plain = (word: WordNode): string => joinPieces(expand(word, true)).text;
  const patternIn = (word: WordNode): string => patternOf(expand(word, false));
  const canKnow = (...operands: string[]): boolean =>
    text.length <= TRANSFORM_LIMIT && [text, ...operands].every(isKnown);

  switch (operation.type) {
    case 'Remove': {
      const pattern = patternIn(operation.operand);
      return canKnow(pattern) ? trim(text, pattern, operation.operator) : undefined;
    }
    case 'Replace': {
      const [pattern, replacement] = [patternIn(operation.pattern), plain(operation.replacement)];
      if (!canKnow(pattern) || replacement.includes('&')) return undefined;
      const { operator } = operation;
      if (pattern === '' && (operator === '/' || operator === '//')) return text;
      const source = `${operator === '/#' ? '^' : ''}${patternSource(pattern)}${operator === '/%' ? '$' : ''}`;
      const expression =
        operator === '//' ? new RegExp(`(?=.|^)${source}`, 'gs') : new RegExp(source, 's');
      return text.replace(expression, () => replacement);
    }
    case 'Slice': {
      const [offset, length] = [
        Number(plain(operation.offset)),
        operation.length ? Number(plain(operation.length)) : Infinity,
      ];
      if (isList || !canKnow() || Number.isNaN(offset + length)) return undefined;
      return offset < -text.length ? '' : text.slice(offset).slice(0, length);
    }
    case 'CaseModification': {
      if (operation.operand?.text) return undefined;
      const change = (part: string): string =>
        operation.operator.startsWith('^') ? part.toUpperCase() : part.toLowerCase();
      return operation.operator.length === 2 ? change(text) : text.replace(/^./, change);
    }
    default:
      return undefined;
  }
}

function trim(text: string, pattern: string, operator: '#' | '##' | '%' | '%%'): string {
  const matches = patternMatcher(pattern);
  const cuts = Array.from({ length: text.length + 1 }, (_, cut) => cut);
  if (operator === '##' || operator === '%') cuts.reverse();
  return operator.startsWith('#')
    ? text.slice(cuts.find((cut) => matches(text.slice(0, cut))) ?? 0)
    : text.slice(
        0,
        cuts.find((cut) => matches(text.slice(cut))),
      );
}
