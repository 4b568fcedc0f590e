export type SqlDialect = 'postgres' | 'mysql' | 'sqlite' | 'mssql' | 'standard';

export interface Token {
  /** A `name` is quoted, and so never a keyword. A `directive` is for the client, such as `\i x`. */
  kind: 'word' | 'name' | 'string' | 'symbol' | 'directive' | 'group';
  /** Without its quotes. */
  text: string;
  /** A word in upper case, or a symbol. Empty for all that is quoted. */
  key: string;
  /** For a group, what stands between its parentheses. */
  inner?: Token[];
}

const WORD = /[\w@#\u0080-\uffff][\w$\u0080-\uffff]*/y;
const DOLLAR_TAG = /\$([a-z_]\w{0,62})?\$/iy;
const SYMBOL = /[<>!]=|<>|==|[^]/y;
const REST_OF_LINE = /[^\n]*/y;
const BACKSLASH_COMMAND = /\\[^\n\\;]*/y;
const COPY_ROWS_END = /^\\\.\r?$/gm;

/** Splits SQL into tokens, leaving out comments. Any text is accepted, in linear time. */
export function* tokenize(sql: string, dialect: SqlDialect): Generator<Token> {
  let [secondLastKey, lastKey] = ['', ''];
  let at = 0;
  let isLineStart = true;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const text = pattern.exec(sql)?.[0];
    at += text?.length ?? 0;
    return text;
  };
  const token = (kind: Token['kind'], text: string, key = ''): Token => {
    [secondLastKey, lastKey, isLineStart] = [lastKey, key, false];
    return { kind, text, key };
  };
  const quoted = (kind: Token['kind'], close: string, hasEscapes: boolean): Token => {
    const end = endOfQuote(sql, at + 1, close, hasEscapes);
    const text = sql.slice(at + 1, end).replaceAll(close + close, close);
    at = end + 1;
    return token(kind, text);
  };
  const isMysql = dialect === 'mysql';

  while (at < sql.length) {
    const [first, pair] = [sql.charAt(at), sql.slice(at, at + 2)];
    if (/\s/.test(first)) {
      isLineStart ||= first === '\n';
      at++;
    } else if (isMysql ? /^(#|--(\s|$))/.test(sql.slice(at, at + 3)) : pair === '--') {
      take(REST_OF_LINE);
    } else if (pair === '/*') {
      // MySQL runs what stands in `/*!40101 … */`.
      if (!isMysql || !take(/\/\*M?!\d*/y)) at = endOfComment(sql, at, dialect);
    } else if (isMysql && pair === '*/') {
      at += 2;
    } else if (first === "'") {
      const isEscapeString = lastKey === 'E' && /e/i.test(sql.charAt(at - 1));
      yield quoted('string', "'", isMysql || (dialect === 'postgres' && isEscapeString));
    } else if (first === '"') {
      yield quoted(isMysql ? 'string' : 'name', '"', isMysql);
    } else if (first === '`') {
      yield quoted('name', '`', false);
    } else if (first === '[' && (dialect === 'mssql' || dialect === 'sqlite')) {
      yield quoted('name', ']', false);
    } else if (first === '\\') {
      yield token(
        'directive',
        take(isMysql ? /\\gexec|\\\.[^\n;]*|\\[^]?/y : BACKSLASH_COMMAND) ?? '',
      );
    } else if (first === '.' && dialect === 'sqlite' && isLineStart) {
      yield token('directive', take(REST_OF_LINE) ?? '');
    } else if (first === ';' && lastKey === 'STDIN' && secondLastKey === 'FROM') {
      // The rows of `COPY … FROM stdin` follow as they are, stray quotes and all.
      yield token('symbol', ';', ';');
      COPY_ROWS_END.lastIndex = at;
      at = COPY_ROWS_END.test(sql) ? COPY_ROWS_END.lastIndex : sql.length;
    } else {
      const tag = first === '$' && !isMysql ? take(DOLLAR_TAG) : undefined;
      if (tag) {
        const end = sql.indexOf(tag, at);
        yield token('string', sql.slice(at, end < 0 ? undefined : end));
        at = end < 0 ? sql.length : end + tag.length;
        continue;
      }
      const word = take(WORD);
      const text = word ?? take(SYMBOL) ?? '';
      yield token(word ? 'word' : 'symbol', text, text.toUpperCase());
    }
  }
}

function endOfQuote(sql: string, start: number, close: string, hasEscapes: boolean): number {
  for (let at = start; at < sql.length; at++) {
    if (hasEscapes && sql[at] === '\\') at++;
    else if (sql[at] === close && sql[++at] !== close) return at - 1;
  }
  return sql.length;
}

function endOfComment(sql: string, start: number, dialect: SqlDialect): number {
  const nests = dialect === 'postgres' || dialect === 'mssql';
  let depth = 1;
  let at = start + 2;
  while (at < sql.length && depth > 0) {
    const step = sql.startsWith('*/', at) ? -1 : Number(nests && sql.startsWith('/*', at));
    depth += step;
    at += step === 0 ? 1 : 2;
  }
  return at;
}
