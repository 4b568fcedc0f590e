// The secret files in an archive that is on disk already.
import { basename, dirname, join } from 'node:path';
import {
  fileKindOf,
  holdsOnlySettings,
  isEnvFile,
  isSecretFile,
  isTestData,
} from '@hookbelt/secrets';
import { parseOptions, parseTar, patternMatcher, resolvePath, type Command } from '@hookbelt/shell';
import { disk } from '@hookbelt/system';
import type { Context } from '../access';
import { isExcepted, judgeAll, nameOf, type Judge } from '../judge';
import { fromFile, linesOf, type Contents } from '../sources/contents';
import { archiverOutput } from './archiver';
import { pathIn } from './paths';

export interface Archive {
  path: string;
  format: 'tar' | 'zip';
}

const MOST_OPENED = 5;
const FOR_SHOW = /(^|\/)(vendor|node_modules|site-packages)\/|\.env\.(test|testing|ci|e2e)$/;

/** Libraries and tests come with keys that open nothing. */
export const counts = (name: string): boolean =>
  !FOR_SHOW.test(name) && (isEnvFile(name) || !isTestData(name));

export function archiveAt(path: string): Archive | undefined {
  if (/\.zip$/i.test(path)) return { path, format: 'zip' };
  return /\.(tar(\.\w+)?|t[gx]z|tbz2?)$/i.test(path) ? { path, format: 'tar' } : undefined;
}

/** The members that are named for secrets and hold some. Each path leads through the archive. */
export async function secretMembers(
  { path, format }: Archive,
  context: Context,
  isWanted: (name: string) => boolean = () => true,
): Promise<{ path: string; text: string }[]> {
  if (disk.kind(path) !== 'file' || (await isExcepted(path, context))) return [];
  const [program, lists, prints] =
    format === 'zip' ? ['unzip', '-Z1', '-p'] : ['tar', '-tf', '-xOf'];
  // GNU tar would take a drive letter for a host.
  const read = (flag: string, ...names: string[]): string =>
    archiverOutput([program, flag, `./${basename(path)}`, ...names], context.env, dirname(path)) ??
    '';
  const names = read(lists)
    .split(/\r?\n/)
    .filter((name) => fileKindOf(name) && !name.startsWith('-') && counts(name) && isWanted(name))
    .toSorted((a, b) => Number(isSecretFile(b)) - Number(isSecretFile(a)));

  const found: { path: string; text: string }[] = [];
  for (const name of names.slice(0, MOST_OPENED)) {
    if (await isExcepted(`${context.projectDir}/${name}`, context)) continue;
    const text = read(prints, name);
    if (text !== '' && isSecretFile(name, () => text) && !holdsOnlySettings(name, text))
      found.push({ path: join(path, name), text });
  }
  return found;
}

/** What `tar -xO` or `unzip -p` prints. Where the archive cannot be opened, the names alone decide. */
export async function printedMembers(
  command: Command,
  judge: Judge,
  context: Context,
): Promise<Contents[]> {
  const { file, format = 'tar', members = [] } = unpackingToOutput(command) ?? {};
  const path = file && !command.remote ? pathIn(command, file) : undefined;
  if (!path || disk.kind(path) !== 'file') {
    const reads = members.map((name) => ({
      kind: 'read' as const,
      path: pathIn(command, name),
      mayExist: true,
    }));
    return (await judgeAll(reads, judge)).map((member) => fromFile(member, false));
  }

  // tar also takes a folder's name.
  const patterns = members.flatMap((name) => [
    resolvePath('/', name),
    resolvePath('/', `${name}/*`),
  ]);
  const isWanted = (name: string): boolean =>
    members.length === 0 || patterns.some((one) => patternMatcher(one)(resolvePath('/', name)));
  return (await secretMembers({ path, format }, context, isWanted)).map(({ path, text }) => {
    const reason = `${nameOf(path, context)} holds secrets, which would enter the conversation and its logs. List the archive's names, or print its other files.`;
    const objection = { level: 'ask', rule: 'secret.read', path, reason } as const;
    return { ...objection, lines: linesOf(objection, text), isWhole: members.length === 1 };
  });
}

function unpackingToOutput(
  command: Command,
): { file?: string; format: Archive['format']; members: readonly string[] } | undefined {
  const tar = parseTar(command);
  if (tar?.has('-x', '--extract', '--get') && tar.has('-O', '--to-stdout'))
    return { file: tar.value('-f', '--file'), format: 'tar', members: tar.positionals };
  if (tar) return undefined;
  // The names after `-x` are left out.
  const end = command.args.indexOf('-x');
  const words = end < 0 ? command.words : command.words.slice(0, end);
  const { has, positionals } = parseOptions(words, { valued: '-d -P' });
  const [file, ...members] = positionals;
  return has('-p', '-c') ? { file, format: 'zip', members } : undefined;
}
