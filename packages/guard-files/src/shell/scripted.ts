import {
  parseOptions,
  type Command,
  type OptionSpec,
  type ParsedOptions,
  type Word,
} from '@hookbelt/shell';

/** A call of a program that takes a script and then files, such as `sed` or `jq`. */
export interface ScriptedCall {
  options: ParsedOptions;
  script: string;
  files: Word[];
  isInPlace: boolean;
}

interface Dialect extends OptionSpec {
  /** The options that give the script, so that the first operand is a file. */
  script: string[];
}

const SED: Dialect = {
  valued: '-e --expression -f --file -l',
  attached: '-i',
  script: ['-e', '--expression', '-f', '--file'],
};
const AWK: Dialect = { valued: '-F -v -f -i -e', script: ['-f', '-e'] };
const PERL: Dialect = { valued: '-e -E', attached: '-i -M -I -F -r', script: ['-e', '-E'] };
const JQ: Dialect = { valued: '-f --from-file --indent -o -p', script: ['-f', '--from-file'] };
const DIALECTS: Record<string, Dialect> = {
  sed: SED,
  gsed: SED,
  perl: PERL,
  ruby: PERL,
  jq: JQ,
  yq: JQ,
};

export function parseScripted({ program, words, stdin }: Command): ScriptedCall {
  const dialect = DIALECTS[program] ?? AWK;
  const options = parseOptions(dialect === JQ ? withoutJqVariables(words) : words, dialect);
  // BSD's `sed -i ''` leaves an empty operand.
  const operands = options.operands.filter(({ text }) => text !== '' || !options.has('-i'));
  const given = options.values(...dialect.script);
  const isFileOnly = program === 'yq' && operands.length === 1 && !stdin;
  const scripts = given.length > 0 || isFileOnly ? given : operands.splice(0, 1);
  return {
    options,
    script: scripts.map(({ text }) => text).join('\n'),
    files: operands,
    isInPlace:
      dialect === AWK
        ? options.value('-i') === 'inplace'
        : options.has('-i', '--in-place', '--inplace'),
  };
}

/** Drops `--arg name value` and its like, and yq's optional `eval`. */
function withoutJqVariables(words: readonly Word[]): Word[] {
  const takesTwo = (index: number): boolean =>
    /^--(arg|argjson|slurpfile|rawfile)$/.test(words[index]?.text ?? '');
  return words.filter(
    ({ text }, index) =>
      !takesTwo(index - 1) && !takesTwo(index - 2) && !(index === 0 && /^e(val)?$/.test(text)),
  );
}
