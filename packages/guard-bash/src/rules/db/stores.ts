import { tableRule } from '../table/table-rule';
import { isTestDatabase } from '../table/throwaway';

/** By the default ports of Elasticsearch and CouchDB, and then of Qdrant, Meilisearch and Typesense. */
const WHOLE_INDEX =
  /:((9200|9243|5984)\/(_all|[^_/?][^/?]*)|(6333|7700|8108)\/(collections|indexes)\/[^/?]+(\/documents)?)\/?(\?|$)/;
/** The address and the body that empty a store in Elasticsearch, Solr and ClickHouse. */
const EMPTYING = [
  [/\/_delete_by_query/, /"match_all"/],
  [/\/solr\//, /delete\W+query\W{1,5}\*:\*/],
  [/:(8123|8443)\b/, /^\s*(drop (table|database)|truncate) /i],
];

export const stores = tableRule({
  id: 'db.stores',
  level: 'ask',
  summary:
    'Emptying queues and other stores: Kafka, RabbitMQ, etcd, Consul, Vault, InfluxDB, Neo4j.',
  tools: [
    {
      programs: ['kafka-topics', 'kafka-topics.sh'],
      scope: '--bootstrap-server --command-config',
      valued: '--topic',
      naming: '--topic',
      acts: [
        {
          with: '--delete',
          harm: 'delete the topic {} with all its messages',
          safer: '{tool} --describe --topic {}',
        },
      ],
    },
    {
      programs: ['rabbitmqctl'],
      inert: '--dry-run',
      scope: '-n --node -p --vhost',
      acts: [
        {
          verb: '(force_)?reset|delete_(vhost|queue)|purge_queue',
          harm: 'discard the queued messages {}',
          safer: '{tool} list_queues',
        },
      ],
    },
    {
      programs: ['rabbitmqadmin', 'artisan'],
      valued: '-V --vhost -H --host -P --port -u --username -p --password',
      acts: [
        {
          verb: '(purge|delete) (queue|vhost)|(queue|stream|vhost)s (purge|delete)|(queue|horizon):clear',
          harm: 'discard every waiting message of a queue',
        },
      ],
    },
    {
      programs: ['kafka-consumer-groups', 'kafka-consumer-groups.sh'],
      acts: [
        {
          with: '--execute',
          harm: 'move a group’s offsets, so that it skips or repeats messages',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['celery'],
      scope: '-A --app -b --broker',
      acts: [
        { verb: 'purge', harm: 'discard every waiting task', safer: '{tool} inspect reserved' },
      ],
    },
    {
      programs: ['etcdctl'],
      scope: '--endpoints --cacert --cert --key',
      valued: '--user --password -w --write-out --dial-timeout --command-timeout',
      acts: [
        { verb: 'del \\S+ \\S+', harm: 'delete a whole range of etcd keys' },
        {
          verb: 'del',
          with: '--prefix --from-key',
          harm: 'delete a whole range of etcd keys',
          safer: ({ isOn }) =>
            `{tool} get {} ${isOn('--prefix') ? '--prefix' : '--from-key'} --keys-only`,
        },
      ],
    },
    {
      programs: ['consul'],
      singleDash: true,
      acts: [
        {
          verb: 'kv delete',
          with: '-recurse',
          harm: 'delete the whole tree of keys {}',
          safer: 'consul kv export {}',
        },
      ],
    },
    {
      programs: ['vault', 'bao'],
      singleDash: true,
      acts: [
        {
          verb: 'secrets disable|kv (destroy|metadata delete)',
          harm: 'destroy the secrets {} for good',
        },
      ],
    },
    {
      programs: ['influx'],
      acts: [
        {
          verb: '((bucket|org) )?delete',
          harm: 'delete stored time series',
          safer: 'influx bucket list',
        },
      ],
    },
    {
      programs: ['cypher-shell'],
      acts: [
        {
          when: ({ command: { args, stdin } }) =>
            /(^|[;\n]) ?(match ?\(\w+\) ?(detach )?delete|drop database)\b/i.test(
              [...args, stdin?.text()].join(';').replace(/\s+/g, ' '),
            ),
          harm: 'delete the whole graph',
        },
      ],
    },
    {
      programs: ['curl'],
      valued: '-X --request -H --header -u --user -d --data -o',
      acts: [
        {
          when: ({ value, positionals, command }) =>
            value('-X', '--request')?.toUpperCase() === 'DELETE' &&
            positionals.some((url) => WHOLE_INDEX.test(url) && !isTestDatabase(url, command)),
          harm: 'delete an index or a database with all its documents',
        },
        {
          when: ({ command: { args } }) =>
            EMPTYING.some((patterns) => patterns.every((one) => args.some((arg) => one.test(arg)))),
          harm: 'delete every document of an index, or every row of a table',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'kafka-topics.sh --delete --topic orders',
      'rabbitmqctl reset',
      'etcdctl del / --prefix',
    ],
    pass: ['kafka-topics.sh --list', 'etcdctl del /locks/job', 'vault kv get secret/app'],
  },
});
