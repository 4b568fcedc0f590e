import { isKnown, parseOptions, type Command, type Word } from '@hookbelt/shell';
import type { Search } from '../search/search';
import { pathIn } from './paths';
import type { Printing } from './printers';

const COMMON = '-e --regexp -f --file -m --max-count -A -B -C --after-context --before-context';
const GREP = `${COMMON} --include --exclude --exclude-dir -d -D`;
const RIPGREP = `${COMMON} -g --glob --iglob -t --type -T --type-not -r --replace -j -M -d --max-depth --context --color --sort`;

/** With `-o`, a pattern that stops at the first `=` prints names and no values. */
const NAME_PATTERN = /^\^?(\[\^#?=#?\]|\[\^#\]|\[[\w-]+\]|\\w|\\?[\w*+|()])+=?$/;

/** What `grep`, `rg` or `git grep` prints. */
export function searching(command: Command): Printing | undefined {
  const { program } = command;
  const isRipgrep = program === 'rg' || program === 'ag';
  const { has, values, value, options, operands } = parseOptions(command.words, {
    valued: isRipgrep ? RIPGREP : GREP,
  });
  const texts = (...names: string[]): string[] => values(...names).map(({ text }) => text);
  const listsOnly =
    has('-q', '--quiet', '--silent', '-c', '--count', '--count-matches', '-l', '--name-only') ||
    has('--files', '--files-with-matches', '--files-without-match') ||
    (!isRipgrep && has('-L'));
  if (listsOnly) return undefined;

  const isPatternGiven = has('-e', '--regexp', '-f', '--file');
  const files = isPatternGiven ? operands : operands.slice(1);
  const patterns = isPatternGiven ? texts('-e', '--regexp') : [operands[0]?.text ?? ''];
  const isNamePattern = (pattern: string): boolean =>
    NAME_PATTERN.test(pattern) && (/^\^|=$/.test(pattern) || /^\w+$/.test(pattern));
  if (has('-o', '--only-matching') && patterns.length > 0 && patterns.every(isNamePattern))
    return undefined;

  const isGit = program === 'git';
  const isRecursive =
    isRipgrep ||
    isGit ||
    has('-r', '-R', '--recursive', '--dereference-recursive') ||
    value('-d') === 'recurse';
  const unrestricted = options.filter(({ name }) => name === '-u').length;
  const isExtended =
    isRipgrep || program === 'egrep' || has('-E', '-P', '--extended-regexp', '--perl-regexp');
  // What was typed by name is judged by name. What a glob or a folder brings in is judged by its lines.
  const isTyped = ({ glob, from }: Word): boolean => !glob && !from;
  const pathspecs = isGit
    ? files.map(({ text }) => text).filter((text) => /^:[!^]|\*/.test(text))
    : [];
  const starts = files.filter(({ text }) => !pathspecs.includes(text));
  const searchesHere = starts.length === 0 && isRecursive && !(isRipgrep && command.stdin);

  const search: Search = {
    cwd: command.cwd,
    roots: searchesHere ? [command.cwd] : starts.map(({ text }) => pathIn(command, text)),
    patterns: patterns.every(isKnown) && !has('-f', '--file') ? patterns : [],
    syntax:
      program === 'fgrep' || has('-F', '--fixed-strings')
        ? 'fixed'
        : isExtended
          ? 'extended'
          : 'basic',
    ignoreCase: program === 'ag' || has('-i', '--ignore-case', '-S', '--smart-case'),
    wholeWord: has('-w', '--word-regexp'),
    inverted: has('-v', '--invert-match'),
    globs: isRecursive
      ? [
          ...texts('--include', '-g', '--glob', '--iglob'),
          ...texts('--exclude', '--exclude-dir').map((glob) => `!${glob}`),
          ...pathspecs.map((pathspec) => pathspec.replace(/^:[!^]/, '!')),
        ]
      : ['!*'],
    types: isRipgrep ? texts('-t', '--type') : [],
    skipsHidden: isRipgrep && unrestricted < 2 && !has('--hidden', '-.'),
    skipsIgnored:
      (isRipgrep || isGit) &&
      unrestricted < 1 &&
      !has('--no-ignore', '--no-ignore-vcs', '--no-index'),
  };
  return {
    files: files.filter(isTyped),
    search,
    passesStdin: files.length === 0 || files.some(({ text }) => text === '-'),
  };
}
