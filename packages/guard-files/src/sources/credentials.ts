import { isSecretName, isSettingName } from '@hookbelt/secrets';
import { parseOptions, type Command } from '@hookbelt/shell';
import { isAmong, type Uses } from '@hookbelt/shell/plain';
import { printedSecret, UNSEEN_VALUE, type Contents } from './contents';

/** Any options before the subcommand. */
const LEAD = '( -\\S+( [^ -]\\S*)?){0,6}';
/** Somewhere among the arguments. */
const has = (pattern: string): string => `(?=.* (${pattern})( |$))`;
const lacks = (pattern: string): string => `(?!.* (${pattern}))`;

/** The uses whose very purpose is to print a credential. */
const CREDENTIAL_PRINTERS: Uses = {
  gh: ` auth token|${has('-t|--show-token')} auth status`,
  glab: `${has('-t|--show-token')} auth status| config get token`,
  git: `${LEAD} credential(-\\w+)? (fill|get)`,
  gcloud: `${lacks('--out-file')}${LEAD}( beta)? (auth( application-default)? print-(access|identity)-token|secrets versions access|config config-helper)`,
  aws: `${LEAD} (${[
    'configure export-credentials',
    'secretsmanager (batch-)?get-secret-value',
    `ssm${has('--with-decryption')} get-parameter\\S*`,
    `sts${lacks('--query \\S*AssumedRoleUser')} (assume-role|get-session-token)`,
    `lambda${has('--query \\S*Environment(\\.Variables)?')} get-function\\S*`,
    'rds generate-db-auth-token|ecr get-login-password|codeartifact get-authorization-token|eks get-token|iam create-access-key',
  ].join('|')})`,
  az: `${lacks('--query \\S*(tenant|id\\b)|(-o|--output) none')} (account get-access-token|keyvault secret show|storage account show-connection-string|(\\w+ ){1,2}(keys list|list-keys)|acr credential show|ad sp (create-for-rbac|credential reset)|(web|function)app config appsettings list)`,
  'kubectl oc': [
    `${has('(-o|--output)[= ]?(yaml|json|jsonpath.*\\.data.*|go-template.*(base64decode|\\.data\\.|\\{\\{ ?\\$v).*)')}${LEAD} get${LEAD} (\\S+,)?secrets?([/,]\\S*)?`,
    `${has('--raw|--flatten')}${LEAD} config view`,
    `${LEAD} (create token|view-secret)`,
    `${has('-t|--show-token')} whoami`,
  ].join('|'),
  'vault bao': ' kv get| read( -\\S+)* secret/\\S+| print token',
  op: `${lacks('-o|--out-file')} read|${has('--reveal|--format[= ]json')} item get|${lacks('-o|--out-file')} inject`,
  bw: ' get (password|item|totp)',
  'pass gopass lpass': `${lacks('-c|--clip')} (show|\\S+/\\S+$)`,
  'gpg age': `${lacks('-o|--output')}.* (--export-secret-keys|-d|--decrypt)`,
  'secret-tool': ' lookup',
  security: `${has('-\\w*[wg]')} find-(generic|internet)-password`,
  sops: `${lacks('-i|--in-place|--output ')}(.* (-d|--decrypt)| decrypt)`,
  'dotenv dotenvx': `${LEAD} (list|get( -.*)?$)`,
  'ansible-vault': ` view|${has('--output[= ]-')} decrypt`,
  firebase: ' functions:(secrets:access|config:get)| login:ci',
  supabase: ' projects api-keys',
  stripe: ' config --list',
  npm: ' token create',
  rails: ' (credentials|encrypted):show',
  heroku: ' auth:token| config| pg:credentials:url| redis:credentials',
  'fly flyctl': ' auth token| tokens create',
  doppler: `${lacks('--only-names')} secrets( download .*--no-file.*|( -.*)?)$`,
  infisical: ' (export|secrets( get .*)?)( -.*)?$',
  railway: ` var(s|iables?)?${lacks('--set')}( list| ls)?( -.*)?$`,
  'netlify ntl': `${has('--plain|--json')} env:list`,
  'terraform tofu': `${LEAD} (state pull|show -json( -\\S+)*$)`,
  pulumi: `${has('--show-secrets')} (config|stack)`,
  'docker-credential-desktop docker-credential-osxkeychain docker-credential-pass': ' get',
  helm: `${lacks('-i')} secrets (decrypt|view|template)`,
  openssl: `${lacks('-out|-noout|-nokeys')}${has('-nodes|-noenc')} pkcs12`,
  kamal: ' secrets (print|fetch)',
  dotnet: ' user-secrets list',
  azd: ' env get-values',
  composer: `${has('-l|--list')}${has('-a|--auth')} config`,
  'php sail':
    ' artisan (config:show (app|database|services|mail|filesystems)$|env:decrypt .*/dev/stdout)',
  wp: ' config list',
  'python python3': ' (\\S*/)?manage\\.py (diffsettings|print_settings)( -.*)?$',
};

/** The uses that print the settings that they name. */
const SETTING_PRINTERS: Uses = {
  aws: `${LEAD} configure get`,
  'dotenv dotenvx': `${LEAD} get|${has('-p')}.*`,
  heroku: ' config:get',
  'netlify ntl': ' env:get',
  'gh pulumi wp pnpm yarn': ' config get',
  doppler: ' secrets get',
  azd: ' env get-value',
};

const ONE_FIELD = /(?:-field[= ]|jsonpath=\{[^\s{}]*\.|--extract \S*\[")([\w-]+)(?:\}|"\])?(?: |$)/;
const LONGEST_ARGUMENT = 300;

/** Those among them that list variables, by what stands between a name and its value. */
const VARIABLE_LISTERS: readonly [string, Uses][] = [
  [
    '=',
    {
      heroku: `${has('-s|--shell')} config`,
      railway: `${has('-k|--kv')}.*`,
      'netlify ntl': `${has('--plain')} env:list`,
      dotenv: `${LEAD} list`,
      infisical: ' export',
      dotnet: ' user-secrets list',
      azd: ' env get-values',
      kamal: ' secrets print',
    },
  ],
  [': ', { heroku: ' config', 'kubectl oc': `${has('(-o|--output)[= ]?yaml')}.*` }],
];

export function printedCredentials({ program, args, words }: Command): Contents[] {
  const argv = [program, ...args.slice(0, 30).map((arg) => arg.slice(0, LONGEST_ARGUMENT))];
  const namesSecret =
    isAmong(SETTING_PRINTERS, argv) &&
    argv.some((arg) => /^[\w.:]+$/.test(arg) && arg !== 'secrets' && isSecretName(arg));
  if (args.includes('--help') || !(namesSecret || isAmong(CREDENTIAL_PRINTERS, argv))) return [];
  const picked =
    parseOptions(words, { valued: '--query' }).value('--query') ??
    ONE_FIELD.exec(argv.join(' '))?.[1] ??
    '';
  if (/^[\w.[\]*-]+$/.test(picked) && isSettingName(picked.replace(/.*\./, ''))) return [];
  const leak = printedSecret(
    `This \`${program}\` command prints a secret`,
    'Hand its output straight to the program that needs it, with a pipe or `$(…)`.',
  );
  const [sign] = VARIABLE_LISTERS.find(([, uses]) => isAmong(uses, argv)) ?? [];
  if (!sign) return [leak];
  const line = { text: `NAME${sign}${UNSEEN_VALUE}`, secrets: [UNSEEN_VALUE] };
  return [{ ...leak, lines: [line], isApproximate: true }];
}
