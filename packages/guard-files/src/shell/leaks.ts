import { disk } from '@hookbelt/core';
import { isKnown, UNKNOWN, type Command, type Word } from '@hookbelt/shell';
import type { Access, Context, Objection } from '../access';
import { judgeAll, type Judge } from '../judge';
import { protectedHits, SEARCH_ADVICE } from '../search/search';
import { isScreen, pathIn } from './paths';
import { printingOf, type Printing } from './printers';
import { changesOf } from './writers';

/** Programs after which a missing file is still missing. */
const MAKES_NO_FILE =
  /^(|cd|pushd|ls|pwd|echo|printf|test|\[\[?|true|cat|head|tail|grep|wc|find|which)$/;

/**
 * Follows protected contents through pipes, substitutions and copies, and objects where they reach
 * the screen. What only feeds a program or a variable, as in `export $(cat .env)`, is ordinary work.
 */
export async function findLeaks(
  commands: readonly Command[],
  judge: Judge,
  context: Context,
): Promise<Objection[]> {
  const outputs = new Map<Command, Objection[]>();
  const copies = new Map<string, Objection[]>();
  const leaks: Objection[] = [];
  let isDiskAsSeen = true;

  async function inFile(command: Command, path: string): Promise<Objection[]> {
    const isElsewhere = command.remote !== undefined || command.program === 'git' || !isKnown(path);
    const access: Access = { kind: 'read', path, mayExist: isElsewhere || !isDiskAsSeen };
    return copies.get(path) ?? judgeAll([access], judge);
  }

  async function inOutput(command: Command, printing: Printing): Promise<Objection[]> {
    const { files, passesStdin, passesWords, search } = printing;
    const named = [...files, ...(passesStdin ? inputFiles(command) : [])].flatMap(namesOf);
    const found: Objection[] = [];
    for (const name of named) found.push(...(await inFile(command, pathIn(command, name))));

    const sources = [
      ...(passesStdin ? [command.stdin] : []),
      ...(passesWords ? command.words : files.filter(({ content }) => content)),
    ];
    for (const source of sources) {
      found.push(...lastOf(source?.from ?? []).flatMap((producer) => outputs.get(producer) ?? []));
    }

    if (!search || command.remote || found.length > 0) return found;
    for (const path of await protectedHits(search, context)) {
      const objections = await inFile(command, path);
      found.push(...objections.map((o) => ({ ...o, reason: `${o.reason} ${SEARCH_ADVICE}` })));
    }
    return found;
  }

  for (const command of commands) {
    const printing = printingOf(command);
    const printed = printing ? await inOutput(command, printing) : [];
    outputs.set(command, printed);
    if (!command.isCaptured) leaks.push(...printed);

    for (const { kind, path, source } of changesOf(command)) {
      const isErrorLog = command.redirects.some((to) => to.path === path && !to.content);
      if (kind === 'remove' || isErrorLog || path === '/dev/null') continue;
      const written = source === undefined ? printed : await inFile(command, source);
      if (isScreen(path)) leaks.push(...written);
      // A file that the line itself fills from elsewhere, as from `.env.example`, holds no secret yet.
      else if (written.length > 0 || (source && !disk.kind(path))) copies.set(path, written);
    }
    isDiskAsSeen &&= MAKES_NO_FILE.test(command.program);
  }
  return leaks;
}

/** The files behind `< file`, on the command or on a wrapper that starts it. */
function inputFiles({ redirects, parent }: Command): Word[] {
  const own = redirects.filter(({ mode }) => mode === 'read').map(({ target }) => target);
  return own.length > 0 || !parent ? own : inputFiles(parent);
}

/** A word's text or, for files that `find` picks, a name that its `-name` tests would pass. */
function namesOf({ text, from = [] }: Word): string[] {
  if (isKnown(text)) return [text];
  const patterns = from
    .filter(({ program }) => program === 'find')
    .flatMap(({ args }) =>
      args.filter(
        (_, at) => /^-i?name$/.test(args[at - 1] ?? '') && !/^(!|-not)$/.test(args[at - 2] ?? ''),
      ),
    );
  return [text, ...patterns.map((pattern) => `${UNKNOWN}/${pattern.replaceAll('*', '')}`)];
}

/** Of all the commands behind a stream, those that write to it themselves. */
function lastOf(producers: readonly Command[]): Command[] {
  const upstream = new Set(
    producers.flatMap(({ stdin, words }) =>
      [stdin, ...words].flatMap((input) => input?.from ?? []),
    ),
  );
  return producers.filter((producer) => !upstream.has(producer));
}
