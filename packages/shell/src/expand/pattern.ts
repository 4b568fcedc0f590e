// Shell patterns. Matching follows every position at once, where a regular expression would backtrack.
import { COST, unlimited, type Spend } from '../limits';

type Token =
  | { type: 'star' }
  | { type: 'character'; accepts: (character: string) => boolean }
  | { type: 'group'; operator: string; choices: Token[][] };

/** Kept as text: a literal with `\p` is costly at every start, even if it is never used. */
const CLASSES = new Map(
  Object.entries({
    alpha: '\\p{L}',
    digit: '\\d',
    alnum: '\\p{L}\\d',
    word: '\\p{L}\\w',
    upper: '\\p{Lu}',
    lower: '\\p{Ll}',
    space: '\\s',
    blank: ' \\t',
    punct: '!-/:-@\\[-`{-~',
    xdigit: '\\da-fA-F',
    cntrl: '\\p{Cc}',
    graph: '^\\p{Cc}\\s',
    print: '^\\p{Cc}',
  }),
);

const LEXEME = /\\.|[?*+@!]\(|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\]){0,256}?\]|./gsu;
const MEMBER = /\[:(\w+):\]|\\?(.)(?:-\\?(.))?/gsu;

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]()|]/g, '\\$&');
}

export function unescapePattern(pattern: string): string {
  return pattern.replace(/\\(.)/gs, '$1');
}

export function hasWildcard(pattern: string): boolean {
  const bare = pattern.replace(/\\./gs, '_');
  const bracket = bare.indexOf('[');
  return /[*?]|[+@!]\(/.test(bare) || (bracket >= 0 && bare.includes(']', bracket + 2));
}

export function patternMatcher(pattern: string, spend = unlimited): (text: string) => boolean {
  const endsOf = patternScanner(pattern, spend);
  return (text) => endsOf(text, 0).at(-1) === text.length;
}

/** Gives every position, in order, at which a match that begins at `start` can end. */
export function patternScanner(
  pattern: string,
  spend: Spend,
): (text: string, start: number) => number[] {
  spend(pattern.length * COST.word);
  const [tokens = []] = readChoices((pattern.match(LEXEME) ?? []).values(), false);
  return (text, start) => advance(tokens, text, [start], spend);
}

function readChoices(lexemes: IterableIterator<string>, isInGroup: boolean): Token[][] {
  const choices: Token[][] = [[]];
  for (const lexeme of lexemes) {
    if (isInGroup && lexeme === ')') break;
    if (isInGroup && lexeme === '|') choices.push([]);
    else choices.at(-1)?.push(readToken(lexeme, lexemes));
  }
  return choices;
}

function readToken(lexeme: string, rest: IterableIterator<string>): Token {
  if (lexeme === '*') return { type: 'star' };
  if (lexeme === '?') return { type: 'character', accepts: () => true };
  if (/^[?*+@!]\($/.test(lexeme))
    return { type: 'group', operator: lexeme.charAt(0), choices: readChoices(rest, true) };
  if (lexeme.length > 2 && lexeme.startsWith('['))
    return { type: 'character', accepts: bracketTest(lexeme.slice(1, -1)) };
  const literal = unescapePattern(lexeme);
  return { type: 'character', accepts: (character) => character === literal };
}

function bracketTest(inside: string): (character: string) => boolean {
  const isNegated = /^[!^]/.test(inside);
  const members = [...inside.slice(isNegated ? 1 : 0).matchAll(MEMBER)].map(
    ([, name, low = '', high = low]) => {
      const named = name && new RegExp(`[${CLASSES.get(name) ?? ''}]`, 'u');
      return (character: string) =>
        named ? named.test(character) : low <= character && character <= high;
    },
  );
  return (character) => isNegated !== members.some((accepts) => accepts(character));
}

function advance(tokens: Token[], text: string, starts: number[], spend: Spend): number[] {
  let positions = starts;
  for (const token of tokens) {
    const [first] = positions;
    if (first === undefined) break;
    if (token.type === 'star') positions = positionsFrom(first, text);
    else if (token.type === 'group') positions = advanceGroup(token, text, positions, spend);
    else {
      const next: number[] = [];
      for (const position of positions) {
        const character = characterAt(text, position);
        if (character !== '' && token.accepts(character)) next.push(position + character.length);
      }
      positions = next;
    }
    spend(positions.length + 1);
  }
  return positions;
}

function advanceGroup(
  { operator, choices }: Token & { type: 'group' },
  text: string,
  starts: number[],
  spend: Spend,
): number[] {
  const once = (start: number): number[] =>
    choices.flatMap((choice) =>
      advance(choice, text, [start], (amount) => spend(amount * COST.entry)),
    );
  const otherThanOnce = (start: number): number[] => {
    spend((text.length - start) * COST.entry);
    const excluded = new Set(once(start));
    return positionsFrom(start, text).filter((end) => !excluded.has(end));
  };

  const ends = new Set(operator === '*' || operator === '?' ? starts : []);
  for (const start of starts)
    for (const end of operator === '!' ? otherThanOnce(start) : once(start)) ends.add(end);
  // A set's loop also visits what is added on the way.
  if (operator === '*' || operator === '+')
    for (const start of ends) for (const end of once(start)) ends.add(end);
  return [...ends].sort((one, other) => one - other);
}

function characterAt(text: string, position: number): string {
  return text.slice(position, position + ((text.codePointAt(position) ?? 0) > 0xffff ? 2 : 1));
}

/** Each position between characters, from `start` to the end. */
export function positionsFrom(start: number, text: string): number[] {
  const positions: number[] = [];
  for (let at = start; at <= text.length; at += characterAt(text, at).length || 1)
    positions.push(at);
  return positions;
}
