import { tableRule } from '../table/table-rule';
import { UNDOES_ALL, WIPES } from './reset';

export const migrationReset = tableRule({
  id: 'framework.migrations',
  level: 'ask',
  summary:
    'Database resets in Entity Framework, Flyway, Liquibase, Supabase and other migration tools.',
  tools: [
    {
      programs: ['dotnet', 'dotnet-ef'],
      valued: '-p --project -s --startup-project -c --context --connection',
      acts: [
        { verb: '(ef )?database drop', harm: WIPES, safer: '{command} --dry-run' },
        { verb: '(ef )?database update 0', harm: UNDOES_ALL, safer: 'dotnet ef migrations list' },
      ],
    },
    {
      programs: ['flyway'],
      singleDash: true,
      acts: [{ verb: '(\\S+ )*clean', harm: WIPES, safer: 'flyway info' }],
    },
    {
      programs: ['liquibase'],
      acts: [{ verb: '(\\S+ )*(dropAll|drop-all)', harm: WIPES, safer: 'liquibase status' }],
    },
    {
      programs: ['mvn', 'mvnw', 'gradle', 'gradlew'],
      acts: [
        { verb: '(\\S+ )*(\\S*:)?flyway(:c|C)lean', harm: WIPES, safer: 'flyway info' },
        { verb: '(\\S+ )*(liquibase:)?dropAll', harm: WIPES, safer: 'liquibase status' },
      ],
    },
    {
      programs: ['supabase'],
      valued: '--workdir --db-url --profile',
      acts: [
        { verb: 'db reset', harm: WIPES, safer: 'supabase migration up' },
        { verb: 'stop', with: '--no-backup', harm: WIPES, safer: 'supabase stop' },
      ],
    },
    {
      programs: ['diesel', 'sqlx', 'cargo'],
      valued: '--database-url -D',
      acts: [
        { verb: '(sqlx )?(database|db) (reset|drop)', harm: WIPES, safer: 'sqlx migrate info' },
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
      singleDash: true,
      valued: '-path -database -source',
      acts: [
        { verb: 'drop', harm: WIPES, safer: 'migrate version' },
        // Other tools of this name undo one step, and take none of these options.
        { verb: 'down$', with: '-all -path -source', harm: UNDOES_ALL, safer: 'migrate version' },
      ],
    },
    {
      programs: ['goose'],
      acts: [{ verb: '(\\S+ )*(reset|down-to 0)', harm: UNDOES_ALL, safer: 'goose status' }],
    },
    {
      programs: ['dbmate'],
      valued: '-u --url -e --env -d',
      acts: [{ verb: 'drop', harm: WIPES, safer: 'dbmate status' }],
    },
    {
      programs: ['atlas'],
      acts: [{ verb: 'schema clean', harm: WIPES, safer: 'atlas migrate status' }],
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
