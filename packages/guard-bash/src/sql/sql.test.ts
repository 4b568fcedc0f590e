import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lossesOf } from '.';

const DIALECTS = ['postgres', 'mysql', 'sqlite', 'mssql', 'standard'];
const lost = (sql, dialect = 'postgres', read = undefined) =>
  lossesOf(sql, dialect, read).map(({ verb, object, names }) => `${verb} ${object} ${names}`);

describe('statements', () => {
  it.each([
    ['DROP TABLE IF EXISTS public.a, "B c" CASCADE', 'drop table public.a,B c'],
    ['drop/**/database shop', 'drop database shop'],
    ['DROP TYPE mood CASCADE', 'drop type mood'],
    ['TRUNCATE a', 'truncate table a'],
    ['ALTER TABLE a ADD b int, DROP c', 'drop column of a'],
    ['DELETE FROM a RETURNING *', 'delete table a'],
    ['UPDATE a SET b = (SELECT 1 WHERE false)', 'update table a'],
    ['WITH gone AS (DELETE FROM a RETURNING id) SELECT * FROM gone WHERE id = 1', 'delete table a'],
    ['WITH b AS (SELECT 1 WHERE false) DELETE FROM a', 'delete table a'],
    ['CREATE TABLE b AS WITH c AS (DELETE FROM a RETURNING *) SELECT * FROM c', 'delete table a'],
    ['EXPLAIN (ANALYZE, BUFFERS) DELETE FROM a', 'delete table a'],
    ['EXPLAIN VERBOSE SELECT 1; DELETE FROM a', 'delete table a'],
    ['DO $x$ BEGIN DELETE FROM a; END $x$', 'delete table a'],
    ["DO $$ BEGIN EXECUTE 'DROP TABLE ' || t; END $$", 'drop table \uFFFC'],
    ["SELECT format('TRUNCATE %I', t) FROM b \\gexec", 'truncate table \uFFFC'],
    ['\\set ON_ERROR_STOP on\nDROP TABLE a', 'drop table a'],
    ['DELETE FROM a; BEGIN; SELECT 1; ROLLBACK', 'delete table a'],
    [
      'CREATE PROCEDURE p() BEGIN IF x THEN DELETE FROM b; END IF; DELETE FROM c; END; TRUNCATE a',
      'truncate table a',
    ],
    ['DELETE FROM a; ROLLBACK', 'delete table a'],
    ['BEGIN; DELETE FROM a; SAVEPOINT s; ROLLBACK TO s; COMMIT', 'delete table a'],
    ['CREATE TABLE IF NOT EXISTS a (b int); TRUNCATE a', 'truncate table a'],
    ['DROP TABLE a; CREATE TABLE a (b int)', 'drop table a'],
    ["COPY b FROM stdin;\nit's\n\\.\nDROP TABLE a", 'drop table a'],
  ])('finds the loss in %j', (sql, loss) => expect(lost(sql)).toEqual([loss]));

  it.each([
    'EXPLAIN DELETE FROM a',
    'EXPLAIN (ANALYZE false) DELETE FROM a',
    'BEGIN; EXPLAIN ANALYZE DELETE FROM a; ROLLBACK',
    'CREATE FUNCTION f() RETURNS void AS $$ DELETE FROM a; $$ LANGUAGE sql',
    'CREATE TRIGGER t AFTER UPDATE ON a BEGIN SELECT CASE WHEN 1 THEN 2 END; DELETE FROM b; END',
    'CREATE TABLE a (truncate boolean, delete text)',
    'SELECT a, truncate b FROM c',
    'CREATE POLICY p ON a FOR DELETE USING (true)',
    'CREATE RULE r AS ON INSERT TO a DO (DELETE FROM b)',
    'ALTER TABLE a ADD FOREIGN KEY (b) REFERENCES c ON DELETE SET NULL ON UPDATE SET NULL',
    'ALTER DEFAULT PRIVILEGES GRANT DELETE, TRUNCATE ON TABLES TO app',
    'MERGE INTO a USING b ON a.id = b.id WHEN MATCHED THEN DELETE',
    'SELECT can_delete, a.delete, 1 AS truncate FROM a FOR NO KEY UPDATE',
    'CREATE TABLE a (b int); UPDATE a SET b = 1; DROP TABLE A',
    'COPY b FROM stdin;\nx; DROP TABLE a;\n\\.\n',
  ])('finds none in %j', (sql) => expect(lost(sql)).toEqual([]));

  it('follows included files, and ends where they include each other', () => {
    const read = (file) => ({ a: '\\i b', b: 'DROP TABLE t;\n\\i a' })[file];
    expect(lost('\\i a', 'postgres', read)).toContain('drop table t');
  });
});

