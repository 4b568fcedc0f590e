import { basename, dirname } from 'node:path';
import type { Call } from '@hookbelt/agents';
import {
  display,
  isKnown,
  LONGEST_LINE,
  patternMatcher,
  TOO_LONG,
  UNKNOWN,
  type Command,
  type Word,
} from '@hookbelt/shell';
import { disk, isInside } from '@hookbelt/system';
import type { Access, Context, FileObjection, Objection } from '../access';
import { committedSecrets } from '../git/commits';
import { createJudge, judgeAll, type Judge } from '../judge';
import { kindOf } from '../spellings';
import { bulkChangesOf, changesOf } from './changes';
import { findLeaks } from './leaks';
import { pathIn } from './paths';
import { parseLine } from './parse-line';

/** What there is against what a command line would print, change or commit. */
export async function checkLine(call: Call<'shell'>, context: Context): Promise<Objection[]> {
  const { command: line, cwd } = call;
  if (line.length > LONGEST_LINE) {
    const reason = `This command cannot be checked, because ${TOO_LONG}. Run it in smaller steps.`;
    return [{ level: 'ask', rule: 'line.unreadable', reason }];
  }
  const parsed = parseLine(call, context);
  const commands = parsed.commands.filter(({ unreachable }) => !unreachable);

  const judge = createJudge(context);
  const objections = [
    ...(await changeObjections(commands, judge, context)),
    ...(await findLeaks(line, { ...parsed, commands }, judge, context)),
    ...(await committedSecrets(commands, context)),
  ];
  const [problem] = parsed.problems;
  if (problem && objections.length === 0)
    objections.push(...(await unreadableObjections(line, problem, cwd, judge)));
  return objections.map(({ level, rule, reason }) => ({ level, rule, reason: display(reason) }));
}

/** To make lockfiles, generated files and git hooks is what a project's own scripts are for. */
const isMadeByScripts = ({ rule, path }: FileObjection): boolean =>
  rule === 'lockfile.change' || rule === 'config.rule' || /\/\.git\/hooks(\/|$)/.test(path);

function isScripted({ origin, parent }: Command): boolean {
  const isOnDisk = parent?.script !== undefined && parent.code?.from.length === 0;
  return origin !== undefined || isOnDisk || (parent !== undefined && isScripted(parent));
}

/** A new key or state file replaces nothing. In the home folder, it may change who the person logs in as. */
function isNewSecretFile({ rule, path }: FileObjection, { home, projectDir }: Context): boolean {
  const isPersonal = isInside(home, path) && !isInside(projectDir, path);
  return rule === 'secret.change' && !kindOf(path) && !isPersonal;
}

/** Whether a path that is not fully known may be that of a file which is there. One with the date in it is new. */
function mayBeTaken(path: string, { words }: Command): boolean {
  if (isKnown(path)) return false;
  const isDated = ({ text, from = [] }: Word): boolean =>
    isKnown(text) || (from.length > 0 && from.every(({ program }) => program === 'date'));
  const isStamped = words.some(({ text }) => !isKnown(text)) && words.every(isDated);
  if (!isKnown(dirname(path))) return true;
  const fits = patternMatcher(basename(path).replaceAll(UNKNOWN, '*'));
  return !isStamped && (disk.list(dirname(path)) ?? []).some(fits);
}

async function changeObjections(
  commands: readonly Command[],
  judge: Judge,
  context: Context,
): Promise<Objection[]> {
  const objections: Objection[] = [];
  for (const command of commands.filter(({ remote }) => !remote)) {
    const accesses = changesOf(command).map(({ kind, path }) => ({
      kind,
      path,
      mayExist: mayBeTaken(path, command),
    }));
    const named = await judgeAll(accesses, judge);
    // Lockfiles and git's data come along with a whole project's files as a matter of course.
    const unnamed = (await judgeAll(await bulkChangesOf(command, context), judge)).filter(
      ({ rule }) => rule !== 'lockfile.change' && rule !== 'git.data',
    );
    const isOrdinary = (one: FileObjection): boolean =>
      (isNewSecretFile(one, context) && !mayBeTaken(one.path, command)) ||
      (isScripted(command) && isMadeByScripts(one));
    objections.push(...[...named, ...unnamed].filter((one) => !isOrdinary(one)));
  }
  return objections;
}

/** A line that cannot be followed asks only if it names a protected file. */
async function unreadableObjections(
  line: string,
  problem: string,
  cwd: string,
  judge: Judge,
): Promise<Objection[]> {
  const paths = [...new Set(line.split(/[\s'"`;|&()<>=,]+/))]
    .filter((word) => /[./]/.test(word))
    .map((word) => pathIn({ cwd }, word))
    .filter((path) => disk.kind(path) === 'file');
  const accesses = paths.flatMap((path): Access[] => [
    { kind: 'read', path },
    { kind: 'write', path },
  ]);
  return (await judgeAll(accesses, judge)).slice(0, 1).map(({ reason }) => ({
    level: 'ask',
    rule: 'line.unreadable',
    reason: `This command names a protected file and cannot be followed (${problem}), so write it more simply. ${reason}`,
  }));
}
