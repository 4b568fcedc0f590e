// The variables of a container, a server or a secret manager cannot be seen from here, so their names decide.
import { isSecretName, secretVariables, variableLine } from '@hookbelt/secrets';
import { isKnown, type Command } from '@hookbelt/shell';
import { printedSecret, UNSEEN_VALUE, type Contents } from './contents';
import { listedVariables, variablesInFile } from './variables';

export const USUAL_SECRETS = [
  'API_KEY',
  'ACCESS_TOKEN',
  'DATABASE_URL',
  'DB_PASSWORD',
  'SECRET_KEY',
];
/** They start a command with secrets in its environment. `op run` masks those itself. */
const INJECTORS = /^(doppler|infisical|railway|aws-vault)$/;
const ECHOED = /(?<=\b(?:echo|printf) [^;&|\n]{0,200}\$\{?)\w+(?![\w:])/g;
const PRINTED_IN_CODE =
  /(?:\b(?:log|print|puts|echo)[ (]|-p )(?:process\.env|os\.(?:environ(?:\.get)?|getenv)|ENV|getenv)(?:[.([]['"]?(\w+)(?:['"][\])])?)?(?=[),;]|$)/g;

/** The secrets that a command would print out of such an environment. */
export function secretsInContainer(command: Command, projectDir: string): Contents[] {
  const names = printedNames(command);
  if (!names) return [];
  // It is likely to have been given the project's own variables.
  const own = secretVariables(variablesInFile(`${projectDir}/.env`)).map(([name]) => name);
  const secret = names.filter((name) => own.includes(name) || isSecretName(name));
  if (names.length > 0 && secret.length === 0) return [];
  const leak = printedSecret(
    `${secret[0] ? `$${secret[0]}` : 'The environment'} there is likely to hold a secret`,
    'List only the names, with `env | cut -d= -f1`.',
  );
  const lines = [...own, ...USUAL_SECRETS].map((name) => variableLine(name, UNSEEN_VALUE));
  return [names.length > 0 ? leak : { ...leak, lines }];
}

/** Empty for all of them, and undefined for a command that prints none. */
function printedNames(command: Command): string[] | undefined {
  const { program, args, remote, parent } = command;
  const isInspected = [
    command,
    ...(/^(jq|grep)$/.test(program) ? (command.stdin?.from.slice(-1) ?? []) : []),
  ].some(inspectsContainer);
  if (isInspected) return args.some((arg) => /\.Config\.Env\b|^"?Env\b/.test(arg)) ? [] : undefined;
  if (parent && INJECTORS.test(parent.program)) return listedVariables(command);
  if (!remote || (remote.isFresh && !isGivenVariables(command))) return undefined;
  const code = /^(node|python[\d.]*|ruby|php)$/.test(program) ? args.join(' ') : '';
  const inCode = [...code.matchAll(PRINTED_IN_CODE)].map(([, name = '']) => name);
  if (inCode.length > 0) return inCode.includes('') ? [] : inCode;
  if (/^(echo|printf)$/.test(program) && !args.every(isKnown))
    return parent?.code?.text().match(ECHOED) ?? undefined;
  const names = listedVariables(command);
  // A login shell seldom has an application's variables.
  return names?.length === 0 && remote.via === 'ssh' ? undefined : names;
}

const isGivenVariables = ({ args, parent }: Command): boolean =>
  args.some(
    (arg, at) =>
      arg.startsWith('--env-file') ||
      (args[at - 1] === '-e' && /^\w+$/.test(arg) && isSecretName(arg)),
  ) ||
  (parent !== undefined && isGivenVariables(parent));

const inspectsContainer = ({ program, args }: Command): boolean =>
  /^(docker|podman)$/.test(program) && args.includes('inspect') && !args.includes('image');
