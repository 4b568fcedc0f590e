import { testFamily } from '../../../fixtures/family';

testFamily('framework', {
  stop: String.raw`
    php yii migrate/down all
    mix ash.tear_down
    drush sql:create -y
    drush sin standard
    npx mikro-orm migration:down --to 0
    node ace migration:rollback --batch=0
    sqlx migrate revert --target-version 0
    supabase migration down --last 1
    kysely migrate:rollback --all
    gel instance destroy -I shop
    db-migrate -e dev reset
    sqitch revert -t prod -y
    php artisan migrate:refresh --step=0
    php artisan tinker --execute 'User::truncate()'
    yarn prisma migrate reset -f --skip-seed
    pnpm --filter api exec prisma db push --accept-data-loss
    bunx prisma@6 migrate reset
    ./node_modules/.bin/prisma migrate reset
    npx dotenv -e .env.production -- prisma migrate reset
    node ./node_modules/typeorm/cli.js schema:drop
    npm run typeorm -- schema:drop
    npm run prisma migrate reset
    npx typeorm-ts-node-commonjs -d src/db.ts schema:drop
    npx sequelize db:migrate:undo:all --env production
    npx knex migrate:rollback --all
    npx mikro-orm schema:fresh --run
    node ace migration:fresh
    RAILS_ENV=production DISABLE_DATABASE_ENVIRONMENT_CHECK=1 bundle exec rails db:drop
    rails db:create db:migrate:reset
    rake db:drop:all
    RAILS_ENV=test rake db:drop:all
    bin/rails db:migrate VERSION=0
    bin/rails db:seed:replant
    bin/rails runner 'User.delete_all'
    heroku run rails db:schema:load
    mix ecto.reset
    mix do ecto.drop, ecto.create
    poetry run python src/manage.py flush --no-input
    python -m django flush --settings=shop.settings
    docker compose exec web python manage.py reset_db
    python manage.py shell -c 'User.objects.all().delete()'
    python -m alembic -c alembic.ini downgrade base
    flask db downgrade base
    php artisan migrate:refresh --force
    ./vendor/bin/sail artisan migrate:fresh
    php -d memory_limit=-1 artisan migrate:reset
    php bin/console doctrine:schema:drop --force --full-database
    symfony console doctrine:fixtures:load -n
    dotnet ef database update 0 --project Api
    dotnet ef --project Api database drop --force
    flyway -url=jdbc:postgresql://db/shop -cleanDisabled=false clean migrate
    ./mvnw flyway:clean
    ./gradlew :api:flywayClean
    liquibase drop-all
    supabase db reset --db-url "$URL"
    diesel database reset
    migrate -path db -database "$URL" down -all
    goose postgres "$URL" reset
    pnpm db:reset
    make test drop-db
    make -j 4 -f db.mk DB=shop db-reset seed
    task build db:drop
    yarn workspace api db:reset
    npm run db:reset --dry-run
    npm run db:reset -n
    just reset-db --dry-run
    npm run typeorm schema:drop --dry-run
    mix ecto.drop --dry-run
  `,
  pass: String.raw`
    php yii migrate/down 1
    php artisan migrate:refresh --step=1
    node ace migration:reset --dry-run
    sqlx migrate revert
    db-migrate reset --dry-run
    sqitch revert --modified
    phinx rollback -t 0 --dry-run
    npx prisma migrate reset --help
    npx prisma migrate dev --name reset
    npx prisma migrate deploy && npx prisma generate
    npx prisma db pull
    npx drizzle-kit generate && npx drizzle-kit push
    npx typeorm migration:run -d src/db.ts
    npx typeorm migration:revert -d src/db.ts
    npx sequelize db:migrate:undo
    just --dry-run reset-db; make -n db-reset; task --dry db:drop; ./gradlew -m flywayClean
    npx knex migrate:latest
    bin/rails db:test:prepare
    bin/rails db:drop db:create RAILS_ENV=test
    bin/rails -T db:drop
    bin/rails g migration DropLegacyUsers
    bin/rails db:create db:migrate db:seed
    bin/rails db:schema:dump
    bin/rails runner 'Session.where(old: true).delete_all'
    MIX_ENV=test mix ecto.reset
    python manage.py help flush
    python manage.py test shop.tests.flush
    python manage.py migrate shop 0004
    python manage.py sqlmigrate shop 0002 --backwards
    alembic downgrade head:base --sql
    alembic revision -m 'downgrade base'
    php artisan migrate:rollback --step=1
    php artisan migrate:reset --pretend
    php artisan optimize:clear
    bin/console doctrine:schema:drop --dump-sql
    dotnet ef migrations add DropTable
    dotnet ef database drop --dry-run
    dotnet clean; ./gradlew clean build; make clean
    make test ONLY=drop-db
    task test -- db:reset
    just test db_reset
    npm test db-reset
    flyway info
    supabase start; supabase db push --dry-run; supabase stop
    migrate -path db -database "$URL" down 1
  `,
});
