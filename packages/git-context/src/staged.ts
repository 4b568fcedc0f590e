import { parseOptions, type GitCall } from '@hookbelt/shell';
import { posix } from 'node:path';
import { listChanges, stagedChanges, type Change } from './changes';
import { STAGING } from './verbs';
import { changeKey, keysOf, type Memory } from './memory';
import { listFiles } from './names';
import { operationIn } from './picture/operation';
import { fields, type Repository } from './repository';

const INCOMING: Record<string, string[] | undefined> = {
  merge: ['HEAD', 'MERGE_HEAD'],
  'cherry-pick': ['CHERRY_PICK_HEAD^', 'CHERRY_PICK_HEAD'],
  revert: ['REVERT_HEAD^', 'REVERT_HEAD'],
  rebase: ['REBASE_HEAD^', 'REBASE_HEAD'],
};

/** What is staged that the agent neither staged nor was shown. Noted for after the command. */
export function foreignChanges(repository: Repository, memory: Memory): Change[] {
  const familiar = new Set(memory.familiar.read());
  const unknown = stagedChanges(repository).filter((change) => !familiar.has(changeKey(change)));

  // A merge that the agent knows of stages its own files.
  const operation = unknown.length > 0 ? operationIn(repository) : undefined;
  const range = operation && operation === memory.picture.read()?.operation && INCOMING[operation];
  const incoming = new Set(
    range ? fields(repository.git(['diff-tree', '-r', '-z', '--name-only', ...range])) : [],
  );

  const foreign = unknown.filter(({ path }) => !incoming.has(path));
  memory.foreign.write(foreign.map(changeKey));
  return foreign;
}

/**
 * Takes note of the index after the agent's git commands, and describes it if they staged files.
 * Whatever was not there before them is the agent's own.
 */
export function noteStaged(
  repository: Repository,
  memory: Memory,
  calls: readonly GitCall[],
  isShown: boolean,
): string | undefined {
  const staged = stagedChanges(repository, { countsLines: isShown });
  const [familiar, before] = [new Set(memory.familiar.read()), new Set(memory.foreign.read())];
  const foreign = new Set(
    staged.filter((change) => before.has(changeKey(change))).map(({ path }) => path),
  );
  const hasOwn = staged.some(
    (change) => !foreign.has(change.path) && !familiar.has(changeKey(change)),
  );
  const isListed = isShown && staged.length > 0 && (hasOwn || calls.some(isStaging));

  memory.familiar.write(
    staged.filter(({ path }) => isListed || !foreign.has(path)).flatMap(keysOf),
  );
  if (!isListed) return undefined;
  const typed = new Set(
    calls.flatMap(({ words }) => words.map(({ text }) => posix.basename(text))),
  );
  const others = [...foreign].filter((path) => !typed.has(posix.basename(path)));
  const warning = others.length > 0 ? `\nStaged by someone else: ${listFiles(others)}.` : '';
  return `Staged now: ${listChanges(staged, foreign)}${warning}`;
}

/** Notes the staged files that the agent has just seen in git's own output. */
export function noteSeen(repository: Repository, memory: Memory, output: string): void {
  const familiar = new Set(memory.familiar.read());
  const words = new Set(output.split(/[\s/"]+/));
  const isNamed = (name: string): boolean =>
    /[\s"]/.test(name) ? output.includes(name) : words.has(name);
  const known = stagedChanges(repository).filter(
    (change) => familiar.has(changeKey(change)) || isNamed(posix.basename(change.path)),
  );
  memory.familiar.write(known.flatMap(keysOf));
}

function isStaging({ verb, words }: GitCall): boolean {
  return STAGING.has(verb) && !parseOptions(words).has('-n', '--dry-run');
}

/** Whether a call prints which files are staged. */
export function showsIndex({ verb, words }: GitCall): boolean {
  return verb === 'status' || (verb === 'diff' && parseOptions(words).has('--cached', '--staged'));
}