describe('conditions', () => {
  it.each([
    'true',
    '1',
    '1=1',
    '2 > 1',
    '1 <> 0',
    "'a' = 'a'",
    'id = id',
    'id > 0',
    'id IS NOT NULL',
    "name LIKE '%'",
    'id = 4 OR (1 = 1 AND true)',
  ])('%s picks every row', (where) =>
    expect(lost(`DELETE FROM a WHERE ${where}`)).toEqual(['delete table a']),
  );

  it.each([
    'false',
    '0',
    '1 = 0',
    'id <> id',
    'id > 100',
    'a.id = b.id',
    'deleted_at IS NOT NULL',
    "name LIKE 'a%'",
    '1 = 1 AND id = 4',
    '(id = 4 OR true) AND b = 2',
    'id BETWEEN 1 AND 5',
    '\uFFFC = \uFFFC',
  ])('%s does not', (where) => expect(lost(`DELETE FROM a WHERE ${where}`)).toEqual([]));
});

describe('dialects', () => {
  it.each([
    ["SELECT 'a\\'; DROP TABLE t; -- '", ['postgres', 'sqlite', 'mssql', 'standard']],
    ["SELECT E'a\\'; DROP TABLE t; -- '", ['sqlite', 'mssql', 'standard']],
    ['/* /* */ DROP TABLE t; /* */ */', ['mysql', 'sqlite', 'standard']],
    ['/*!40000 DROP TABLE t */', ['mysql']],
    ['SELECT 1--1; DROP TABLE t', ['mysql']],
    ['SELECT 1 # 2; DROP TABLE t', ['postgres', 'sqlite', 'mssql', 'standard']],
    ['SELECT [; DROP TABLE t; ]', ['postgres', 'mysql', 'standard']],
    ['BEGIN; DROP TABLE t; ROLLBACK', ['mysql', 'standard']],
    ['CREATE VIEW v AS SELECT 1\nGO\nDROP TABLE t', ['mssql']],
  ])('%j drops a table in %j', (sql, dialects) =>
    expect(DIALECTS.filter((dialect) => lost(sql, dialect).length > 0)).toEqual(dialects),
  );
});

describe('properties', () => {
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 500 });
  const dialect = fc.constantFrom(...DIALECTS);
  const harmful = fc.constantFrom(
    'DROP TABLE t',
    'TRUNCATE t',
    'DELETE FROM t',
    'UPDATE t SET a = 1',
  );
  const piece = fc.constantFrom(
    ...`' " \` \\ $$ $a$ -- /* */ ; ( ) [ ] # . é WHERE BEGIN END DO OR`.split(' '),
    ' ',
    '\n',
  );
  const noise = fc.array(fc.oneof(piece, harmful), { maxLength: 20 }).map((all) => all.join(''));
  const hiders = fc.constantFrom(
    (text, one) => `'${text.replace(one === 'mysql' ? /['\\]/g : /'/g, '$&$&')}'`,
    (text) => `\`${text.replaceAll('`', '``')}\``,
    (text) => `1 -- ${text.replaceAll('\n', ' ')}\n`,
    (text) => `1 /* ${text.replaceAll('*', '')} */`,
    (text, one) => (one === 'mysql' ? '1' : `$tag$${text}$tag$`),
  );

  it('takes strings, quoted names and comments as data', () =>
    check(noise, hiders, dialect, (text, hide, one) => {
      expect(lost(`SELECT ${hide(text, one)}`, one)).toEqual([]);
    }));

  it('finds a loss after any data', () =>
    check(noise, hiders, harmful, dialect, (text, hide, sql, one) => {
      expect(lost(`SELECT ${hide(text, one)}; ${sql}`, one)).toEqual(lost(sql, one));
      expect(lost(sql, one)).toHaveLength(1);
    }));

  it('reads keywords in any case, with any gaps between them', () =>
    check(harmful, fc.constantFrom('\t', '\r\n', '/**/', ' -- x\n'), dialect, (sql, gap, one) => {
      expect(lost(sql.toLowerCase().replaceAll(' ', gap), one)).toEqual(lost(sql, one));
    }));

  it('accepts any text', () =>
    check(fc.oneof(noise, fc.string({ unit: 'binary' })), dialect, (text, one) => {
      expect(lossesOf(text, one)).toBeInstanceOf(Array);
    }));

  it('does not run out of stack', () => {
    expect(lost(`SELECT ${'('.repeat(50_000)}; DELETE FROM a`)).toEqual(['delete table a']);
    expect(lost(`DELETE FROM a WHERE ${'('.repeat(50_000)}id = 1`)).toEqual([]);
  });
});
