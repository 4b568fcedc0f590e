import { fileKindOf } from '@hookbelt/secrets';
import type { Command } from '@hookbelt/shell';
import type { Objection } from '../access';
import { nameOf } from '../judge';
import type { Contents } from '../sources/contents';
import { printedCommands, printedFiles } from './inputs';
import { withListedFiles } from './listings';
import { inArchives, inFile, outputOf, type Trace } from './output';
import { pathIn } from './paths';
import { sentFiles } from './senders';

/** The protected files that a command sends to another machine. A token that is piped to it is only being used. */
export async function sentBy(command: Command, trace: Trace): Promise<Objection[]> {
  const { context, copies } = trace;
  const given = await sentFiles(command);
  if (!given?.sources.length) return [];
  const listed = (await withListedFiles(command, context)).args.slice(command.args.length);
  const selection = { ...given, sources: [...given.sources, ...listed] };
  const { selectedFiles, takesNewFile } = await import('./uploads');
  const passesStdin = selection.sources.includes('-');
  const substituted = (given.words ?? command.words).filter(
    ({ text, content }) => content && selection.sources.some((source) => text.includes(source)),
  );
  const redirected = printedFiles(command, { files: [], passesStdin });
  const files = [
    ...(await selectedFiles(selection, context)),
    ...redirected,
    ...[...copies.keys()].filter((path) => takesNewFile(selection, path)),
  ];
  const sent: Contents[] = [];
  for (const producer of printedCommands(command, { files: substituted, passesStdin }))
    sent.push(...(await outputOf(producer, trace)));
  for (const path of files) sent.push(...(await inFile(command, path, trace)));

  const named = [...selection.sources.map((source) => pathIn(command, source)), ...redirected];
  const streams = [
    passesStdin ? command.stdin : undefined,
    ...substituted.map((word) => word.content),
  ];
  sent.push(
    ...(await inArchives(command, named, trace, streams, (path) => takesNewFile(selection, path))),
  );
  return sent.flatMap(({ level, path }) => {
    if (path === undefined || !fileKindOf(path)) return [];
    const reason = `${nameOf(path, context)} holds secrets, which this command would send to another machine. Leave the file out and send only the values that are needed, or leave it to the person.`;
    return [{ level, rule: 'secret.send', reason }];
  });
}
