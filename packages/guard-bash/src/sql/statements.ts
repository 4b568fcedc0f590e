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

export function statementsOf(sql: string, dialect: SqlDialect): Statement[] {
  const statements: Statement[] = [];
  let current: Statement = { tokens: [], groups: [] };
  let open: Token[][] = [];
  // Within a stored routine's BEGIN and END, a semicolon ends nothing.
  let blocks = 0;

  const tokens = tokenize(sql, dialect);
  for (const [index, token] of tokens.entries()) {
    const { kind, key, text } = token;
    const list = open.at(-1) ?? current.tokens;
    if (
      kind === 'directive' ||
      (key === ';' && blocks === 0) ||
      (key === 'GO' && dialect === 'mssql')
    ) {
      statements.push({ ...current, directive: kind === 'directive' ? text.trim() : undefined });
      [current, open, blocks] = [{ tokens: [], groups: [] }, [], 0];
    } else if (key === '(') {
      const inner: Token[] = [];
      list.push({ kind: 'group', text: '', key: '()', inner });
      current.groups.push(inner);
      open.push(inner);
    } else if (key === ')') {
      open.pop();
    } else {
      if (key === 'BEGIN' && ROUTINE.test(opening(current.tokens))) blocks++;
      else if (blocks > 0 && key === 'CASE' && list.at(-1)?.key !== 'END') blocks++;
      else if (blocks > 0 && /^END(\$|$)/.test(key) && !endsOtherBlock(tokens[index + 1])) blocks--;
      list.push(token);
    }
  }
  return [...statements, current];
}

const endsOtherBlock = (next: Token | undefined): boolean =>
  /^(IF|LOOP|WHILE|REPEAT)$/.test(next?.key ?? '');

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
