import type { Config } from '../config';

/** A repository's files add to the user's lists. `levelOf` and `isAllowed` hold them to the rest. */
export function limitRepository(
  merged: Config,
  user: Config,
  refuse: (key: string, why: string) => void,
): Config {
  const union = <Item>(own: readonly Item[], all: readonly Item[]): Item[] => [
    ...new Map([...own, ...all].map((item) => [JSON.stringify(item), item])).values(),
  ];
  const config: Config = {
    ...merged,
    user,
    allow: union(user.allow, merged.allow),
    disposable: union(user.disposable, merged.disposable),
    // The user's go last, so that no `!glob` of the repository's takes one back.
    precious: [...merged.precious, ...user.precious],
    protectedBranches: union(user.protectedBranches, merged.protectedBranches),
    custom: union(user.custom, merged.custom),
    mcp: union(user.mcp, merged.mcp),
  };

  const setsFileRules = Object.entries(user.rules).some(
    ([id, level]) => level !== 'off' && /^(files\.|git\.(\*|clean|discard-changes))/.test(id),
  );
  if (!setsFileRules || config.disposable.length === user.disposable.length) return config;
  refuse('disposable', 'it would loosen the rules about files that your own config file sets');
  return { ...config, disposable: user.disposable };
}
