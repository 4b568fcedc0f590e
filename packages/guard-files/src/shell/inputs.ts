import { isKnown, isWithin, UNKNOWN, type Command, type Word } from '@hookbelt/shell';
import { findScopeOf } from './find';
import { pathIn } from './paths';
import type { Printing } from './printers';

/** The files whose contents a command prints. */
export function printedFiles(command: Command, { files, passesStdin }: Printing): string[] {
  return [...files, ...(passesStdin ? redirectedFiles(command) : [])]
    .flatMap((word) => namesOf(word, command))
    .map((name) => pathIn(command, name));
}

/** The commands whose output a command prints as its input, or as a file such as `<(…)`. */
export function printedCommands(command: Command, { files, passesStdin }: Printing): Command[] {
  const inputs = [
    ...(passesStdin ? [command.stdin] : []),
    ...files.filter(({ content }) => content),
  ];
  return [...new Set(inputs.flatMap((input) => directProducers(input?.from ?? [])))];
}

/** A command's input, where the line itself spells that out. */
export function hereDocumentOf(command: Command): Word[] {
  const { stdin } = command;
  return stdin?.from.length === 0 && redirectedFiles(command).length === 0
    ? [{ text: stdin.text().trimEnd() }]
    : [];
}

/** The files behind `< file`, on the command or on a wrapper that starts it. */
function redirectedFiles({ redirects, parent }: Command): Word[] {
  const own = redirects.filter(({ mode }) => mode === 'read').map(({ target }) => target);
  return own.length > 0 || !parent ? own : redirectedFiles(parent);
}

/** A word's text and, where `find` looks too far away to follow, a name that its tests would pass. */
function namesOf(word: Word, { cwd, remote }: Command): string[] {
  const { roots = [], globs = [] } = findScopeOf(word) ?? {};
  const isNear = !remote && roots.every((root) => isKnown(root) && isWithin(cwd, root));
  const wanted = isNear ? [] : globs.filter((glob) => !glob.startsWith('!'));
  return [word.text, ...wanted.map((glob) => `${UNKNOWN}/${glob.replaceAll('*', '')}`)];
}

/** Of all the commands behind a stream, those that write to it themselves. */
export function directProducers(producers: readonly Command[]): Command[] {
  const upstream = new Set<Command>();
  const last: Command[] = [];
  // From the end, one command accounts for its whole pipeline, which keeps this linear.
  for (const producer of producers.toReversed()) {
    if (upstream.has(producer)) continue;
    last.unshift(producer);
    for (const input of [producer.stdin, ...producer.words])
      for (const one of input?.from ?? []) upstream.add(one);
  }
  return last.filter((producer) => !upstream.has(producer));
}
