import { tableRule, type Tool } from '../table/table-rule';

/** The verbs with which each service's own tool deletes a whole project, store or site. */
const VERBS: Readonly<Record<string, string>> = {
  algolia: '(indices|index) (clear|delete)',
  ampx: 'sandbox delete',
  appwrite:
    '(databases|tables-?db|storage|projects) delete(-?(collection|table|bucket|documents|rows))?',
  cf: 'delete(-(service|space|org))?|ds?|purge-service-instance',
  'ccloud confluent': '(kafka )?(cluster|topic|env(ironment)?) delete',
  contentful: 'space( environment)? delete',
  databricks:
    '(catalogs|schemas|tables|volumes|workspace) delete|clusters permanent-delete|bundle destroy',
  ddev: 'delete(?! images)',
  deck: '(gateway )?reset',
  eas: '(channel|branch|project):delete',
  'hf huggingface-cli': 'repos? delete(-files)?|repo-files (\\S+ )?delete|buckets delete',
  koyeb: '(a|apps?|s|svc|services?|db|databases?|vol|volumes?) delete',
  lando: 'destroy',
  modal: '(volume|dict|queue|environment|secret) (delete|clear)',
  nats: '(stream|str?|m?s) (purge|rm|del|delete)|(kv|obj(ect)?) (del|rm)(?= \\S+$)',
  northflank: 'delete (project|service|addon|volume)',
  'pc pinecone': '(index( namespace)?|project|organization) delete',
  'platform upsun': '(project|environment):delete',
  render: '(services?|postgres|pg|keyvalues?|kv) delete',
  rpk: 'topic delete',
  sanity: 'datasets? delete|undeploy',
  shopify: 'theme delete',
  snow: '(object|stage) drop',
  tb: 'datasource (truncate|rm)',
  temporal: 'operator namespace delete',
  terminus: '(site|multidev|env):delete',
  upstash: '(redis|vector|search) delete',
  xata: '(dbs|project|workspace) delete',
};

export const hostedServices = tableRule({
  id: 'hosting.services',
  level: 'ask',
  summary:
    'Deleting a project, index or data set at Appwrite, Sanity, Algolia, Databricks and others.',
  tools: Object.entries(VERBS).map(([programs, verb]): Tool => ({
    programs: programs.split(' '),
    valued: '--profile --project',
    acts: [
      {
        verb,
        harm: 'delete the resource {} with all that it holds',
        advice: 'Check the account, and export the data first.',
      },
    ],
  })),
  examples: {
    stop: ['npx sanity dataset delete production', 'algolia indices clear products'],
    pass: ['npx sanity dataset export production', 'algolia indices list'],
  },
});
