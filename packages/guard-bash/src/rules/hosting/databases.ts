import { tableRule } from '../table/table-rule';

const harm = 'delete the hosted database {} with all its data';

/** Other branches of a database are previews. */
const MAIN = '(main|master|prod(uction)?|staging)';

export const hostedDatabases = tableRule({
  id: 'hosting.databases',
  level: 'ask',
  summary: 'Deleting a database at Supabase, Neon, PlanetScale, Turso or MongoDB Atlas.',
  tools: [
    {
      programs: ['supabase'],
      acts: [
        { verb: `projects delete|branches delete ${MAIN}`, harm, safer: '{tool} projects list' },
        {
          verb: 'storage rm',
          with: '-r --recursive',
          harm: 'delete every object under {}',
          safer: '{tool} storage ls {}',
        },
      ],
    },
    {
      programs: ['neonctl', 'neon'],
      acts: [
        {
          verb: `(projects?|databases?|db) delete|branch(es)? delete ${MAIN}`,
          harm,
          safer: '{tool} projects list',
        },
      ],
    },
    {
      programs: ['pscale'],
      scope: '--org',
      acts: [
        {
          verb: `(database|db) (delete|rm)|branch (delete|rm) \\S+ ${MAIN}`,
          harm,
          safer: 'pscale database list',
        },
      ],
    },
    {
      programs: ['turso'],
      acts: [{ verb: '(db|group|org) destroy', harm, safer: 'turso db list' }],
    },
    {
      programs: ['atlas'],
      acts: [{ verb: '(clusters?|projects?) (delete|rm)', harm, safer: 'atlas clusters list' }],
    },
  ],
  examples: {
    stop: ['turso db destroy shop --yes', 'pscale database delete shop'],
    pass: ['turso db list', 'neonctl branches delete preview-12'],
  },
});
