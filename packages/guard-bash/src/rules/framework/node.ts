import { tableRule } from '../table/table-rule';
import { UNDOES_ALL, WIPES } from './reset';
import { reachesTestDatabase } from './test-database';

export const nodeReset = tableRule({
  id: 'framework.node',
  level: 'ask',
  summary: 'Database resets in Prisma, Drizzle, TypeORM, Sequelize, Knex, MikroORM and Adonis.',
  spares: reachesTestDatabase,
  tools: [
    {
      programs: ['prisma'],
      scope: '--schema --config',
      acts: [
        { verb: 'migrate reset', harm: WIPES, safer: '{tool} migrate status' },
        { verb: 'db push', with: '--force-reset', harm: WIPES, safer: '{unforced}' },
        {
          verb: 'db push',
          with: '--accept-data-loss',
          harm: 'drop the tables and columns that the schema no longer has',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['drizzle-kit'],
      scope: '--config',
      acts: [
        {
          verb: 'push(:\\w+)?',
          with: '--force',
          harm: 'accept every statement that loses data, unseen',
          safer: '{tool} generate',
        },
        { verb: 'drop', harm: 'delete a migration', safer: '{tool} check' },
      ],
    },
    {
      programs: /^typeorm(-ts-node-\w+)?$/,
      scope: '-d --dataSource',
      acts: [{ verb: 'schema:drop', harm: WIPES, safer: '{tool} migration:show' }],
    },
    {
      programs: ['sequelize', 'sequelize-cli'],
      scope: '--env --config --url',
      valued: '--to',
      acts: [
        { verb: 'db:drop', harm: WIPES, safer: '{tool} db:migrate:status' },
        { verb: 'db:seed:undo:all', harm: 'undo every seeder, which as a rule empties its tables' },
        {
          verb: 'db:migrate:undo:all',
          harm: ({ has }) =>
            has('--to') ? 'undo several migrations, and lose the data that they hold' : UNDOES_ALL,
          safer: '{tool} db:migrate:status',
        },
      ],
    },
    {
      programs: ['knex'],
      scope: '--env --knexfile --cwd',
      acts: [
        {
          verb: 'migrate:rollback',
          with: '--all',
          harm: UNDOES_ALL,
          safer: '{tool} migrate:status',
        },
      ],
    },
    {
      programs: ['mikro-orm', 'mikro-orm-esm'],
      valued: '-t --to',
      acts: [
        {
          verb: 'schema:(drop|fresh)',
          with: '-r --run',
          harm: WIPES,
          safer: '{tool} schema:drop --dump',
        },
        { verb: 'migration:fresh', harm: WIPES, safer: '{tool} migration:pending' },
        {
          verb: 'migration:down',
          when: ({ value }) => value('-t', '--to') === '0',
          harm: UNDOES_ALL,
        },
      ],
    },
    {
      programs: ['payload'],
      acts: [
        { verb: 'migrate:(fresh|refresh|reset)', harm: WIPES, safer: '{tool} migrate:status' },
      ],
    },
    { programs: ['keystone'], acts: [{ with: '--reset-db', harm: WIPES, safer: '{unforced}' }] },
    {
      programs: ['ace'],
      valued: '--batch',
      inert: '--dry-run',
      acts: [
        {
          verb: 'migration:rollback',
          when: ({ value }) => value('--batch') === '0',
          harm: UNDOES_ALL,
        },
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
