import { listNames } from '@hookbelt/core';
import { display, isKnown, quote, resolvePath, type Word } from '@hookbelt/shell';
import { defineRule, type Finding } from '../../rule';
import { lossesOf, type Loss } from '../../sql';
import type { World } from '../../world/world';
import { afterVerb, callOf, type Call } from '../table/call';
import { fileText } from '../table/file-text';
import { isTestName, isThrowaway } from '../table/throwaway';
import { SQL_CLIENTS, type SqlClient } from './sql-clients';

interface Session {
  call: Call;
  client: SqlClient;
  operands: Word[];
}

export const sql = defineRule<Session>({
  id: 'db.sql',
  level: 'ask',
  summary: 'SQL that drops or truncates data, or deletes or updates with no real WHERE.',
  match(command) {
    const [call, client] = callOf(command, SQL_CLIENTS) ?? [];
    if (!call || !client) return undefined;
    const operands = client.verb ? afterVerb(call, client.verb) : call.operands;
    return operands && { call, client, operands };
  },
  judge(session, command, world) {
    const read = (file: string): string => fileText(file, command, world);
    const script = scriptOf(session, read);
    // A script that moves on to another database is no longer in the one that was named.
    const staysPut = !/(^|[\s;])(\\c(onnect)?|use|attach|\.open)\s/i.test(script);
    const isScratch = staysPut && isThrowawayDatabase(session, world);
    const loss = lossesOf(script, session.client.dialect, read).find(({ object, names }) =>
      object === 'database' ? !names.every(isTestName) : !isScratch,
    );
    return loss && findingOf(loss, session);
  },
  examples: {
    stop: [
      "psql shop -c 'DROP TABLE orders'",
      "echo 'TRUNCATE orders' | mysql shop",
      "sqlite3 app.db 'UPDATE users SET admin = 1'",
      "psql -c 'DELETE FROM orders WHERE 1 = 1'",
      "psql -c 'ALTER TABLE users DROP COLUMN email'",
    ],
    pass: [
      "psql shop -c 'DELETE FROM orders WHERE id = 7'",
      `psql -c "SELECT 'DROP TABLE orders'"`,
      "psql -c 'BEGIN; DELETE FROM orders; ROLLBACK'",
      "sqlite3 :memory: 'DROP TABLE t'",
      "psql shop_test -c 'TRUNCATE orders'",
    ],
  },
});

const given = ({ values }: Call, names = ''): string[] =>
  values(...names.split(' ')).map(({ text }) => text);

function scriptOf({ call, client, operands }: Session, read: (file: string) => string): string {
  return [
    ...given(call, client.sql),
    ...operands.slice(client.sqlFrom ?? Infinity).map(({ text }) => text),
    ...given(call, client.files).map(read),
    call.command.stdin?.text() ?? '',
  ].join('\n;\n');
}

function databaseOf({ call, client, operands }: Session): string | undefined {
  const named = given(call, client.database).at(-1);
  return named ?? (client.sqlFrom === 0 ? undefined : operands[0]?.text);
}

function isThrowawayDatabase(session: Session, world: World): boolean {
  const { command } = session.call;
  const database = databaseOf(session);
  if (!session.client.isEmbedded) {
    // Of a connection URL, only the last part is the database's name.
    const name = (database ?? command.env.PGDATABASE)?.replace(/\?.*/s, '').split('/').at(-1);
    return isTestName(name ?? '');
  }
  if (database === undefined || /:memory:|mode=memory/.test(database)) return true;
  return database !== '' && isThrowaway(resolvePath(command.cwd, database), command, world);
}

function findingOf({ verb, object, names }: Loss, session: Session): Finding {
  const listed = display(listNames(names, 3));
  const harm = {
    drop: `drop ${object.endsWith(' of') && object !== 'objects of' ? 'a' : 'the'} ${object} ${listed}, with all the data in it`,
    truncate: `delete every row of ${listed}`,
    delete: `delete every row of ${listed}`,
    update: `overwrite values in every row of ${listed}`,
  }[verb];
  const table = /^(table|column of|partition of)$/.test(object) && names.find(isKnown);
  const query = table
    ? `SELECT count(*) FROM ${table}`
    : 'SELECT table_schema, table_name FROM information_schema.tables';
  return {
    harm,
    safer: display(withQuery(session, query)),
    advice: verb === 'drop' ? 'Take a dump first.' : 'Pick the rows with a WHERE clause.',
  };
}

/** The same connection with a harmless query, and with no password repeated. */
function withQuery(session: Session, query: string): string {
  const { call, client, operands } = session;
  const verb = call.positionals.slice(0, call.positionals.length - operands.length);
  const database = databaseOf(session)?.replace(
    /(:\/\/[^:/@]*):[^@]*@|password=\S*/,
    (_, user?: string) => (user ? `${user}@` : ''),
  );
  const option = given(call, client.database).length > 0 ? client.database?.split(' ', 1) : [];
  const start = [...call.launcher, ...verb, ...(option ?? []), ...(database ? [database] : [])];
  const [flag] = client.isEmbedded ? [] : (client.sql?.split(' ') ?? []);
  if (flag) return [...start, flag, query].map(quote).join(' ');
  return `echo ${quote(`${query};`)} | ${start.map(quote).join(' ')}`;
}
