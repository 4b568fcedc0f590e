import { tableRule } from '../table/table-rule';

const REPLACE = {
  harm: 'replace the hosted data, and lose whatever was written since the copy was made',
  advice: 'Export the current data first, or load the copy into a new database.',
};

export const hostedImports = tableRule({
  id: 'hosting.imports',
  level: 'ask',
  summary: 'Imports, restores and syncs that replace what a hosted back end holds.',
  tools: [
    {
      programs: ['convex'],
      acts: [{ verb: 'import', with: '--replace --replace-all', ...REPLACE }],
    },
    {
      programs: ['sanity'],
      acts: [
        {
          verb: 'datasets? import',
          with: '--replace',
          ...REPLACE,
          advice: '`--missing` adds only the documents that are not there.',
        },
      ],
    },
    {
      programs: ['strapi'],
      acts: [{ verb: 'import|transfer|config(uration)?:restore', ...REPLACE }],
    },
    {
      programs: ['firebase', 'firebase-tools'],
      valued: '-P --project --token --instance -d --data --only',
      acts: [
        {
          verb: 'database:set /?[^/ ]*/?',
          ...REPLACE,
          advice: '`database:update` changes only the keys that it is given.',
        },
        {
          verb: 'deploy',
          with: '-f --force',
          without: '--dry-run',
          when: ({ value }) => /functions|firestore/.test(value('--only') ?? 'functions'),
          harm: 'delete the functions and indexes that the local files lack, unasked',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['wrangler'],
      inert: '--local',
      acts: [{ verb: 'd1 (time-travel|backup) restore', ...REPLACE }],
    },
    {
      programs: ['neonctl', 'neon'],
      acts: [
        {
          verb: 'branch(es)? (reset|restore)',
          without: '--preserve-under-name',
          ...REPLACE,
          advice: '`--preserve-under-name` keeps the current data.',
        },
      ],
    },
    { programs: ['supabase'], acts: [{ verb: 'backups restore', ...REPLACE }] },
    {
      programs: ['atlas'],
      acts: [{ verb: 'backups? restores? start (automated|pointInTime)', ...REPLACE }],
    },
    {
      programs: ['gcloud'],
      valued: '--project',
      acts: [
        {
          verb: '((alpha|beta) )?((firestore|datastore) import|redis instances import|sql import sql)',
          ...REPLACE,
        },
      ],
    },
    {
      programs: ['bq'],
      valued: '--project_id --location',
      inert: '--dry_run',
      acts: [
        { verb: 'load|query', with: '--replace', ...REPLACE },
        { verb: 'cp', with: '-f --force', ...REPLACE },
      ],
    },
    { programs: ['algolia'], acts: [{ verb: '(indices|index) (copy|move)', ...REPLACE }] },
    {
      programs: ['directus'],
      inert: '-d --dry-run',
      acts: [
        {
          verb: 'schema apply',
          with: '-y --yes',
          harm: 'drop the collections and fields that the snapshot lacks, unseen',
          safer: '{command} --dry-run',
        },
      ],
    },
    {
      programs: ['hasura'],
      inert: '--dry-run',
      acts: [
        {
          verb: '(metadata|md) (clear|reset)',
          harm: 'erase the server’s tracked tables, relationships and permissions',
          advice: 'Run `hasura metadata export` first.',
        },
      ],
    },
    {
      programs: ['pscale'],
      acts: [{ verb: '(database|db) restore-dump', with: '--overwrite-tables', ...REPLACE }],
    },
    {
      programs: ['neo4j-admin'],
      acts: [
        {
          verb: '(database )?(load|restore|import)',
          with: '--overwrite-destination --force',
          ...REPLACE,
        },
      ],
    },
    {
      programs: ['mysqlimport', 'mariadb-import'],
      attached: '-p',
      valued: '-h -u',
      acts: [{ with: '-d --delete', ...REPLACE }],
    },
    { programs: ['influx'], acts: [{ verb: 'restore', with: '--full', ...REPLACE }] },
    {
      programs: ['ddev', 'lando'],
      acts: [
        {
          verb: 'import-db|db-import|snapshot restore',
          without: '--no-drop --no-wipe',
          ...REPLACE,
        },
      ],
    },
    {
      programs: ['netlify', 'netlify-cli', 'ntl'],
      acts: [
        {
          verb: 'env:import',
          with: '-r --replace-existing',
          harm: 'delete all the site’s variables before it adds the file’s',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['amplify'],
      acts: [
        {
          verb: 'push',
          with: '--allow-destructive-graphql-schema-updates',
          harm: 'replace the changed tables with empty ones',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['fly', 'flyctl'],
      acts: [{ verb: '(postgres|pg) import', with: '--clean', ...REPLACE }],
    },
    {
      programs: ['appwrite'],
      acts: [
        {
          verb: 'push( (all|collections?|tables?))?$',
          with: '-f --force',
          harm: 'delete the attributes that the local files lack, with their data, unasked',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['platform', 'upsun'],
      scope: '-p --project -e --environment',
      acts: [{ verb: 'backup:restore|(environment:synchronize|sync) (\\S+ )*data', ...REPLACE }],
    },
    { programs: ['wp'], acts: [{ verb: 'db import', ...REPLACE }] },
    { programs: ['drush'], acts: [{ verb: 'sql[:-]sync', ...REPLACE }] },
    {
      programs: ['terminus'],
      acts: [
        {
          verb: 'env:(clone-content|wipe)|backup:restore|import:(database|db|site)|site:import',
          ...REPLACE,
        },
      ],
    },
    { programs: ['consul'], singleDash: true, acts: [{ verb: 'snapshot restore', ...REPLACE }] },
    {
      programs: ['shopify'],
      acts: [
        {
          verb: 'theme push',
          with: '-a --allow-live -l --live',
          without: '-n --nodelete',
          harm: 'replace the live theme, with the edits made in the shop’s editor',
          advice: '`--unpublished` pushes to a new theme.',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'npx convex import --replace-all backup.zip',
      'npx strapi import -f export.tar.gz',
      'wrangler d1 time-travel restore shop --timestamp 1700000000',
    ],
    pass: [
      'npx convex import --append --table tasks tasks.jsonl',
      'npx convex export --path backup.zip',
    ],
  },
});
