import { tableRule } from '../table/table-rule';
import { isForTests, WIPES } from './reset';

export const phpReset = tableRule({
  id: 'framework.php',
  level: 'ask',
  summary: 'Database resets in Laravel, Doctrine, WordPress and Drupal.',
  unless: isForTests,
  tools: [
    {
      programs: ['artisan', 'art'],
      valued: '--env --database',
      inert: '--pretend',
      acts: [
        {
          verb: 'migrate:(fresh|refresh|reset)|db:wipe',
          harm: WIPES,
          safer: '{tool} migrate:status',
        },
        {
          verb: 'tinker',
          when: ({ command }) =>
            /::truncate\(\)|table\([^()]*\)->(truncate|delete)\(\)/.test(command.args.join(' ')),
          harm: 'delete every row of a table',
          safer: '{tool} db:show --counts',
        },
      ],
    },
    {
      programs: ['console', 'doctrine'],
      valued: '-e --env',
      acts: [
        {
          verb: '(doctrine|d):(database|d|schema|s):(drop|d)|orm:schema-tool:drop',
          with: '-f --force',
          harm: WIPES,
          safer: '{tool} doctrine:migrations:status',
        },
        {
          verb: 'doctrine:fixtures:load|d:f:l',
          without: '--append',
          harm: WIPES,
          safer: '{command} --append',
        },
      ],
    },
    {
      programs: ['wp'],
      acts: [{ verb: 'db (reset|drop|clean)|site empty', harm: WIPES, safer: 'wp db export' }],
    },
    {
      programs: ['drush'],
      acts: [
        { verb: '(@\\S+ )?(sql[:-]drop|site[:-]install|si)', harm: WIPES, safer: 'drush sql:dump' },
      ],
    },
  ],
  examples: {
    stop: [
      'php artisan db:wipe',
      'bin/console doctrine:database:drop --force',
      'wp db reset --yes',
    ],
    pass: ['php artisan migrate', 'php artisan migrate:fresh --env=testing'],
  },
});
