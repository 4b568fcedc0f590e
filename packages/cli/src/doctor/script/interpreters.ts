import { parseOptions, type Command } from '@hookbelt/shell';
import type { Language } from './comments';

/** By program, or by a file's ending. */
const LANGUAGES: [Language, RegExp][] = [
  ['shell', /^\.?(ba|z|da|k)?sh$|^(source|\.)$/],
  ['python', /^(python[\d.]*|\.?py)$/],
  ['javascript', /^(node|nodejs|bun|deno|tsx|ts-node|\.[cm]?[jt]s)$/],
];

const OPTIONS = {
  inOrder: true,
  valued: '-c -e -p -m -r -W -X -I --eval --print --require --import --loader --env-file --config',
};

export function languageOf(name: string): Language | undefined {
  return LANGUAGES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** The program that a script's `#!` line names. */
export function interpreterOf(text: string): string | undefined {
  return /^#! *(?:\S*\/env +(?:-S +)?)?(\S+)/.exec(text)?.[1];
}

/** The file that an interpreter is told to run. */
export function scriptArgumentOf(command: Command): string | undefined {
  const { program, words, args } = command;
  if (languageOf(program) === 'shell')
    return command.script === undefined
      ? undefined
      : args.find((arg) => /^[^-+]/.test(arg) && arg !== 'pipefail');
  if (!languageOf(program) && !/^(ruby|perl|php|pwsh|lua|Rscript)$/.test(program)) return undefined;

  const hasRun = /^(bun|deno)$/.test(program) && args[0] === 'run';
  const { has, operands } = parseOptions(words.slice(hasRun ? 1 : 0), OPTIONS);
  const first = operands[0]?.text ?? '';
  const isFile = /\/|\.\w+\s*$/.test(first) && !has('-c', '-e', '-p', '-m', '--eval', '--print');
  // With `pwsh -Command` and `perl -ne`, the first word is code.
  return isFile && !/[;|(){]/.test(first) ? first : undefined;
}

/** The code of `python -c` or `node -e`. */
export function inlineCodeOf(command: Command): { language: Language; text: string } | undefined {
  const language = languageOf(command.program);
  if (!language || language === 'shell') return undefined;
  const { value } = parseOptions(command.words, OPTIONS);
  const text = language === 'python' ? value('-c') : value('-e', '-p', '--eval', '--print');
  return text === undefined ? undefined : { language, text };
}
