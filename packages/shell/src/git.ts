import { spellOutOptions } from './git-options';
import { parseOptions } from './options';
import { dirName, resolvePath } from './paths';
import type { Command, Word } from './types';
import { UNKNOWN } from './unknown';

export interface GitCall {
  /** The subcommand, such as `commit`. */
  verb: string;
  /** The arguments after it. */
  words: Word[];
  /** The folder that it works in, after `-C`, `--work-tree` and `--git-dir`. */
  cwd: string;
  /** The `-c name=value` settings. */
  settings: string[];
}

const known = new WeakMap<Command, { words: Command['words']; call: GitCall | undefined }>();

/** Reads git's own options, which come before the subcommand. Undefined for any other command. */
export function parseGit(command: Command): GitCall | undefined {
  if (command.program !== 'git') return undefined;
  // The reader of another language replaces a command's words once it has listed it.
  const { words } = command;
  if (known.get(command)?.words !== words) known.set(command, { words, call: readGit(command) });
  return known.get(command)?.call;
}

function readGit({ words, cwd, env }: Command): GitCall | undefined {
  const options = parseOptions(words, {
    valued: '-C -c --git-dir --work-tree --namespace --config-env',
    inOrder: true,
  });
  const [verb, ...rest] = options.operands;
  if (!verb || options.has('--help', '-h', '--version')) return undefined;

  const started = options.values('-C').reduce((folder, { text }) => resolvePath(folder, text), cwd);
  const gitDir = options.value('--git-dir') ?? env.GIT_DIR;
  const workTree = options.value('--work-tree') ?? env.GIT_WORK_TREE;
  // A git folder that is not some work tree's `.git` cannot be found from any folder.
  const byGitDir =
    gitDir && (/(^|\/)\.git\/?$/.test(gitDir) ? (workTree ?? dirName(gitDir)) : UNKNOWN);
  return {
    verb: verb.text,
    words: spellOutOptions(verb.text, rest),
    cwd: resolvePath(started, byGitDir ?? workTree ?? '.'),
    settings: options.values('-c').map(({ text }) => text),
  };
}
