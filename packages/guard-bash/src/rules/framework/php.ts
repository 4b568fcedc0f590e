import { tableRule } from '../table/table-rule';
import { UNDOES_ALL, WIPES } from './reset';
import { reachesTestDatabase } from './test-database';

export const phpReset = tableRule({
  id: 'framework.php',
  level: 'ask',
  summary: 'Database resets in Laravel, Doctrine, WordPress and Drupal.',
  spares: reachesTestDatabase,
  tools: [
    {
      programs: ['artisan', 'art'],
      scope: '--env --database',
      valued: '--step',
      inert: '--pretend',
      acts: [
        {
          verb: 'migrate:(fresh|refresh|reset)|db:wipe',
          // With `--step`, a refresh undoes only the last few migrations.
          when: ({ positionals, value }) =>
            positionals[0] !== 'migrate:refresh' || !Number(value('--step')),
          harm: WIPES,
          safer: '{tool} migrate:status',
        },
      ],
    },
    {
      programs: ['console', 'doctrine'],
      scope: '-e --env',
      acts: [
        {
          verb: '(doctrine|d):(database|d|schema|s):(drop|d)|orm:schema-tool:drop',
          with: '-f --force',
          harm: WIPES,
          safer: '{tool} doctrine:migrations:status',
        },
        {
          verb: '(doctrine:migrations:migrate|d:m:m) (first|0)',
          without: '--dry-run',
          harm: UNDOES_ALL,
          safer: '{command} --dry-run',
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
      scope: '--path --url --ssh',
      acts: [{ verb: 'db (reset|drop|clean)|site empty', harm: WIPES, safer: '{tool} db export' }],
    },
    {
      programs: ['drush'],
      acts: [
        {
          verb: '(@\\S+ )?(sql[:-](drop|create)|site[:-]install|sin?)',
          harm: WIPES,
          safer: '{tool} sql:dump',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'php artisan db:wipe',
      'bin/console doctrine:database:drop --force',
      'wp db reset --yes',
    ],
    pass: ['php artisan migrate', 'DB_DATABASE=shop_test php artisan migrate:fresh'],
  },
});
