import { tableRule } from '../table/table-rule';
import { UNDOES_ALL, WIPES } from './reset';
import { reachesTestDatabase } from './test-database';

export const railsReset = tableRule({
  id: 'framework.rails',
  level: 'ask',
  summary: 'Database resets in Rails and Ecto, outside the test environment.',
  spares: reachesTestDatabase,
  tools: [
    {
      programs: ['rails', 'rake', 'hanami'],
      inert: '-T --tasks -D --describe -n --dry-run -W --where',
      scope: '-e --environment',
      acts: [
        {
          // Several tasks can be given at once.
          verb: '(?!(g|generate) )(\\S+ )*db[: ](drop|reset|purge|truncate_all|(schema|structure|fixtures):load|migrate:reset|seed:replant)(:\\w+)?',
          harm: WIPES,
          safer: '{tool} db:migrate:status',
        },
        {
          verb: '(?=.*VERSION=0( |$))(\\S+ )*db:migrate',
          harm: UNDOES_ALL,
          safer: '{tool} db:migrate:status',
        },
      ],
    },
    {
      programs: ['mix'],
      acts: [
        {
          verb: '(do (\\S+ )*)?(ecto|ash|ash_postgres)\\.(drop|reset|tear_down),?',
          harm: WIPES,
          safer: '{tool} ecto.migrations',
        },
        {
          verb: 'ecto\\.rollback',
          with: '--all',
          harm: UNDOES_ALL,
          safer: '{tool} ecto.migrations',
        },
      ],
    },
  ],
  examples: {
    stop: ['bundle exec rake db:reset', 'bin/rails db:schema:load', 'mix ecto.drop'],
    pass: ['RAILS_ENV=test bin/rails db:reset', 'bin/rails db:rollback', 'bin/rails db:prepare'],
  },
});
