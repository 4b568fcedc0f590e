import { isAlwaysTrue } from './condition';
import { cutBefore, opening } from './statements';
import type { Token } from './tokens';

export interface Loss {
  verb: 'drop' | 'truncate' | 'delete' | 'update';
  /** What is lost, in lower case: `table`, `database`, `column of`. */
  object: string;
  names: string[];
}

const VERBS = ['DROP', 'TRUNCATE', 'DELETE', 'UPDATE', 'ALTER', 'SELECT', 'INSERT'];
/** After these, a verb is part of another clause, as in `ON DELETE CASCADE` or `FOR UPDATE`. */
const NO_VERB_AFTER = ['ON', 'FOR', 'DO', 'KEY', '.', 'AS', 'SELECT'];
const HOLDS_DATA = /^DROP (TABLE|DATABASE|SCHEMA|KEYSPACE|TABLESPACE|OWNED|CATALOG|MEASUREMENT) /;
/** These hold no rows themselves, but with CASCADE they take columns or tables along. */
const CASCADES = /^DROP (TYPE|DOMAIN|EXTENSION|USER) /;
const NO_COLUMN =
  /^DROP (CONSTRAINT|INDEX|KEY|PRIMARY|FOREIGN|CHECK|DEFAULT|NOT|IDENTITY|EXPRESSION|TRIGGER|VIEW|PROJECTION) /;
const FILLERS = ['TABLE', 'IF', 'EXISTS', 'NOT', 'ONLY', 'FROM', 'BY', 'IGNORE', 'LOW_PRIORITY'];

/** What one run of tokens destroys. SQL Server and PL/pgSQL start statements in the midst of one. */
export function lossesIn(tokens: readonly Token[]): Loss[] {
  const clauses = cutBefore(tokens, ({ key }, index) =>
    startsClause(key, tokens[index - 1]?.key ?? ''),
  );
  const altered = opening(tokens).startsWith('ALTER TABLE ') ? namesAt(tokens, 2) : undefined;
  return clauses.flatMap((clause) => (altered ? alteration(clause, altered) : loss(clause)) ?? []);
}

function startsClause(key: string, previous: string): boolean {
  // In a list, only ALTER TABLE's own verbs are more than a column's name.
  if (previous === ',') return key === 'DROP' || key === 'ALTER';
  return VERBS.includes(key) && !NO_VERB_AFTER.includes(previous);
}

function loss(clause: readonly Token[]): Loss | undefined {
  const start = opening(clause);
  const has = (word: string): boolean => clause.some(({ key }) => key === word);
  const ofTable = (verb: Loss['verb']): Loss => ({
    verb,
    object: 'table',
    names: namesAt(clause, 1),
  });

  const object = (HOLDS_DATA.exec(start) ?? (has('CASCADE') ? CASCADES.exec(start) : null))?.[1];
  if (object) {
    const label = object === 'OWNED' ? 'objects of' : object.toLowerCase();
    return { verb: 'drop', object: label, names: namesAt(clause, 2) };
  }
  if (/^TRUNCATE (?!\(\)|FROM|,|=)\S/.test(start)) return ofTable('truncate');
  if (/^DELETE (?!WHEN|,|=)\S/.test(start) && reachesAllRows(clause)) return ofTable('delete');
  if (/^UPDATE (?!SET )/.test(start) && has('SET') && reachesAllRows(clause))
    return ofTable('update');
  return undefined;
}

function alteration(clause: readonly Token[], names: string[]): Loss | undefined {
  const start = opening(clause);
  if (/^(DROP|TRUNCATE) PARTITION /.test(start))
    return { verb: 'drop', object: 'partition of', names };
  if (start.startsWith('DROP ') && !NO_COLUMN.test(start))
    return { verb: 'drop', object: 'column of', names };
  // ClickHouse writes `ALTER TABLE t DELETE WHERE …`.
  return start.startsWith('DELETE WHERE ') && reachesAllRows(clause)
    ? { verb: 'delete', object: 'table', names }
    : undefined;
}

function reachesAllRows(clause: readonly Token[]): boolean {
  if (clause.some(({ key }) => ['LIMIT', 'TOP', 'JOIN'].includes(key))) return false;
  const where = cutBefore(clause, ({ key }) => ['WHERE', 'RETURNING', 'ORDER'].includes(key)).find(
    ([first]) => first?.key === 'WHERE',
  );
  return !where || isAlwaysTrue(where.slice(1));
}

/** The list of names, such as `public.a, b`, that starts at a token. */
export function namesAt(tokens: readonly Token[], start: number): string[] {
  let at = start;
  while (FILLERS.includes(tokens[at]?.key ?? '')) at++;
  const names: string[] = [];
  for (let name = ''; at < tokens.length; at += 2) {
    name += tokens[at]?.text ?? '';
    const next = tokens[at + 1]?.key;
    if (next === '.') name += '.';
    else {
      names.push(name);
      name = '';
      if (next !== ',') break;
    }
  }
  return names;
}
