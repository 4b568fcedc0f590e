import { tableRule } from '../table/table-rule';
import { isForTests, UNDOES_ALL, WIPES } from './reset';

export const railsReset = tableRule({
  id: 'framework.rails',
  level: 'ask',
  summary: 'Database resets in Rails and Ecto, outside the test environment.',
  unless: isForTests,
  tools: [
    {
      programs: ['rails', 'rake', 'hanami'],
      inert: '-T --tasks -D --describe -n -W --where',
      acts: [
        {
          // Several tasks can be given at once.
          verb: '(?!(g|generate) )(\\S+ )*db[: ](drop|reset|purge|truncate_all|(schema|structure):load|migrate:reset|seed:replant)(:\\w+)?',
          harm: WIPES,
          safer: '{tool} db:migrate:status',
        },
        {
          verb: '(?=.*VERSION=0( |$))(\\S+ )*db:migrate',
          harm: UNDOES_ALL,
          safer: '{tool} db:migrate:status',
        },
        {
          verb: 'r|runner',
          when: (_, [code]) =>
            /(^|[\s;])[A-Z][\w:]*(\.all|\.unscoped)?\.(delete|destroy)_all\b/.test(
              code?.text ?? '',
            ),
          harm: 'delete every record of a model',
          safer: "{tool} runner 'puts MODEL.count'",
        },
      ],
    },
    {
      programs: ['mix'],
      acts: [
        {
          verb: '(do (\\S+ )*)?(ecto|ash|ash_postgres)\\.(drop|reset),?',
          harm: WIPES,
          safer: 'mix ecto.migrations',
        },
        { verb: 'ecto\\.rollback', with: '--all', harm: UNDOES_ALL, safer: 'mix ecto.migrations' },
      ],
    },
  ],
  examples: {
    stop: ['bundle exec rake db:reset', 'bin/rails db:schema:load', 'mix ecto.drop'],
    pass: ['RAILS_ENV=test bin/rails db:reset', 'bin/rails db:rollback', 'bin/rails db:prepare'],
  },
});
