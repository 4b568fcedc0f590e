import type { Invocation } from '../table/invocation';
import { tableRule } from '../table/table-rule';

/** Endpoints whose deletion is everyday tidying. */
const ROUTINE =
  /\/(comments|reactions|labels|assignees|requested_reviewers|reviews|caches|artifacts|runs|starred|subscriptions?|notifications|following|lock|sub_issue|dependencies|assets)([/?]|$)|\/git\/refs\/heads\/(?!(main|master|develop|trunk|production)$)/;

const deletes = ({ value }: Invocation, endpoint = ''): boolean =>
  value('-X', '--method', '--request')?.toUpperCase() === 'DELETE' &&
  !ROUTINE.test(withoutNames(endpoint));

/** A repository may be named like one of those endpoints. */
const withoutNames = (endpoint: string): string => endpoint.replace(/repos\/[^/]+\/[^/]+/, '');

export const github = tableRule({
  id: 'hosting.github',
  level: 'ask',
  summary:
    'Deleting a repository, release, issue or secret on GitHub or GitLab, or making one public.',
  tools: [
    {
      programs: ['gh', 'glab'],
      scope: '-R --repo --hostname -e --env -o --org',
      valued: '-X --method -H --header -f --raw-field -F --field -q --jq --visibility',
      acts: [
        {
          verb: 'repo delete',
          harm: 'delete the repository {} with its issues and pull requests',
          safer: '{tool} repo view {*}',
        },
        {
          verb: 'repo edit',
          with: '--visibility',
          harm: 'change who can see the repository, which exposes its history or drops its stars',
          safer: '{tool} repo view {*} --json visibility',
        },
        { verb: 'repo deploy-key delete', harm: 'cut off whatever deploys with that key' },
        {
          verb: 'repo sync \\S+',
          with: '--force',
          harm: "discard the commits that only the fork's branch has",
          safer: '{unforced}',
        },
        {
          verb: '(release|issue|gist|project|secret|variable|(ssh|gpg)-key) (delete|del|remove)',
          harm: ({ positionals: [kind = ''] }) => `delete the ${kind} {} for good`,
          safer: ({ positionals: [kind = ''] }) => `{tool} ${kind} list`,
        },
        {
          verb: 'api',
          when: (call, [endpoint]) => deletes(call, endpoint?.text),
          harm: 'delete {} through the API',
        },
        {
          verb: 'api /?repos/[^/ ]+/[^/ ]+',
          when: ({ command }) =>
            command.args.some((arg) => /^(private=false|visibility=public)$/.test(arg)),
          harm: 'make the repository public, with all its history',
        },
        {
          verb: 'api',
          when: ({ values }, [endpoint]) =>
            /\/git\/refs\/heads\/(main|master)$/.test(endpoint?.text ?? '') &&
            values('-f', '-F', '--field', '--raw-field').some(({ text }) => text === 'force=true'),
          harm: 'rewrite the main branch for everyone',
        },
      ],
    },
    {
      programs: ['curl'],
      valued: '-X --request -H --header -u --user -d --data -o',
      acts: [
        {
          when: (call) =>
            call.positionals.some(
              (url) =>
                /^https:\/\/(api\.github\.com|gitlab\.com\/api)\//.test(url) && deletes(call, url),
            ),
          harm: "delete something for good through the code host's API",
        },
      ],
    },
  ],
  examples: {
    stop: [
      'gh repo delete acme/shop --yes',
      'gh release delete v1.0.0',
      'gh api -X DELETE repos/acme/shop',
    ],
    pass: [
      'gh pr merge 12 --delete-branch',
      'gh cache delete --all',
      'gh api -X DELETE repos/acme/shop/issues/comments/1',
    ],
  },
});
