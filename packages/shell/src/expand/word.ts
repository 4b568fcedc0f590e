import {
  forEachChild,
  type HereDoc,
  type SyntaxNode,
  type Word as WordNode,
  type WordPart,
} from 'unbash';
import { readText, setVariable } from '../run/variables';
import type { Word } from '../types';
import { UNKNOWN } from '../unknown';
import { expandBraces } from './braces';
import { joinPieces, patternOf, toFields } from './fields';
import { expandParameter } from './parameter';
import type { Piece, Scope } from './scope';

/** Expands a command's word into any number of arguments. */
export function expandWord(word: WordNode, scope: Scope): Word[] {
  if (!word.parts && !word.text.includes('~')) return [{ text: word.value }];
  return expandBraces(word).flatMap((one) => toFields(piecesOf(one, false, scope), scope));
}

/** Expands a word that is neither split nor globbed, such as an assignment's value. */
export function expandValue(word: WordNode, scope: Scope): Word {
  return joinPieces(piecesOf(word, false, scope));
}

export function expandPattern(word: WordNode, scope: Scope): string {
  return patternOf(piecesOf(word, false, scope));
}

export function expandHeredoc({ operator, delimiter, body }: HereDoc, scope: Scope): Word {
  const unescaped = (): string => body.text.replace(/\\(?:\n|([\\$`]))/g, '$1');
  const word = body.parts
    ? joinPieces(body.parts.flatMap((part) => piecesOfPart(part, true, scope)))
    : { text: delimiter?.quoted ? body.text : unescaped() };
  return operator === '<<-' ? { ...word, text: word.text.replace(/^\t+/gm, '') } : word;
}

/** For syntax whose value is not worked out: runs its substitutions, and forgets what it may assign. */
export function skim(node: SyntaxNode, scope: Scope): void {
  if ('script' in node) {
    scope.substitute(node.script);
    return;
  }
  const assigns = node.type === 'ArithmeticBinary' && /(^|[^=!<>]|<<|>>)=$/.test(node.operator);
  const steps =
    node.type === 'ArithmeticUnary' && (node.operator === '++' || node.operator === '--');
  const target = (assigns && node.left) || (steps && node.operand);
  if (target && target.type === 'ArithmeticWord')
    scope.state = setVariable(scope.state, target.value, [{ text: UNKNOWN }]);
  forEachChild(node, (child) => skim(child, scope));
}

function piecesOf(word: WordNode, quoted: boolean, scope: Scope): Piece[] {
  const { text, value, pos, end } = word;
  const parts = word.parts ?? [{ type: 'Literal', text, value, pos, end }];
  return parts.flatMap((part, index): Piece[] => {
    const mayHaveTilde = index === 0 && part.type === 'Literal' && !quoted;
    // Bash also expands it after the `=` of an argument that looks like an assignment.
    const [tilde, before = '', user = '', slash] =
      (mayHaveTilde && /^(\w+=)?~([\w.+-]*)(?=(\/)|$)/.exec(part.text)) || [];
    if (!tilde || !mayHaveTilde || (!slash && parts.length > 1))
      return piecesOfPart(part, quoted, scope);
    const rest = {
      ...part,
      text: part.text.slice(tilde.length),
      value: part.value.slice(tilde.length),
    };
    return [
      { text: before + homeOf(user, scope), kind: 'quoted' },
      ...piecesOfPart(rest, false, scope),
    ];
  });
}

function homeOf(user: string, { state }: Scope): string {
  const variable = {
    '': 'HOME',
    '+': 'PWD',
    '-': 'OLDPWD',
    [readText(state, 'USER') ?? '']: 'HOME',
  }[user];
  if (typeof variable === 'string') return readText(state, variable) ?? UNKNOWN;
  return user === 'root' ? '/root' : UNKNOWN;
}

function piecesOfPart(part: WordPart, quoted: boolean, scope: Scope): Piece[] {
  const expand = (word: WordNode, inQuotes: boolean): Piece[] => piecesOf(word, inQuotes, scope);
  switch (part.type) {
    case 'Literal':
      if (quoted || !part.text.includes('\\'))
        return [{ text: part.value, kind: quoted ? 'quoted' : 'bare' }];
      return part.text
        .replaceAll('\\\n', '')
        .split(/\\(.)/s)
        .map((text, index) => ({ text, kind: index % 2 === 1 ? 'quoted' : 'bare' }));
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [{ text: part.value, kind: 'quoted' }];
    case 'DoubleQuoted':
    case 'LocaleString':
      if (part.parts.length === 0) return [{ text: '', kind: 'quoted' }];
      return part.parts.flatMap((child) => piecesOfPart(child, true, scope));
    case 'SimpleExpansion':
      return expandParameter({ parameter: part.text.slice(1) }, quoted, scope, expand);
    case 'ParameterExpansion':
      return expandParameter(part, quoted, scope, expand);
    case 'CommandExpansion': {
      const { text, from } = scope.substitute(part.script);
      return [{ text: withoutFinalNewlines(text()), from, kind: quoted ? 'quoted' : 'expanded' }];
    }
    case 'ProcessSubstitution': {
      const content = scope.substitute(part.script);
      return [{ text: '/dev/fd/63', content, from: content.from, kind: 'quoted' }];
    }
    case 'ArithmeticExpansion':
      skim(part, scope);
      return [{ text: UNKNOWN, kind: 'quoted' }];
    case 'Glob':
    case 'ExtendedGlob':
    case 'BraceExpansion': {
      skim(part, scope);
      const isPlain = (part.parts ?? []).every(({ type }) => type === 'Literal' || type === 'Glob');
      return [{ text: isPlain ? part.text : UNKNOWN, kind: quoted ? 'quoted' : 'bare' }];
    }
  }
}

function withoutFinalNewlines(text: string): string {
  let end = text.length;
  while (text.charAt(end - 1) === '\n') end--;
  return text.slice(0, end);
}
