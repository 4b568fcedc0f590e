import type { Call } from '../table/call';
import { tableRule } from '../table/table-rule';

const DESTROYS =
  '((batch-|force-|admin-)?delete|terminate|purge)(-\\S+)?|schedule-key-deletion|close-account|deregister-image|release-address';
/** Single items and small settings, which routine work deletes all the time. */
const ROUTINE =
  'delete-(message(-batch)?|item|object|tags|\\S+-tagging|change-set|alarms|dashboards|log-stream|(metric|subscription)-filter|(launch-template|policy)-versions?|task-definitions)|terminate-session';

const operationOf = ({ positionals }: Call): string[] => positionals.slice(0, 2);

export const aws = tableRule({
  id: 'cloud.aws',
  level: 'ask',
  summary: 'Deleting AWS resources, or many S3 objects at once.',
  unless: ({ positionals }) => positionals.at(-1) === 'help',
  tools: [
    {
      programs: ['aws'],
      valued:
        '--profile --region --output --endpoint-url --query --color --ca-bundle --cli-read-timeout --cli-connect-timeout --cli-binary-format --exclude --include',
      inert: '--dryrun --generate-cli-skeleton',
      acts: [
        { verb: 's3 rb', harm: 'delete the bucket {}', safer: 'aws s3 ls {}' },
        {
          verb: 's3 rm',
          with: '--recursive',
          harm: 'delete every object under {}',
          safer: '{command} --dryrun',
        },
        {
          verb: 's3 sync',
          with: '--delete',
          harm: 'delete whatever the destination has and the source lacks',
          safer: '{command} --dryrun',
        },
        {
          verb: `(?!configure )\\S+ (?!(${ROUTINE})( |$))(${DESTROYS})`,
          harm: (call) =>
            `run ${operationOf(call).join(' ')} on {}, which destroys it in the AWS account for good`.replace(
              ' on {}, which destroys it',
              call.positionals.length > 2
                ? ' on {}, which destroys it'
                : ', which destroys resources',
            ),
          safer: 'aws sts get-caller-identity',
          advice: 'Check the account, and that a backup exists.',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'aws s3 rm s3://media --recursive',
      'aws dynamodb delete-table --table-name orders',
      'aws --region eu-west-1 ec2 terminate-instances --instance-ids i-0abc',
    ],
    pass: [
      'aws s3 rm s3://media/old.png',
      'aws ec2 terminate-instances --instance-ids i-0abc --dry-run',
      'aws rds delete-db-instance help',
    ],
  },
});
