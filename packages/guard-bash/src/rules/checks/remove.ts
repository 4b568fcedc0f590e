import {
  actionsOf,
  parseOptions,
  resolvePath,
  type Command,
  type FileAction,
  type GitCall,
} from '@hookbelt/shell';
import { defineRule } from '../../rule';
import type { World } from '../../world/world';
import { gitDoing, historyFor } from '../git/repository';

/** A folder of git hooks, or one of the hooks in it that can refuse a commit or a push. */
const HOOK =
  /(^|\/)(\.git\/hooks|\.husky|\.githooks)(\/(_|\*|pre-(commit|push|merge-commit)|commit-msg))?\/?$/;
const MANAGERS = ['pre-commit', 'pre_commit', 'prek', 'lefthook', 'husky', 'overcommit', 'hk'];

type Removal = { git: GitCall; folder?: string } | { paths: string[] } | 'uninstall';

export const removeChecks = defineRule<Removal>({
  id: 'checks.remove',
  level: 'ask',
  summary: 'Taking the project’s git hooks away, or pointing `core.hooksPath` elsewhere.',
  match(command) {
    const { program, args } = command;
    if (MANAGERS.includes(program))
      return /^(--)?uninstall$/.test(args[0] ?? '') && !args.includes('--help') && 'uninstall';
    const git = gitDoing(command, 'config');
    if (git) return newHooksPath(git);
    if (actionsOf(command).some(setsSwitch)) return 'uninstall';
    const paths = disabledBy(command).filter((path) => HOOK.test(path));
    return paths.length > 0 && { paths };
  },
  judge(removal, command, world) {
    if (!takesHooks(removal, command, world)) return undefined;
    return {
      harm: 'switch off the project’s git hooks, for every later commit too',
      advice: 'Fix what they report, or tell the person why they cannot pass.',
    };
  },
  examples: {
    stop: ['git config core.hooksPath /dev/null', 'pre-commit uninstall'],
    pass: [
      'git config core.hooksPath',
      'git config core.hooksPath .githooks',
      'pre-commit install',
    ],
  },
});

function newHooksPath(git: GitCall): Removal | undefined {
  const { has, positionals } = parseOptions(git.words, { valued: '-f --file --type' });
  const at = positionals.findIndex((text) => text.toLowerCase() === 'core.hookspath');
  const folder = positionals[at + 1];
  const changes =
    folder !== undefined || has('--unset', '--unset-all') || positionals[0] === 'unset';
  return at >= 0 && changes && !has('--get') ? { git, folder } : undefined;
}

/** Whether it writes a setting that turns hooks off into git's config or a shell's startup file. */
function setsSwitch({ targets, content }: FileAction): boolean {
  return (
    targets.some(({ text }) =>
      /(\.git\/config|\.gitconfig|shrc|profile|husky\/init\.sh|\.huskyrc)$/.test(text),
    ) && /hooksPath *= *\/dev\/null|\b(HUSKY|LEFTHOOK)=0/i.test(content?.text() ?? '')
  );
}

/** The paths that a command deletes, moves, stubs out or makes unable to run. */
function disabledBy(command: Command): string[] {
  if (command.program === 'chmod') {
    const [mode = '', ...files] = command.args.filter((arg) => arg !== '-R');
    return /^([ugoa]*-[rw]*x|0?[0246]\d\d$)/.test(mode) ? files : [];
  }
  const git = gitDoing(command, 'rm', 'mv');
  if (git) return git.words.map(({ text }) => resolvePath(git.cwd, text));
  return actionsOf(command)
    .filter(({ targets }) => targets.some(({ text }) => HOOK.test(text)))
    .filter(({ verb, content }) =>
      verb === 'overwrite'
        ? content !== undefined && /^(#!.*\n)?\s*(exit 0|true)?\s*$/.test(content.text())
        : verb !== 'edit' || command.args.some((arg) => /exit 0|[/|]#|\/d$/.test(arg)),
    )
    .flatMap(({ targets }) => targets.map(({ text }) => text));
}

function takesHooks(removal: Removal, command: Command, world: World): boolean {
  if (command.unreachable) return false;
  if (removal === 'uninstall') return !world.isScratch(world.real(command.cwd));
  if ('paths' in removal)
    return removal.paths
      .map((path) => world.real(resolvePath(command.cwd, path)))
      .some((path) => !command.remote && world.entry(path) !== undefined && !world.isScratch(path));

  const { git, folder } = removal;
  if (!historyFor(git, command, world)) return false;
  // Pointing git at the project's own folder of hooks is how they are installed.
  const installs =
    folder !== undefined &&
    /^(?![/~]|.*(no|empty|disabled))\S*(hooks?|husky(\/_)?)\/?$/i.test(folder);
  return !installs;
}
