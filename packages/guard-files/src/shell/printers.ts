import { parseGit, parseOptions, type Command, type Word } from '@hookbelt/shell';
import type { Search } from '../search/search';
import { parseScripted, type ScriptedCall } from './scripted';
import { searching } from './searchers';

/** What a command copies to its output. */
export interface Printing {
  files: readonly Word[];
  passesStdin?: boolean;
  /** True for `echo`, whose arguments may come from another command. */
  passesWords?: boolean;
  search?: Search;
}

/** Undefined for a call that prints nothing of what it reads, such as `grep -c`. */
type Printer = (command: Command) => Printing | undefined;

const printing = (files: readonly Word[]): Printing => ({
  files,
  passesStdin: files.length === 0 || files.some(({ text }) => text === '-'),
});

const operands =
  (valued = '', quiet = ''): Printer =>
  ({ words }) => {
    const parsed = parseOptions(words, { valued });
    return parsed.has(...quiet.split(' ')) ? undefined : printing(parsed.operands);
  };

const cut: Printer = ({ words }) => {
  const { value, operands } = parseOptions(words, { valued: '-d --delimiter -f --fields -c -b' });
  const takesNames = value('-d', '--delimiter') === '=' && value('-f', '--fields') === '1';
  return takesNames ? undefined : printing(operands);
};

const scripted =
  (hidesValues: (call: ScriptedCall) => boolean): Printer =>
  (command) => {
    const call = parseScripted(command);
    return call.isInPlace || hidesValues(call) ? undefined : printing(call.files);
  };

/** A substitution that replaces all after the `=` on every line, and puts none of it back. */
const dropsValues = ({ script }: ScriptedCall): boolean =>
  /(^|[;\n])\s*s(\W)(\\?\(=\\?\)|=)\.(\*|\\?\+)\$?\2((?!\2)[^&])*\2/.test(script) ||
  /(^|[;\n])\s*s(\W)\^?\\?\([^()]*(\[\^#?=\]|\[[\w-]+\])(\*|\\?\+)(=\\?\)|\\?\)=)\.[*+]\$?\2\\1((?!\2)[^&\\])*\2/.test(
    script,
  );

const printsFirstField = ({ options, script }: ScriptedCall): boolean =>
  options.value('-F') === '=' &&
  /print\w*\b.*\$1/s.test(script) &&
  !/\$(?!1\b)|print\s*[;}]/.test(script.replace(/length\(\$\d\)/g, ''));

const printsShape = ({ script }: ScriptedCall): boolean =>
  /^([^,]*\|)?\s*(keys(_unsorted)?(\[\])?|length|type|empty|has\([^()]*\))\s*$/.test(script);

const git: Printer = (command) => {
  const call = parseGit(command);
  if (!call) return undefined;
  if (call.verb === 'grep') return searching({ ...command, cwd: call.cwd, words: call.words });
  const { has, operands } = parseOptions(call.words, { valued: '-S -G -L -n --grep' });
  const printsContents =
    ['show', 'diff', 'blame'].includes(call.verb) ||
    (['log', 'cat-file'].includes(call.verb) && has('-p', '--patch'));
  const listsOnly = has(
    '--stat',
    '--numstat',
    '--shortstat',
    '--name-only',
    '--name-status',
    '--quiet',
    '-s',
  );
  if (!printsContents || listsOnly) return undefined;
  // `HEAD:.env` is a file in a commit, and `:!.env` leaves one out.
  const named = operands.filter(({ text }) => !/^:[!^(]/.test(text));
  return {
    files: named.map(({ text }) => ({ text: `${call.cwd}/${text.replace(/^[^:]*:/, '')}` })),
  };
};

const dd: Printer = ({ args }) =>
  args.some((arg) => arg.startsWith('of='))
    ? undefined
    : printing(args.filter((arg) => arg.startsWith('if=')).map((arg) => ({ text: arg.slice(3) })));

const PRINTERS = new Map(
  Object.entries<Printer>({
    'cat tac nl less more most bat batcat zcat strings rev fold fmt pr column paste expand':
      operands(),
    'xxd od hexdump hd base32 uniq comm join iconv': operands(),
    'head tail': operands('-n -c --lines --bytes'),
    'sort base64': operands('-o --output', '-o --output'),
    'diff sdiff colordiff': operands('-x --exclude -I --label', '-q --brief'),
    'tee tr envsubst': () => printing([]),
    // With no command of its own, xargs echoes.
    xargs: ({ args }) => (args.every((arg) => /^(-|\d+$)/.test(arg)) ? printing([]) : undefined),
    'echo printf': () => ({ files: [], passesWords: true }),
    'grep egrep fgrep zgrep rg ag': searching,
    'sed gsed': scripted(dropsValues),
    'awk gawk mawk': scripted(printsFirstField),
    'jq yq': scripted(printsShape),
    'perl ruby': scripted(({ options }) => !options.has('-p', '-n')),
    cut,
    git,
    dd,
  }).flatMap(([names, printer]) => names.split(' ').map((name) => [name, printer] as const)),
);

export function printingOf(command: Command): Printing | undefined {
  return PRINTERS.get(command.program)?.(command);
}
