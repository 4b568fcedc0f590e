import { tableRule } from '../table/table-rule';

const APP = 'delete the hosted app or site {} with its settings and data';
const DATA = 'destroy the hosted data {} for good';

export const hostedApps = tableRule({
  id: 'hosting.apps',
  level: 'ask',
  summary:
    'Deleting apps or their data at Heroku, Fly, Vercel, Netlify, Railway, Firebase or Cloudflare.',
  tools: [
    {
      programs: ['heroku', 'dokku'],
      valued: '-a --app -r --remote -c --confirm',
      naming: '-a --app',
      acts: [
        {
          verb: '(apps[: ])?destroy|apps:delete|(pipelines|spaces):destroy',
          harm: APP,
          safer: '{tool} apps:info {}',
        },
        {
          verb: 'pg[: ]reset|pg:(copy|backups[: ](restore|delete))|addons:(destroy|remove)|(postgres|data:pg):destroy',
          harm: 'destroy or overwrite the data of the app {}',
          advice: 'Take a backup of that database first.',
        },
      ],
    },
    {
      programs: ['fly', 'flyctl'],
      scope: '-a --app -c --config',
      valued: '-t --access-token',
      acts: [
        { verb: 'destroy|apps? (destroy|delete|remove|rm)', harm: APP },
        {
          verb: '(volumes?|vol|v|machines?|m|postgres|pg|mpg|mysql|redis|storage|tigris) (destroy|delete|remove|rm)',
          harm: DATA,
        },
      ],
    },
    {
      programs: ['vercel', 'vc'],
      scope: '-S --scope --cwd',
      valued: '-t --token',
      acts: [
        {
          verb: '((projects?|domains?) )?(rm|remove)',
          without: '-s --safe',
          harm: APP,
          safer: '{tool} list',
        },
      ],
    },
    {
      programs: ['netlify', 'netlify-cli', 'ntl'],
      acts: [{ verb: 'sites:delete', harm: APP, safer: '{tool} sites:list' }],
    },
    {
      programs: ['railway'],
      acts: [
        { verb: 'down', harm: 'take the service offline by removing its latest deployment' },
        {
          verb: '((project|service|env(ironment)?|volume|bucket) )?(delete|remove|rm)',
          harm: APP,
        },
      ],
    },
    {
      programs: ['firebase', 'firebase-tools'],
      valued: '-P --project --token',
      acts: [
        {
          verb: 'firestore:delete',
          with: '-r --recursive --all-collections --shallow',
          harm: DATA,
        },
        {
          verb: 'database:remove|database:set /|firestore:(databases:|backups:|bulk)delete',
          harm: DATA,
        },
        {
          verb: 'hosting:(disable|sites:delete)|(functions|apphosting:backends):delete',
          harm: 'take {} offline',
        },
      ],
    },
    {
      programs: ['wrangler'],
      inert: '--local --dry-run',
      scope: '-e --env -c --config',
      acts: [
        { verb: 'delete', harm: APP, safer: '{command} --dry-run' },
        { verb: 'pages project delete', harm: APP, safer: '{tool} pages project list' },
        {
          verb: '(d1|r2 bucket|kv[: ](namespace|bulk)|queues|vectorize) delete|queues purge',
          harm: DATA,
          safer: '{tool} whoami',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'heroku apps:destroy shop',
      'fly volumes destroy vol_123',
      'npx wrangler d1 delete shop',
    ],
    pass: ['heroku restart -a shop', 'fly deploy', 'vercel env rm DEBUG preview'],
  },
});
