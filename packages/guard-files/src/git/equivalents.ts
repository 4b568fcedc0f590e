// Many git commands print a patch on the side. Each is read as the `diff` or `log` that prints the same.
import { parseOptions, type GitCall } from '@hookbelt/shell';
import { COMMIT_VALUED } from './additions';
import { VALUED } from './arguments';

/** Any of these turns the patch on, where it is not the default. */
export const PATCH = '-p --patch -U --unified --patch-with-stat --patch-with-raw'.split(' ');
const SHORT = ['-s', '--short', '--porcelain', '-z'];
const NO_EDITOR = ['-m', '--message', '-F', '--file', '-C', '--no-edit', '--fixup'];

/** The plain calls that print the same changes. Undefined for a call that is one already. */
export function equivalentsOf(call: GitCall): GitCall[] | undefined {
  const { verb, words } = call;
  const valued = { commit: COMMIT_VALUED, restore: '-s --source', stash: '-m --message' }[verb];
  const { has, value, options, positionals } = parseOptions(words, {
    valued: valued ?? VALUED,
    attached: /^(commit|status)$/.test(verb) ? '-S -u' : '',
  });
  const as = (plain: string, ...args: string[]): GitCall[] => [
    { ...call, verb: plain, words: args.map((text) => ({ text })) },
  ];
  const args = words.map(({ text }) => text);
  const picksHunks = has('-p', '--patch');
  const printsPatch = has(...PATCH, '-u');
  const verbosity = options.filter(({ name }) => /^(-v|--verb\w*)$/.test(name)).length;
  const statusOf = (...staged: string[]): GitCall[] =>
    verbosity === 0 || has(...SHORT)
      ? []
      : [...as('diff', ...staged), ...(verbosity > 1 ? as('diff') : [])];

  switch (verb) {
    case 'status':
      return statusOf('--cached');
    case 'commit': {
      if (has('-p', '--patch', '--interactive')) return as('diff', '--', ...positionals);
      if (has(...NO_EDITOR) && !has('--dry-run', '--long', '-e', '--edit')) return [];
      const base = has('--amend') ? ['HEAD^'] : [];
      return has('-a', '--all') || positionals.length > 0
        ? statusOf(base[0] ?? 'HEAD', '--', ...positionals)
        : statusOf('--cached', ...base);
    }
    case 'add':
    case 'stage':
      if (has('-i', '--interactive')) return as('diff', 'HEAD', '--', ...positionals);
      return picksHunks || has('-e', '--edit') ? as('diff', '--', ...positionals) : [];
    case 'checkout':
      return picksHunks ? as('diff', ...args) : [];
    case 'reset':
      return picksHunks ? as('diff', '--cached', ...args) : [];
    case 'restore': {
      const source = value('-s', '--source') ?? (has('-S', '--staged') ? 'HEAD' : []);
      const index = has('-S', '--staged') && !has('-W', '--worktree') ? ['--cached'] : [];
      return picksHunks ? as('diff', ...index.concat(source), '--', ...positionals) : [];
    }
    case 'stash': {
      const [action = 'push', ...paths] = /^(push|save|show|list)$/.test(args[0] ?? '')
        ? positionals
        : ['push', ...positionals];
      if (action === 'show') return undefined;
      if (action === 'list') return printsPatch ? as('log', '-p', '-g', 'refs/stash') : [];
      return picksHunks ? as('diff', 'HEAD', '--', ...(action === 'push' ? paths : [])) : [];
    }
    case 'difftool':
      return as('diff', ...parseOptions(words, { valued: '-x -t' }).positionals);
    case 'diff-files':
    case 'diff-index':
      return printsPatch ? as('diff', ...args) : [];
    case 'diff-tree':
      return printsPatch ? as('show', ...args) : [];
    case 'whatchanged':
      return as('log', ...args);
    case 'reflog':
      return as('log', '-g', ...args.slice(args[0] === 'show' ? 1 : 0));
    default:
      return undefined;
  }
}
