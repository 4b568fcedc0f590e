import { fileKindOf, secretVariables, secretVariablesOfFile, showsSecret } from '@hookbelt/secrets';
import { commandsBefore, isKnown, type Command, type Stream, type Word } from '@hookbelt/shell';
import { disk, type Env } from '@hookbelt/system';
import type { Context, Objection } from '../access';
import { filtered } from '../filters/filter';
import { distrustingNoMatch } from '../filters/grep';
import { protectedChanges } from '../git/diffs';
import { judgeAll, nameOf, type Judge } from '../judge';
import { protectedHits } from '../search/search';
import { secretsInCompose } from '../sources/compose';
import { secretsInContainer } from '../sources/containers';
import { fromFile, type Contents } from '../sources/contents';
import { printedCredentials } from '../sources/credentials';
import { secretsInSettings } from '../sources/frameworks';
import { secretsInOutputs } from '../sources/terraform';
import {
  secretsInEnvironment,
  secretsInRequest,
  secretsInTemplate,
  secretsInWords,
  startsTracing,
  variablesInFile,
} from '../sources/variables';
import { changesOf } from './changes';
import { hereDocumentOf, directProducers, printedCommands, printedFiles } from './inputs';
import { withListedFiles } from './listings';
import { archiveFormatOf, isScreen, pathIn } from './paths';
import { printingOf } from './printers';
import type { ParsedLine } from './parse-line';
import { sentFiles } from './senders';

