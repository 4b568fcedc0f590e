import { tokenize, type SqlDialect, type Token } from './tokens';

export interface Statement {
  /** What stands in parentheses is one token here. */
  tokens: Token[];
  /** The contents of every pair of parentheses, at any depth. */
  groups: Token[][];
  /** The client's command that ends it, such as `\gexec`. */
  directive?: string;
}

const ROUTINE = /^CREATE (\S+ ){0,8}?(TRIGGER|PROCEDURE|PROC|FUNCTION|EVENT) /;

/** Parentheses nested deeper than this are passed over. */
const MAX_NESTING = 100;

/** One statement at a time, so that a large dump is never held as tokens. */
export function* statementsOf(sql: string, dialect: SqlDialect): Generator<Statement> {
  let current: Statement = { tokens: [], groups: [] };
  let open: Token[][] = [];
  // Within a stored routine's BEGIN and END, a semicolon ends nothing.
  let blocks = 0;
  let isRoutine = false;

  for (const token of tokenize(sql, dialect)) {
    const { kind, key, text } = token;
    const list = open.at(-1) ?? current.tokens;
    const isEnd = (key === ';' && blocks <= 0) || (key === 'GO' && dialect === 'mssql');
    if (isEnd || kind === 'directive') {
      yield { ...current, directive: isEnd ? undefined : text.trim() };
      [current, open, blocks, isRoutine] = [{ tokens: [], groups: [] }, [], 0, false];
    } else if (key === '(' && open.length >= MAX_NESTING) {
      open.push(list);
    } else if (key === '(') {
      const inner: Token[] = [];
      list.push({ kind: 'group', text: '', key: '()', inner });
      current.groups.push(inner);
      open.push(inner);
    } else if (key === ')') {
      open.pop();
    } else {
      isRoutine ||= key === 'BEGIN' && ROUTINE.test(opening(current.tokens));
      if (isRoutine) blocks += blockChange(key, list.at(-1)?.key);
      list.push(token);
    }
  }
  yield current;
}

/** `END IF` closes nothing that was counted, so its IF takes the END back. */
function blockChange(key: string, previous: string | undefined): number {
  if (previous === 'END')
    return Number(/^(IF|LOOP|WHILE|REPEAT)$/.test(key)) - Number(key === 'END');
  if (key === 'BEGIN' || key === 'CASE') return 1;
  return /^END(\$|$)/.test(key) ? -1 : 0;
}

/** The first keywords, each followed by a space. Whatever is quoted is `?`. */
export function opening(tokens: readonly Token[]): string {
  return tokens
    .slice(0, 12)
    .map(({ key }) => `${key.slice(0, 30) || '?'} `)
    .join('');
}

/** Cuts a list of tokens before each one that passes a test. */
export function cutBefore(
  tokens: readonly Token[],
  isStart: (token: Token, index: number) => boolean,
): Token[][] {
  const parts: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    if (isStart(token, index)) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}
