import { tableRule } from '../table/table-rule';
import { planOf, RUN, TERRAFORM } from './terraform';

const harm = 'discard the record of live resources, which then run on unmanaged';

export const infraState = tableRule({
  id: 'infra.state',
  level: 'ask',
  summary:
    'Discarding or overwriting Terraform or Pulumi state, or applying a plan that nobody saw.',
  tools: [
    {
      ...TERRAFORM,
      acts: [
        { verb: 'state (rm|push)|backend delete', harm, safer: '{tool} state list' },
        { verb: 'workspace delete', with: '-force', harm, safer: '{tool} workspace delete {}' },
        {
          verb: 'force-unlock',
          harm: 'break the lock on the state, which corrupts it if another run is under way',
          safer: '{tool} plan -lock-timeout=5m',
        },
        {
          verb: `${RUN}apply$`,
          without: '-refresh-only',
          with: '-auto-approve',
          harm: 'apply a plan that nobody has seen, which may replace or destroy resources',
          safer: planOf('-out=tfplan'),
          advice: 'Save a plan, read it, and then apply that file.',
        },
      ],
    },
    {
      programs: ['pulumi'],
      scope: '-C --cwd -s --stack',
      acts: [
        {
          verb: 'stack (rm|remove)|state (delete|remove|rm)',
          // Unless it is forced, it removes only a stack that has no resources.
          harm: ({ positionals: [group], isOn }) =>
            group === 'stack' && !isOn('-f --force')
              ? 'delete the stack {} with its history and its config file'
              : harm,
          safer: ({ positionals: [group] }, [stack]) =>
            `{tool} stack export${group === 'stack' && stack ? ' --stack {}' : ''}`,
        },
        {
          verb: 'up|update',
          with: '-f --skip-preview',
          harm: 'apply changes that nobody has seen, which may replace or destroy resources',
          safer: '{tool} preview',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'terraform state rm aws_db_instance.main',
      'terraform apply -auto-approve',
      'pulumi stack rm prod -f',
    ],
    pass: ['terraform state show aws_db_instance.main', 'terraform apply tfplan'],
  },
});