/** Programs after which a missing file is still missing, and an unfilled one still unfilled. */
const FILLS_NO_FILE =
  /^(|cd|pushd|ls|pwd|echo|printf|test|\[\[?|true|cat|head|tail|grep|wc|find|which|sed|mkdir|cut|awk|sort|diff|jq|file|stat|source|\.|set|export|read)$/;

/** One line's commands, and what is known so far of where protected text goes in it. */
interface Trace {
  commands: readonly Command[];
  judge: Judge;
  context: Context;
  env: Env;
  /** The variables of each protected file that the line loads. */
  loadedVariables: Env[];
  outputs: Map<Command, Contents[]>;
  /** The files that the line has filled, by path. */
  copies: Map<string, Contents[]>;
  /** False once a command may have made or filled a file. */
  isDiskUnchanged: boolean;
  /** True where the line sends stderr along with stdout. */
  joinsStderr: boolean;
  /** The name and value of each secret variable that the line does not itself spell out. */
  secrets: () => [string, string][];
}

/**
 * Follows protected contents through pipes, substitutions and copies, and objects where they reach
 * the screen. What only feeds a program or a variable, as in `export $(cat .env)`, is ordinary work.
 */
export async function findLeaks(
  line: string,
  { commands, loaded, env }: ParsedLine,
  judge: Judge,
  context: Context,
): Promise<Objection[]> {
  const loadedVariables: Env[] = [];
  for (const [path, variables] of loaded)
    if (await judge({ kind: 'read', path })) loadedVariables.push(variables);
  const implied = await impliedSecrets(commands, judge, context);
  let secrets: [string, string][] | undefined;
  const trace: Trace = {
    commands,
    judge,
    context,
    env,
    loadedVariables,
    outputs: new Map(),
    copies: new Map(),
    isDiskUnchanged: true,
    joinsStderr: /2>&1|\|&|&>/.test(line),
    secrets: () =>
      (secrets ??= [
        ...secretVariables(env),
        ...loadedVariables.flatMap(secretVariablesOfFile),
        ...implied,
      ].filter(([, value]) => !line.includes(value))),
  };

  const leaks: Objection[] = [];
  let isTraced = false;
  for (const command of commands) {
    const printed = await outputOf(command, trace);
    if (reachesScreen(command)) leaks.push(...printed);
    leaks.push(...(await sentBy(command, trace)));
    if (!trace.joinsStderr) leaks.push(...secretsInRequest(command, trace.secrets));
    if (isTraced) leaks.push(...secretsInWords(command.words, trace.secrets()));
    if (isTraced && command.script && loaded.has(command.script))
      leaks.push(...(await inFile(command, command.script, trace)));
    isTraced =
      startsTracing(command) ||
      (isTraced && !(command.program === 'set' && command.args.includes('+x')));
    await noteCopies(command, printed, trace);
    trace.isDiskUnchanged &&= FILLS_NO_FILE.test(command.program);
  }
  return leaks;
}

/** A makefile or a task runner takes in `.env` by itself. A short value may be in its messages by chance. */
async function impliedSecrets(
  commands: readonly Command[],
  judge: Judge,
  { projectDir }: Context,
): Promise<[string, string][]> {
  const path = `${projectDir}/.env`;
  const echoes = commands.some(({ origin, program }) => origin && /^(echo|printf)$/.test(program));
  if (!echoes || !(await judge({ kind: 'read', path }))) return [];
  return secretVariables(variablesInFile(path)).filter(([, value]) => value.length >= 12);
}

function reachesScreen({ isCaptured, redirects, program, args }: Command): boolean {
  return (
    !isCaptured ||
    redirects.some(({ path, content }) => content && isScreen(path)) ||
    (program === 'tee' && args.some(isScreen))
  );
}

async function outputOf(command: Command, trace: Trace): Promise<Contents[]> {
  const { outputs, env, loadedVariables } = trace;
  const output = outputs.get(command) ?? [
    ...printedCredentials(command),
    ...secretsInEnvironment(command, env, loadedVariables),
    ...secretsInCompose(command, env),
    ...secretsInContainer(command, trace.context.projectDir),
    ...secretsInTemplate(command, env),
    ...(trace.joinsStderr ? secretsInRequest(command, trace.secrets) : []),
    ...secretsInOutputs(command),
    ...secretsInSettings(command),
    ...(await renderedBy(command, trace)),
    ...(await copiedToOutput(command, trace)),
  ];
  outputs.set(command, output);
  return output;
}

/** What a command copies to its output, of its files, its input and its arguments. */
async function copiedToOutput(written: Command, trace: Trace): Promise<Contents[]> {
  const { judge, context } = trace;
  const given = printingOf(written);
  if (!given) return [];
  if (given.passesWords) return inWords(written.words, trace);
  const command = await withListedFiles(written, context);
  const printing = printingOf(command) ?? given;
  const { search, diffs = [], passesStdin } = printing;

  const inputs: Contents[] = [];
  for (const producer of printedCommands(command, printing))
    inputs.push(...(await outputOf(producer, trace)));
  for (const path of new Set(printedFiles(command, printing)))
    inputs.push(
      ...(await inFile(command, path, trace)).map((file) =>
        search ? distrustingNoMatch(file, path, search) : file,
      ),
    );
  if (/^z(cat|(ip)?grep)$/.test(command.program) && !command.remote)
    inputs.push(...(await inArchives(command, printedFiles(command, printing), trace)));
  if (inputs.length === 0 && passesStdin)
    inputs.push(...secretsInWords(hereDocumentOf(command), trace.secrets()));

  const found = [...new Set(inputs)].flatMap((contents) => filtered(contents, printing));
  if (found.length > 0 || command.remote) return found;
  if (search) return protectedHits(search, context);
  for (const diff of diffs)
    found.push(...(await protectedChanges(diff, commandsBefore(command), judge, context)));
  return found;
}

/** The protected files that a command sends to another machine. A token that is piped to it is only being used. */
async function sentBy(command: Command, trace: Trace): Promise<Objection[]> {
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

/** The secret files in the archives that a command reads: by path, as a stream, or among those that the line wrote. */
async function inArchives(
  command: Command,
  paths: readonly string[],
  { commands, judge, context }: Trace,
  streams: readonly (Stream | undefined)[] = [],
  takes: (path: string) => boolean = () => false,
): Promise<Contents[]> {
  const { written, ofFile, ofStream } = (await import('./origins')).originsBefore(
    command,
    commands,
  );
  const origins = [
    ...[...paths, ...written().filter(takes)].flatMap(ofFile),
    ...streams.flatMap(ofStream),
  ];
  return (await import('./members')).secretMembers(origins, judge, context);
}

/** What archivers, Helm and Kustomize print. They are loaded late, since few lines have one. */
async function renderedBy(
  command: Command,
  { commands, secrets, judge, context }: Trace,
): Promise<Contents[]> {
  const { program, args } = command;
  if (/^((g|bsd)?tar|(un)?zip|7z[azr]?)$/.test(program))
    return (await import('./unpacking')).printedMembers(command, commands, judge, context);
  if (program === 'helm')
    return (await import('../kubernetes/helm')).secretsInHelm(command, secrets, judge, context);
  const builds = /^(kubectl|oc)$/.test(program)
    ? args.some((arg) => /^(-k|-*kustomize)/.test(arg))
    : program === 'kustomize';
  if (!builds || command.remote) return [];
  return (await import('../kubernetes/kustomize')).secretsInBuild(command, judge, context);
}

/** What `echo` prints of other commands' output, and of variables. */
async function inWords(words: readonly Word[], trace: Trace): Promise<Contents[]> {
  const found: Contents[] = [];
  for (const { text, from = [] } of words) {
    for (const producer of directProducers(from)) {
      for (const contents of await outputOf(producer, trace)) {
        // A word that is known shows which part of that output it took.
        const secrets = isKnown(text) ? contents.lines?.flatMap((line) => line.secrets) : undefined;
        if (!secrets) found.push(contents);
        else if (showsSecret({ text, secrets }))
          found.push({
            ...contents,
            lines: text.split('\n').map((line) => ({ text: line, secrets })),
          });
      }
    }
  }
  return found.length > 0 ? [...new Set(found)] : secretsInWords(words, trace.secrets());
}

async function inFile(command: Command, path: string, trace: Trace): Promise<Contents[]> {
  const isElsewhere = command.remote !== undefined || command.program === 'git' || !isKnown(path);
  const access = { kind: 'read' as const, path, mayExist: isElsewhere || !trace.isDiskUnchanged };
  return (
    trace.copies.get(path) ??
    (await judgeAll([access], trace.judge)).map((file) => fromFile(file, !isElsewhere))
  );
}

async function noteCopies(command: Command, printed: Contents[], trace: Trace): Promise<void> {
  for (const { kind, path, source } of changesOf(command)) {
    const isErrorLog = command.redirects.some((to) => to.path === path && !to.content);
    // An archive is followed by its origins, which know when it is made anew.
    if (kind === 'remove' || isErrorLog || archiveFormatOf(path)) continue;
    const written = source === undefined ? printed : await inFile(command, source, trace);
    // A new file that the line fills from `.env.example` holds no secret yet.
    if (written.length > 0 || (source && !disk.kind(path))) trace.copies.set(path, written);
  }
}
