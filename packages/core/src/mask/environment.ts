import { secrecyOf } from './names';
import { isSecretValue } from './plausible';
import { occurrences, type Span } from './spans';
import { findUrlCredentials } from './urls';

// Masking every occurrence of a shorter value would shred ordinary text.
const MIN_LENGTH = 6;

/** The secrets that an environment holds, as they are and as they look in URLs and JSON. */
export function secretValuesOf(env: Readonly<Record<string, string | undefined>>): string[] {
  const secrets = Object.entries(env).flatMap(([name, value = '']) => {
    if (value.length < MIN_LENGTH) return [];
    // A conversation's or a desktop's id is no credential, and logs are joined by it.
    const secrecy = /SESSION(?:_ID)?$/.test(name) ? 'plain' : secrecyOf(name);
    if (isSecretValue(value, secrecy) || /WEBHOOK_URL$/.test(name)) return [value.trim()];
    return [...findUrlCredentials(value)]
      .map((span) => value.slice(...span))
      .filter((password) => /[^a-z]/.test(password));
  });
  const spellings = secrets
    .filter((secret) => secret.length >= MIN_LENGTH)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      // Only ASCII, since encodeURIComponent throws on half a surrogate pair.
      secret.replace(/[ -~]+/g, encodeURIComponent),
    ]);
  return [...new Set(spellings)];
}

export function* findKnownValues(text: string, values: readonly string[]): Generator<Span> {
  for (const value of values) yield* occurrences(text, value);
}
