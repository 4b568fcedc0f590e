import { testFamily } from '../../../fixtures/family';

testFamily('db', {
  files: {
    'db/reset.sql': '\uFEFF-- start again\r\nDROP SCHEMA public CASCADE;\r\n',
    'db/all.sql': '\\i db/reset.sql\n',
    'db/add.sql': 'CREATE TABLE a (b int REFERENCES c ON DELETE CASCADE);\n',
    'db/wipe.js': 'db.getCollectionNames().forEach((name) => db[name].drop());\n',
  },
  stop: String.raw`
    etcdctl del a z --range
    rabbitmqadmin --vhost shop queues purge --name jobs
    python manage.py sqlflush | python manage.py dbshell
    mongosh mongodb+srv://db.example.com/test --eval 'db.users.drop()'
    psql -c 'DROP TABLE tmp_import, users'
    psql "$DATABASE_URL" -c 'drop schema public cascade; create schema public'
    PGPASSWORD=x psql -h db -U app -Atc "delete from users"
    psql --command='TRUNCATE ONLY public."Users"'
    psql -c "UPDATE users SET email = 'where@example.com'"
    psql -c "UPDATE a SET b = (SELECT c FROM d WHERE d.id = 1)"
    psql -c "DELETE FROM users -- WHERE id = 1"
    psql -c "DELETE FROM users; WHERE id = 1"
    psql -c "DELETE FROM users WHERE id = 1 OR true"
    psql -c "EXPLAIN ANALYZE DELETE FROM users"
    psql -c "BEGIN; DELETE FROM users; COMMIT"
    psql -c 'DROP OWNED BY app'
    psql -f db/reset.sql
    psql -f db/all.sql
    psql shop < db/reset.sql
    cat db/reset.sql | docker exec -i db psql -U app
    cd db && psql --file reset.sql
    echo 'DROP TABLE a;' > /tmp/x.sql && psql -f /tmp/x.sql
    echo 'DROP TABLE a;' | tee /tmp/x.sql && psql -f /tmp/x.sql
    psql -f <(echo 'DROP TABLE a')
    psql -c "$(cat db/reset.sql)"
    for t in users orders; do psql -c "TRUNCATE $t"; done
    psql -Atc 'select tablename from pg_tables' | xargs -I{} psql -c 'DROP TABLE {}'
    psql -Atc "SELECT 'DROP TABLE ' || tablename || ';' FROM pg_tables" | psql
    psql shop_test -c 'DROP DATABASE shop'
    psql -h prod-db.example.com -d test -c 'DROP TABLE users'
    psql -d shop -c 'DROP TABLE test_results'
    pg_dump --clean staging | psql shop
    sudo -u postgres psql -c 'DROP DATABASE IF EXISTS shop WITH (FORCE)'
    docker compose exec -T db mysql -uroot -psecret shop -e 'truncate orders'
    mysql -u root -p -e 'DROP DATABASE shop'
    mariadb -Nse 'update users set password = ""' shop
    mysql -e 'source db/reset.sql'
    mysqladmin -u root -psecret drop shop
    sqlite3 app.db 'delete from users' '.quit'
    sqlite3 -header app.db '.read db/reset.sql'
    sqlite3 "$DB" 'DROP TABLE users'
    duckdb data.duckdb -c 'DROP TABLE events'
    sqlcmd -S db -Q 'USE master DROP DATABASE [shop]'
    clickhouse-client --query 'TRUNCATE TABLE events'
    cockroach sql --insecure -e 'DROP DATABASE shop CASCADE'
    cqlsh -e 'DROP KEYSPACE shop'
    bq query --use_legacy_sql=false 'DELETE FROM shop.orders WHERE true'
    npx wrangler d1 execute shop --remote --command 'DROP TABLE users'
    turso db shell shop 'DELETE FROM users'
    heroku pg:psql -a shop -c 'TRUNCATE users'
    echo 'DROP TABLE users' | npx prisma db execute --stdin
    echo 'DROP TABLE users' | python manage.py dbshell
    python manage.py dbshell -- -c 'DROP TABLE users'
    npx typeorm query 'DROP TABLE users'
    psql -h $UNSET_HOST -c 'DROP TABLE users'
    mysql -u $UNSET_USER -e 'DROP TABLE users'
    redis-cli -h $UNSET_HOST FLUSHALL
    dropdb -h db -U app -f shop
    pg_restore -cC -d postgres shop.dump
    redis-cli -u redis://cache:6379 --no-auth-warning flushall
    docker exec cache redis-cli -a secret FLUSHDB
    valkey-cli --cluster call node:7000 FLUSHALL
    printf 'select 2\nflushdb\n' | redis-cli
    redis-cli --scan | xargs redis-cli unlink
    redis-cli DEL $(redis-cli KEYS '*')
    redis-cli --scan --pattern '*' | xargs -L 100 redis-cli DEL
    redis-cli EVAL "return redis.call('del', unpack(redis.call('keys', '*')))" 0
    mongosh "$MONGO_URL" --eval 'db.getSiblingDB("shop").dropDatabase()'
    mongo shop --eval 'db.users.remove( { } )'
    mongosh --eval 'db.users.updateMany({}, { $unset: { email: 1 } })'
    mongosh --eval 'db.runCommand({ "dropDatabase": 1 })'
    mongosh shop db/wipe.js
    mongorestore --drop --uri mongodb://db dump/
    kafka-topics --bootstrap-server k:9092 --delete --topic orders
    curl -XDELETE 'http://search:9200/products'
    cypher-shell -u neo4j 'MATCH (n) DETACH DELETE n'
    vault secrets disable secret/
  `,
  pass: String.raw`
    etcdctl del /locks/job -w json
    psql -c 'DROP TABLE IF EXISTS tmp_import, pg_temp.a'
    psql -l; psql --version; psql -c '\dt'; psql -c '\d+ users'
    psql -c '\h DROP TABLE'
    psql -f db/add.sql
    psql -f db/missing.sql
    psql -c "DELETE FROM sessions WHERE expires_at < now()"
    psql -c "DELETE FROM a WHERE 1=1 AND id = 3"
    psql -c "DELETE FROM a USING b WHERE a.id = b.id"
    psql -c "UPDATE a SET b = 1 WHERE id IN (SELECT id FROM c)"
    psql -c "SELECT * FROM jobs FOR UPDATE SKIP LOCKED"
    psql -c "INSERT INTO a VALUES (1) ON CONFLICT (id) DO UPDATE SET b = 2"
    psql -c "GRANT SELECT, UPDATE, DELETE, TRUNCATE ON a TO app"
    psql -c "DROP INDEX CONCURRENTLY a_b; DROP VIEW v"
    psql -c "ALTER TABLE a ALTER COLUMN b DROP NOT NULL, DROP CONSTRAINT c"
    psql -c "CREATE TEMP TABLE t AS SELECT 1; DROP TABLE t"
    psql -c "SELECT query FROM pg_stat_activity WHERE query ILIKE 'delete from%'"
    psql -c 'DROP DATABASE IF EXISTS shop_test'
    psql postgres://localhost/shop_test -f db/reset.sql
    mysql -e "SELECT TRUNCATE(price, 2) FROM a"
    mysql -e "DELETE FROM logs ORDER BY id LIMIT 100"
    mysql -e "INSERT INTO a VALUES (1) ON DUPLICATE KEY UPDATE b = 2"
    mysql -e "SHOW GRANTS; SHOW TRIGGERS"
    sqlite3 app.db .schema
    sqlite3 app.db 'PRAGMA wal_checkpoint(TRUNCATE)'
    sqlite3 app.db .dump | grep 'DROP TABLE'
    sqlite3 /tmp/try.db 'DROP TABLE IF EXISTS t; CREATE TABLE t (a)'
    echo 'DELETE FROM t' | sqlite3
    duckdb -c 'DROP TABLE IF EXISTS t'
    bq query --dry_run 'DROP TABLE a.b'
    cat db/reset.sql; grep -i 'drop table' db/reset.sql
    pg_dump shop | psql shop_copy
    pg_restore --list shop.dump
    pg_restore --clean -f /tmp/out.sql shop.dump
    createdb shop; dropdb --help
    redis-cli -h cache ping; redis-cli info keyspace; redis-cli keys '*'
    redis-cli SET note FLUSHALL
    redis-cli COMMAND DOCS flushall
    redis-cli ACL SETUSER app -flushall
    redis-cli script flush
    mongosh --eval 'db.users.deleteOne({ _id: 1 })'
    mongosh --eval 'print("db.users.drop()") // db.dropDatabase()'
    mongosh --eval 'db.users.updateMany({ a: 1 }, { $set: { b: {} } })'
    mongosh shop_test --eval 'db.dropDatabase()'
    mongodump --db shop --out /tmp/dump
    curl -X DELETE http://localhost:3000/api/todos/1
    curl -X DELETE http://search:9200/products/_doc/1
  `,
});
