import { join } from 'node:path';
import { findRepository, realPath } from '@hookbelt/system';
import { decodeNames } from '../file-names';
import { askGit, askGitForBytes, type GitOptions } from '../git';
import { diffCommits } from '../snapshot/compare';
import { loadSnapshot } from '../snapshot/snapshot';
import type { Update } from './update';

/** A repository's branches by name, and its stashes by id. */
export function listRefs(git: GitOptions): string[] {
  const lines = (...args: string[]): string[] =>
    askGit(args, git)?.split('\n').filter(Boolean) ?? [];
  const refs = lines('for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/stash');
  return refs.includes('refs/stash') ? [...refs, ...lines('rev-list', '-g', 'refs/stash')] : refs;
}

/** Whether the agent made a branch or a stash in this turn, with none of the person's work in it. */
export function isAgentsRef(
  { store, record: { turn, unconfirmed = {} } }: Update,
  kind: 'branch' | 'stash',
  name: string,
  options: GitOptions,
): boolean {
  const cwd = findRepository(realPath(options.cwd)) ?? '';
  const [git, known] = [{ ...options, cwd }, turn.refs[cwd]];
  const head = loadSnapshot(store, turn.start)?.heads[cwd];
  if (!known || !head || turn.commandStep === 0) return false;
  const ref = kind === 'branch' ? `refs/heads/${name}` : name;
  const id = askGit(['rev-parse', '-q', '--verify', '--end-of-options', ref], git)?.trim();
  if (id === undefined || known.includes(kind === 'branch' ? ref : id)) return false;
  if (kind === 'branch' && !beganInTurn(ref, head, git)) return false;

  // A stash's other parents hold the index and the untracked files.
  const range = kind === 'branch' ? ['-m', `${head}..${id}`] : [id, '--not', `${id}^`];
  const args = ['log', '-z', '--root', '--name-only', '--no-renames', '--format=', ...range, '--'];
  const names = askGitForBytes(args, git);
  if (!names) return false;
  const logged = decodeNames(names)
    .split('\0')
    .map((file) => join(cwd, file));
  const stashed = kind === 'stash' ? diffCommits(`${id}^`, id, git).map(([path]) => path) : [];
  const persons = new Set([...turn.personsFiles, ...Object.keys(unconfirmed)]);
  return ![...logged, ...stashed].some((path) => persons.has(path));
}

/** A renamed branch, or one that keeps an older commit alive, is new only in name. */
function beganInTurn(ref: string, head: string, git: GitOptions): boolean {
  const log = askGit(['reflog', '--no-show-signature', '--format=%H %gs', ref, '--'], git) ?? '';
  const [first] = /^\w+/.exec(log.trim().split('\n').at(-1) ?? '') ?? [];
  if (first === undefined || / Branch: (renamed|copied) /.test(log)) return false;
  if (askGit(['merge-base', '--is-ancestor', first, head], git) !== undefined) return true;
  const holders = askGit(['for-each-ref', '--format=%(refname)', '--contains', first], git) ?? '';
  return holders.split('\n').some((holder) => holder !== '' && holder !== ref);
}
