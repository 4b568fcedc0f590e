// Which files a copier or an archiver leaves out. Each program reads the same pattern in its own way.
import { linesIn, smallText } from '@hookbelt/secrets';
import { patternMatcher, resolvePath, type ParsedOptions } from '@hookbelt/shell';
import { matchingLines } from '../search/pattern';

/** Some files and folders that a command takes, as it names them. */
export interface Selection {
  sources: readonly string[];
  cwd: string;
  isRecursive?: boolean;
  skipsIgnored?: boolean;
  /** Whether a file is taken. `below` is its path inside the source, and empty for the source itself. */
  takes?: (source: string, below: string) => boolean;
}

interface Rule {
  includes: boolean;
  pattern: string;
}

/** `a`, `a/b` and `a/b/c`, for the last of them. */
const headsOf = (name: string): string[] =>
  name.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));
/** `a/b/c`, `b/c` and `c`, for the first of them. */
const tailsOf = (name: string): string[] =>
  name.split('/').map((_, at, parts) => parts.slice(at).join('/'));

/** The entries of a file that lists patterns or names. */
export const entriesIn = (file: string, cwd: string): string[] =>
  linesIn(smallText(resolvePath(cwd, file)) ?? '').filter((line) => /^[^#;]/.test(line));

/** The rules among a command's options, in order. */
export function rulesOf({ options }: ParsedOptions, cwd: string): Rule[] {
  const filter = (line: string): Rule[] => {
    const [, sign = '', pattern = ''] = /^(\S+?)[ _](.+)/.exec(line) ?? [];
    if (/^([-+]|(ex|in)clude)$/.test(sign)) return [{ includes: /^[+i]/.test(sign), pattern }];
    return /^(\.|merge)$/.test(sign)
      ? entriesIn(pattern, cwd).filter(isSigned).flatMap(filter)
      : [];
  };
  return options.flatMap(({ name, value: { text } = { text: '' } }) => {
    const entries = /^(--\w+-from|-X)$/.test(name) ? entriesIn(text, cwd) : [text];
    if (/^(--filter(-from)?|-f)$/.test(name)) return entries.flatMap(filter);
    if (!/^(--(ex|in)clude(-from)?|-X)$/.test(name)) return [];
    return entries.flatMap((pattern) =>
      isSigned(pattern) ? filter(pattern) : { includes: name.startsWith('--in'), pattern },
    );
  });
}

const isSigned = (line: string): boolean => /^[-+] /.test(line);

/** For tar, a pattern may match any run of a name's parts. */
export const tarTakes = (rules: readonly Rule[], name: string): boolean =>
  !rules.some(({ pattern }) => headsOf(name).flatMap(tailsOf).some(patternMatcher(pattern)));

/** For `aws s3` and zip, it matches the whole name, and the last match decides. */
export const lastMatchTakes = (rules: readonly Rule[], name: string): boolean =>
  rules.findLast(({ pattern }) => patternMatcher(pattern.replace(/^\.\//, ''))(name))?.includes ??
  true;

/** For rsync, the first match decides, for each folder on the way and then for the file. */
export const rsyncTakes = (rules: readonly Rule[], name: string): boolean =>
  headsOf(name).every(
    (head) =>
      rules.find(({ pattern }) => fits(pattern.replace(/^\*\*\//, ''), head, head !== name))
        ?.includes ?? true,
  );

/** rclone tries only the file, and after an `--include` takes nothing else. */
export function rcloneTakes(rules: readonly Rule[], name: string, hasInclude: boolean): boolean {
  const extended = (pattern: string): string =>
    pattern
      .replace(/\/$/, '/**')
      .replace(/\{(.*?)\}/g, (_, list: string) => `@(${list.replaceAll(',', '|')})`);
  return rules.find(({ pattern }) => fits(extended(pattern), name, false))?.includes ?? !hasInclude;
}

/** Google's tools take regular expressions, which match from the start. */
export const expressionsTake = (expressions: readonly string[], name: string): boolean =>
  expressions.every(
    (one) => matchingLines({ patterns: [`^(${one})`], syntax: 'extended' }, [name]).length === 0,
  );

/** A first slash anchors the pattern, a last one means a folder, and only `**` crosses a slash. */
function fits(pattern: string, name: string, isFolder: boolean): boolean {
  const bare = pattern.replace(/^\/|\/$/g, '');
  const names = pattern.startsWith('/') ? [name] : tailsOf(name);
  const isAsDeep = (one: string): boolean => one.split('/').length === bare.split('/').length;
  return (
    (isFolder || !pattern.endsWith('/')) &&
    [...names, ...(isFolder && bare.endsWith('/***') ? names.map((one) => `${one}/`) : [])]
      .filter((one) => bare.includes('**') || isAsDeep(one))
      .some(patternMatcher(bare))
  );
}
