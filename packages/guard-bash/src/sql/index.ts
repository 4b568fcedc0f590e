import { lossesIn, namesAt, type Loss } from './clauses';
import { opening, statementsOf, type Statement } from './statements';
import type { SqlDialect } from './tokens';

export type { Loss, SqlDialect };

const MAX_DEPTH = 3;
/** These name verbs without running them. */
const DESCRIBES =
  /^(CREATE|GRANT|REVOKE|DENY|SHOW|DESC|DESCRIBE|COMMENT|HELP|MERGE|ALTER (?!TABLE )\S+) /;
const CREATES = /^CREATE ((?:\S+ )*?)(TABLE|DATABASE|SCHEMA) (IF )?/;
const INCLUDES = /^(?:\\(?:ir?|include|\.)|\.read)\s+['"]?([^'"]+)/;

/**
 * What a script would destroy for good. Not counted are a transaction that it rolls back, and
 * tables that it made itself. `read` gives the text of a file that the script includes.
 */
export function lossesOf(
  sql: string,
  dialect: SqlDialect,
  read: (file: string) => string = () => '',
  depth = 0,
): Loss[] {
  if (depth > MAX_DEPTH) return [];
  const losses: Loss[] = [];
  const made = new Set<string>();
  const included = new Set<string>();
  // How many losses are final, while a transaction is open.
  let committed: number | undefined;

  for (const statement of statementsOf(sql, dialect)) {
    const start = opening(statement.tokens);
    const name = nameMadeBy(statement, start);
    if (name) made.add(name.toLowerCase());

    const file = fileIncludedBy(statement);
    const scripts = scriptsRunBy(statement, start);
    if (file && !included.has(file)) scripts.push(read(file));
    if (file) included.add(file);
    const found = [
      ...ownLosses(statement, start),
      ...scripts.flatMap((script) => lossesOf(script, dialect, read, depth + 1)),
    ];
    for (const loss of found) {
      const isOwn = loss.names.length > 0 && loss.names.every((one) => made.has(one.toLowerCase()));
      if (!isOwn) losses.push(loss);
    }

    // MySQL and Oracle commit whenever a table's definition changes.
    const commitsItself =
      (dialect === 'mysql' || dialect === 'standard') &&
      /^(DROP|TRUNCATE|ALTER|CREATE) /.test(start);
    if (/^(BEGIN|START TRANSACTION) /.test(start) && found.length === 0)
      committed ??= losses.length;
    else if (/^(COMMIT|END) /.test(start) || commitsItself) committed = undefined;
    else if (/^(ROLLBACK|ABORT) (?!(\S+ )?TO )/.test(start)) {
      losses.length = committed ?? losses.length;
      committed = undefined;
    }
  }
  return losses;
}

function ownLosses({ tokens, groups }: Statement, start: string): Loss[] {
  if (start.startsWith('EXPLAIN ')) {
    const options = opening(tokens[1]?.inner ?? tokens.slice(1, 3));
    if (!/\bANALY[SZ]E (?!FALSE|OFF|0)/.test(options)) return [];
  }
  // A CREATE TABLE runs its query, and in SQL Server the next statement needs no semicolon.
  if (DESCRIBES.test(start) && !CREATES.test(start)) return [];
  const nested = groups.filter(([first, second]) =>
    /^(DELETE FROM$|(UPDATE|WITH) )/.test(`${first?.key ?? ''} ${second?.key ?? ''}`),
  );
  return [tokens, ...nested].flatMap(lossesIn);
}

/** The strings that a statement runs as SQL. */
function scriptsRunBy({ tokens, groups, directive }: Statement, start: string): string[] {
  const isDynamic =
    directive === '\\gexec' ||
    /^(DO|PREPARE) /.test(start) ||
    (!DESCRIBES.test(start) && tokens.some(({ key }) => key === 'EXECUTE' || key === 'EXEC'));
  if (!isDynamic) return [];
  // Such a string is often only the start, with a name joined on.
  return [tokens, ...groups]
    .flat()
    .filter(({ kind }) => kind === 'string')
    .map(({ text }) => text.replace(/%[Is]|\?|(?<=(TABLE|TRUNCATE|FROM|EXISTS) )$/gi, '\uFFFC'));
}

function nameMadeBy({ tokens }: Statement, start: string): string | undefined {
  const [, modifiers, , ifNew] = CREATES.exec(start) ?? [];
  if (modifiers === undefined || (ifNew && !modifiers.includes('TEMP'))) return undefined;
  return namesAt(tokens, modifiers.split(' ').length + 1)[0];
}

function fileIncludedBy({ tokens, directive = '' }: Statement): string | undefined {
  if (tokens[0]?.key !== 'SOURCE') return INCLUDES.exec(directive)?.[1];
  return tokens
    .slice(1)
    .map(({ text }) => text)
    .join('');
}
