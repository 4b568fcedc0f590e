import { tableRule } from '../table/table-rule';
import { isForTests, UNDOES_ALL, WIPES } from './reset';

export const nodeReset = tableRule({
  id: 'framework.node',
  level: 'ask',
  summary: 'Database resets in Prisma, Drizzle, TypeORM, Sequelize, Knex, MikroORM and Adonis.',
  unless: isForTests,
  tools: [
    {
      programs: ['prisma'],
      valued: '--schema --config',
      acts: [
        { verb: 'migrate reset', harm: WIPES, safer: 'prisma migrate status' },
        { verb: 'db push', with: '--force-reset', harm: WIPES, safer: 'prisma db push' },
        {
          verb: 'db push',
          with: '--accept-data-loss',
          harm: 'drop the tables and columns that the schema no longer has',
          safer: 'prisma db push',
        },
      ],
    },
    {
      programs: ['drizzle-kit'],
      valued: '--config',
      acts: [
        {
          verb: 'push(:\\w+)?',
          with: '--force',
          harm: 'accept every statement that loses data, unseen',
          safer: 'drizzle-kit generate',
        },
        { verb: 'drop', harm: 'delete a migration', safer: 'drizzle-kit check' },
      ],
    },
    {
      programs: /^typeorm(-ts-node-\w+)?$/,
      valued: '-d --dataSource',
      acts: [{ verb: 'schema:drop', harm: WIPES, safer: '{tool} migration:show -d DATA_SOURCE' }],
    },
    {
      programs: ['sequelize', 'sequelize-cli'],
      valued: '--env --config --url --to',
      acts: [
        { verb: 'db:drop', harm: WIPES, safer: '{tool} db:migrate:status' },
        { verb: 'db:migrate:undo:all', harm: UNDOES_ALL, safer: '{tool} db:migrate:status' },
      ],
    },
    {
      programs: ['knex'],
      valued: '--env --knexfile --cwd',
      acts: [
        { verb: 'migrate:rollback', with: '--all', harm: UNDOES_ALL, safer: 'knex migrate:status' },
      ],
    },
    {
      programs: ['mikro-orm', 'mikro-orm-esm'],
      acts: [
        {
          verb: 'schema:(drop|fresh)',
          with: '-r --run',
          harm: WIPES,
          safer: '{tool} schema:drop --dump',
        },
        { verb: 'migration:fresh', harm: WIPES, safer: '{tool} migration:pending' },
      ],
    },
    {
      programs: ['ace'],
      acts: [
        {
          verb: 'migration:(fresh|refresh|reset)|db:(wipe|truncate)',
          harm: WIPES,
          safer: '{tool} migration:status',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'pnpm prisma migrate reset',
      'npx drizzle-kit push --force',
      'npx sequelize-cli db:drop',
    ],
    pass: ['npx prisma migrate dev', 'npx prisma db push', 'npx knex migrate:rollback'],
  },
});
