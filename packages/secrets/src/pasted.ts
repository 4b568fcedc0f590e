// Secrets in files that were not made for them.
import { fileKindOf, isEnvFile } from './file-names';
import { secretLines } from './lines';
import { findLiveJwts, findPasswords } from './passwords';
import { findCredentials, isThrowaway, secretsIn, type Credential } from './real-secrets';
import { isBareSecret, isSecretFile } from './secret-files';

const MOST_FOUND = 200;

const FIXTURES = /(^|\/)_*(fixtures?|test[_-]?data|mocks?|snapshots?|cassettes?)_*\//i;
/** Tests need real keys and passwords, made for the purpose. They need no real tokens. */
const TESTS =
  /(^|[/.])_*([Tt]ests?|[Ss]pecs?|e2e|[Ee]xamples?|cypress|playwright|testing|\w+Tests)_*\/|(^|[/._-])(test|spec|conftest|tests)[._-][^/]*$|[a-z](Tests?|Spec)\.\w+$/;
/** Where a random value is nearly always an illustration, or data. */
const ILLUSTRATIONS =
  /(^|\/)(docs?|vendor|seeds?|seeders)\/|\.(mdx?|rst|adoc|html|snap|lock|map|min\.js)$|-lock\.|example|sample|template|stories|openapi|swagger|\.test$/i;

/** How secret scanners are told that a line is fine, and how people name what they made up. */
const ALLOWED =
  /gitleaks:allow|trufflehog:ignore|pragma: allowlist secret|\b(fake|dummy|mock|example|sample)_?(\w+_)?(token|key|secret|password)|\bexample"? ?[=:] /i;
/** Code that hides or finds secrets is tested on made-up ones. */
const TESTS_MASKING = /redact|\bmask|scrub|sanitiz|censor|secret.?scan|(?:detect|find).?secret/i;

/** Whether a file lies among tests or their fixtures. */
export const isTestData = (path: string): boolean => FIXTURES.test(path) || TESTS.test(path);

/** The secrets in some of a file's text that look real. `path` starts from the project. */
export function pastedSecrets(path: string, text: string): Credential[] {
  const lineAt = (index: number): string =>
    text
      .slice(text.lastIndexOf('\n', index) + 1)
      .split('\n', 1)
      .join('');
  const found = candidatesIn(path, text);
  return ALLOWED.test(text) ? found.filter(({ index }) => !ALLOWED.test(lineAt(index))) : found;
}

function candidatesIn(path: string, text: string): Credential[] {
  if (FIXTURES.test(path)) return [];
  const issued = findCredentials(text);
  if (TESTS.test(path))
    return TESTS_MASKING.test(path + text) ? [] : issued.filter(({ kind }) => kind === 'token');
  if (ILLUSTRATIONS.test(path)) return issued;
  const passwords = [
    ...chosenIn(path, text).map((value): Credential => ({
      kind: 'password',
      value,
      index: text.indexOf(value),
    })),
    ...findPasswords(text),
    ...findLiveJwts(text),
  ];
  // Several finders may come upon the same secret.
  const kept = issued.slice(0, MOST_FOUND);
  for (const found of passwords) {
    if (kept.length === MOST_FOUND) break;
    if (!kept.some(({ value }) => value.includes(found.value) || found.value.includes(value)))
      kept.push(found);
  }
  return kept;
}

/** In a file that was made for secrets, a password that a person chose counts too, as does a bare key. */
function chosenIn(path: string, text: string): string[] {
  if (/(^|\/)\.env(\.local|\.prod\w*|\.staging)?$/.test(path)) {
    const unlikeSettings = new Set(secretLines(path, text).flatMap(({ secrets }) => secrets));
    return secretsIn(text).filter((value) => unlikeSettings.has(value));
  }
  if (isEnvFile(path) || fileKindOf(path) === 'config' || !isSecretFile(path, () => text))
    return [];
  return isBareSecret(text)
    ? [text.trim()]
    : secretsIn(text).filter((value) => !isThrowaway(value));
}
