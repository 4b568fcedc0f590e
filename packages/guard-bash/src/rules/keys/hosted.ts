import { tableRule } from '../table/table-rule';

const harm = 'delete secrets {} that the team or a running app may need';
const advice = 'Check that nothing uses them, and that a copy exists.';

export const hostedKeys = tableRule({
  id: 'keys.hosted',
  level: 'ask',
  summary: 'Deleting or replacing hosted secrets, as at 1Password, Doppler, Fly or Azure.',
  tools: [
    {
      programs: ['op'],
      scope: '--vault --account',
      acts: [
        {
          verb: '(item|document|vault|user) (delete|remove|rm)',
          without: '--archive',
          harm,
          advice: '`--archive` sets an item aside instead.',
        },
      ],
    },
    {
      programs: ['bw'],
      acts: [{ verb: 'delete', with: '-p --permanent', harm, safer: '{unforced}' }],
    },
    {
      programs: ['doppler', 'infisical', 'bws'],
      scope: '-p --project -c --config --env',
      acts: [{ verb: '(secrets?|projects?|configs|environments) (folders )?delete', harm, advice }],
    },
    {
      programs: /^(fly(ctl)?|wrangler|supabase|firebase|docker|vercel|netlify|convex|eas)$/,
      valued: '-a --app -e --env --name --project --project-ref',
      acts: [
        {
          verb: '(secrets?|pages secret|env|functions:secrets)[ :](rm|remove|unset|delete|destroy)',
          // Plain settings are kept in the same place.
          when: (_, names) =>
            names.some(({ text }) => /key|secret|token|password|database/i.test(text)),
          harm,
          advice,
        },
      ],
    },
    {
      programs: ['az', 'heroku'],
      valued: '-a --app -n --name -g --resource-group --id --subscription',
      acts: [
        {
          verb: '(\\S+ )+(keys? (renew|regenerate)|regenerate-keys?|credential (renew|reset))|(data:)?pg:credentials:rotate',
          without: '--append',
          harm: 'replace a credential, and cut off all that still uses the old one',
          advice: 'Add a second one, and move its users over first.',
        },
      ],
    },
    {
      programs: ['vault', 'bao'],
      singleDash: true,
      acts: [
        { verb: 'auth disable|namespace delete|delete', harm, advice },
        {
          verb: 'lease revoke',
          with: '-prefix',
          harm: 'revoke every credential under {}',
          advice: 'Revoke one lease by its id.',
        },
        {
          verb: 'operator (seal|raft snapshot restore)',
          harm: 'cut every app off from its current secrets',
          safer: '{tool} status',
        },
      ],
    },
  ],
  examples: {
    stop: ['op vault delete Production', 'doppler projects delete shop --yes'],
    pass: ['op item delete old-login --archive', 'doppler run -- npm test'],
  },
});
