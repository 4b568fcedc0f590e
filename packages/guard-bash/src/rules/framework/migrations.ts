import { tableRule, type Act } from '../table/table-rule';
import { UNDOES_ALL, WIPES } from './reset';

const BUILD_TASK: Act = {
  verb: '(\\S+ )*((\\S*:)?flyway(:c|C)lean|(liquibase:)?dropAll)',
  harm: WIPES,
};

export const migrationReset = tableRule({
  id: 'framework.migrations',
  level: 'ask',
  summary:
    'Database resets in Entity Framework, Flyway, Liquibase, Supabase and other migration tools.',
  tools: [
    {
      programs: ['dotnet', 'dotnet-ef'],
      inert: '--dry-run',
      scope: '-p --project -s --startup-project -c --context --connection',
      acts: [
        { verb: '(ef )?database drop', harm: WIPES, safer: '{command} --dry-run' },
        {
          verb: '(ef )?database update 0',
          harm: UNDOES_ALL,
          safer: ({ program }) => `{tool} ${program === 'dotnet' ? 'ef ' : ''}migrations list`,
        },
      ],
    },
    {
      programs: ['flyway'],
      scope: '-url -user -schemas -configFiles -environment',
      singleDash: true,
      acts: [{ verb: '(\\S+ )*clean', harm: WIPES, safer: '{tool} info' }],
    },
    {
      programs: ['liquibase'],
      acts: [{ verb: '(\\S+ )*(dropAll|drop-all)', harm: WIPES, safer: 'liquibase status' }],
    },
    {
      programs: ['mvn', 'mvnw'],
      acts: [BUILD_TASK],
    },
    { programs: ['gradle', 'gradlew'], inert: '-m --dry-run', acts: [BUILD_TASK] },
    {
      programs: ['supabase'],
      scope: '--workdir --db-url --profile',
      acts: [
        // `migration down` drops every schema, and then applies the earlier migrations again.
        { verb: 'db reset|migration down', harm: WIPES },
        { verb: 'stop', with: '--no-backup', harm: WIPES, safer: '{unforced}' },
      ],
    },
    {
      programs: ['diesel', 'sqlx', 'cargo'],
      scope: '--database-url -D',
      valued: '--target-version',
      acts: [
        {
          verb: '(sqlx )?mig(rate)? revert',
          without: '--dry-run',
          when: ({ value }) => value('--target-version') === '0',
          harm: UNDOES_ALL,
        },
        { verb: '(sqlx |loco )?(database|db) (reset|drop)', harm: WIPES },
        {
          verb: 'migration (revert|redo)',
          with: '-a --all',
          harm: UNDOES_ALL,
          safer: 'diesel migration list',
        },
      ],
    },
    {
      programs: ['migrate'],
      scope: '-path -database -source',
      singleDash: true,
      acts: [
        { verb: 'drop', harm: WIPES, safer: '{tool} version' },
        // Other tools of this name undo one step, and take none of these options.
        { verb: 'down$', with: '-all -path -source', harm: UNDOES_ALL, safer: '{tool} version' },
      ],
    },
    {
      programs: ['goose'],
      acts: [{ verb: '(\\S+ )*(reset|down-to 0)', harm: UNDOES_ALL }],
    },
    {
      programs: ['dbmate'],
      scope: '-u --url -e --env -d',
      acts: [{ verb: 'drop', harm: WIPES, safer: 'dbmate status' }],
    },
    {
      programs: ['atlas'],
      inert: '--dry-run',
      acts: [
        { verb: 'schema clean', harm: WIPES },
        {
          verb: 'schema apply',
          with: '--auto-approve',
          harm: 'drop the tables and columns that the schema lacks, unseen',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['hasura'],
      inert: '--dry-run',
      valued: '--down',
      acts: [
        {
          verb: 'migrate apply',
          when: ({ value }) => value('--down') === 'all',
          harm: UNDOES_ALL,
          safer: '{command} --dry-run',
        },
      ],
    },
    {
      // These spell it in much the same way.
      programs:
        /^(wasp|encore|gel|edgedb|odoo(-bin)?|bench|astro|zenstack|kysely|graphile-migrate|yoyo|yii|spark|soda|sea-orm-cli|nhost)$/,
      valued: '--site',
      acts: [
        {
          verb: '((db|database|branch|migrate)[ :/])?(reset|drop|wipe|fresh)|migrate[ :]refresh|reinstall|drop-site|instance destroy|migrate/(down|redo) all',
          harm: WIPES,
        },
        {
          verb: '(\\S+[ :])?(rollback|push|down)',
          with: '--all --force-reset --volumes',
          harm: WIPES,
        },
      ],
    },
    {
      programs: ['db-migrate'],
      valued: '-e --env --config',
      acts: [
        { verb: 'db:drop', harm: WIPES },
        { verb: 'reset(:\\S+)?', without: '--dry-run', harm: UNDOES_ALL },
      ],
    },
    {
      programs: ['sqitch'],
      scope: '-t --target',
      inert: '--log-only',
      acts: [
        {
          verb: 'revert$',
          without: '--to --to-change --change -m --modified',
          harm: UNDOES_ALL,
          safer: '{tool} status',
        },
      ],
    },
    {
      programs: ['phinx'],
      valued: '-t --target -e --environment -c --configuration',
      inert: '-x --dry-run --fake',
      acts: [
        {
          verb: 'rollback',
          when: ({ value }) => value('-t', '--target') === '0',
          harm: UNDOES_ALL,
        },
      ],
    },
  ],
  examples: {
    stop: [
      'dotnet ef database drop -f',
      'flyway clean',
      'supabase db reset',
      'sqlx database reset',
    ],
    pass: ['dotnet ef database update', 'flyway migrate', 'mvn clean install', 'supabase db diff'],
  },
});
