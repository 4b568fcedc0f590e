import type { Config } from './config';

const PREFIX = String.raw`(?=[\w-]*[A-Z_-])[A-Za-z][\w-]{2,}`;
const CLASS = String.raw`(?:\\[dw]|\[(?:a-[fz]|A-[FZ]|0-9|\\[dw]|_)+-?\])`;
// Only the last run may vary in length, so matching cannot backtrack until the hook times out.
const TOKEN_PATTERN = String.raw`^(?:\\b)?${PREFIX}(?:${CLASS}\{\d{1,3}\}[_-]?)*${CLASS}(?:\+|\{\d{1,3}(?:,\d{0,3})?\})(?:\\b)?$`;

/**
 * A team should be able to name its own token format, but `.*` or `curl .*` would blank the user's
 * log. So a repository's patterns are added to the user's, and can only match within one word.
 */
export function limitPatterns(
  merged: Config,
  user: Config,
  refuse: (key: string, why: string) => void,
): Config {
  const added = merged.maskPatterns.filter((source, index) => {
    if (user.maskPatterns.includes(source)) return false;
    if (new RegExp(TOKEN_PATTERN).test(source)) return true;
    refuse(
      `maskPatterns.${index}`,
      `a repository may only describe a token, as in "acme_[A-Za-z0-9]{32}"; other patterns go in the user's hookbelt.json`,
    );
    return false;
  });
  return { ...merged, maskPatterns: [...user.maskPatterns, ...added] };
}
