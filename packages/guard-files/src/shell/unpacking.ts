// What an archiver prints of the secret files in an archive.
import { parseOptions, parseTar, type Command } from '@hookbelt/shell';
import { disk } from '@hookbelt/system';
import type { Context } from '../access';
import { judgeAll, type Judge } from '../judge';
import { fromFile, type Contents } from '../sources/contents';
import { packingOf } from './archives';
import { rulesOf, tarTakes } from './excludes';
import { printedFiles } from './inputs';
import { isAmong, secretMembers, type Wanted } from './members';
import { originsBefore } from './origins';
import { pathIn } from './paths';
import { counts } from './uploads';

interface Unpacking extends Required<Wanted> {
  /** `-` for stdin. */
  file: string;
  members: readonly string[];
}

/** Where the archive cannot be opened, the names alone decide. */
export async function printedMembers(
  command: Command,
  commands: readonly Command[],
  judge: Judge,
  context: Context,
): Promise<Contents[]> {
  if (packingOf(command)?.archive === '-') {
    const packed = await secretMembers([{ source: command }], judge, context);
    return packed.map((member) => ({ ...member, lines: undefined }));
  }
  const unpacking = unpackingToOutput(command);
  if (!unpacking) return [];
  const { file, format, members, takes } = unpacking;
  const { ofFile, ofStream } = originsBefore(command, commands);
  const paths =
    file === '-'
      ? printedFiles(command, { files: [], passesStdin: true })
      : [file, ...(format === 'zip' ? [`${file}.zip`] : [])].map((name) => pathIn(command, name));
  const stream =
    file === '-' ? command.stdin : command.words.find(({ content }) => content)?.content;
  const origins = [...(command.remote ? [] : paths.flatMap(ofFile)), ...ofStream(stream)].filter(
    ({ source }) => typeof source !== 'string' || disk.kind(source) === 'file',
  );
  if (origins.length === 0) {
    const reads = members
      .filter(counts)
      .map((name) => ({ kind: 'read' as const, path: pathIn(command, name), mayExist: true }));
    return (await judgeAll(reads, judge)).map((member) => fromFile(member, false));
  }

  const found = await secretMembers(origins, judge, context, {
    format,
    takes: (name) => (members.length === 0 || isAmong(members, name)) && takes(name),
  });
  // Only a member that is printed alone keeps the numbers of its lines.
  const isWhole =
    members.length === 1 &&
    found.every(({ path }) => path?.endsWith(members[0]?.replace(/^\./, '') ?? ''));
  return found.map((member) => ({ ...member, isWhole }));
}

function unpackingToOutput(command: Command): Unpacking | undefined {
  const { program, args, words, cwd } = command;
  const tar = parseTar(command);
  if (tar) {
    if (!tar.has('-x', '--extract', '--get') || !tar.has('-O', '--to-stdout')) return undefined;
    const rules = rulesOf(tar, cwd);
    const file = tar.value('-f', '--file') ?? '-';
    return {
      file,
      format: 'tar',
      members: tar.positionals,
      takes: (name) => tarTakes(rules, name),
    };
  }
  if (program.startsWith('7z')) {
    const [verb = '', file = '-', ...members] = args.filter((arg) => !arg.startsWith('-'));
    const prints = /^[ex]$/.test(verb) && args.includes('-so');
    return prints ? { file, format: 'zip', members, takes: () => true } : undefined;
  }
  // The names after `-x` are left out.
  const end = args.includes('-x') ? args.indexOf('-x') : args.length;
  const { has, positionals } = parseOptions(words.slice(0, end), { valued: '-d -P' });
  const [file = '-', ...members] = positionals;
  const takes = (name: string): boolean => !isAmong(args.slice(end + 1), name);
  return program === 'unzip' && has('-p', '-c')
    ? { file, format: 'zip', members, takes }
    : undefined;
}
