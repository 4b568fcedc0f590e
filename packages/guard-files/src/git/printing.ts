import { parseGit, parseOptions, type Command, type GitCall } from '@hookbelt/shell';
import { findRepository } from '@hookbelt/system';
import type { Printing } from '../shell/printers';
import { searching } from '../shell/searchers';
import { VALUED } from './arguments';
import { equivalentsOf, PATCH } from './equivalents';

const SUMMARIES = '--stat --numstat --shortstat --name-only --name-status --quiet -s'.split(' ');

/** What a git command prints of files. */
export function gitPrinting(command: Command): Printing | undefined {
  const call = parseGit(command);
  if (!call) return undefined;
  if (call.verb === 'grep') return searching({ ...command, cwd: call.cwd, words: call.words });
  const { has, operands, positionals } = parseOptions(call.words, { valued: VALUED });
  const printsRemotes =
    (call.verb === 'remote' && (has('-v') || positionals[0] === 'get-url')) ||
    (call.verb === 'config' &&
      (has('-l', '--list') || /^remote\..*url$/.test(positionals.join(' '))));
  if (printsRemotes)
    return { files: [{ text: `${findRepository(call.cwd) ?? call.cwd}/.git/config` }] };
  const diffs = (equivalentsOf(call) ?? [call]).filter(printsContents);
  if (diffs.length === 0) return undefined;
  const printsWhole =
    /^(blame|annotate)$/.test(call.verb) || has('--no-index') || command.remote !== undefined;
  const named = printsWhole ? operands.filter(({ text }) => !text.startsWith(':')) : [];
  return {
    diffs,
    files: named.map(({ text }) => ({ text: `${call.cwd}/${text.replace(/^[^:]*:/, '')}` })),
  };
}

function printsContents({ verb, words }: GitCall): boolean {
  const { has, positionals } = parseOptions(words, { valued: VALUED });
  if (has('--no-patch', '--check')) return false;
  if (has(...PATCH) && /^(show|diff|log|cat-file|stash)$/.test(verb)) return true;
  if (has(...SUMMARIES)) return false;
  return (
    /^(show|diff|blame|annotate)$/.test(verb) ||
    (verb === 'log' && has('-u', '-c', '--cc', '-L')) ||
    (verb === 'cat-file' && positionals[0] === 'blob') ||
    (verb === 'format-patch' && has('--stdout'))
  );
}
