// The front end that `hookbelt` and each recipe's bin share.
import { Command, InvalidArgumentError, Option } from 'commander';
import { AGENT_NAMES } from '@hookbelt/agents';
import type { Scope } from '@hookbelt/runner';
import { add } from '../commands/add';
import { allow } from '../commands/allow';
import { SCOPE_LABELS, type ChangeFlags } from '../commands/change';
import { list } from '../commands/list';
import { DEFAULT_PAUSE, pause, resume, type PauseFlags } from '../commands/pause';
import { remove } from '../commands/remove';
import { uninstall } from '../commands/uninstall';
import { update } from '../commands/update';
import { readInstallation, type CliContext } from './context';

const SCOPES = ['project', 'local', 'user'] as const satisfies Scope[];

export type CommonFlags = ChangeFlags & PauseFlags & { json?: boolean };

/** Adds a command that works on a project. Its action gives the exit code. */
export type AddCommand<Flags> = (
  usage: string,
  description: string,
  action: (args: string[], flags: Flags, context: CliContext) => number | Promise<number>,
  dirHelp?: string,
) => Command;

export function commandAdder<Flags extends CommonFlags>(
  program: Command,
  contextFor: (dir: string | undefined) => CliContext,
): AddCommand<Flags> {
  return (
    usage,
    description,
    action,
    dirHelp = 'the project (default: the enclosing repository)',
  ) => {
    // A recipe's own command keeps its name.
    const isTaken = program.commands.some((known) => known.name() === usage.split(' ')[0]);
    const added = (isTaken ? new Command() : program)
      .command(usage)
      .description(description)
      .option('--dir <folder>', dirHelp);
    return added.action(async () => {
      const flags = added.opts<Flags & Partial<Record<Scope, true>>>();
      const scope = SCOPES.find((name) => flags[name]);
      process.exitCode = await action(added.args, { ...flags, scope }, contextFor(flags.dir));
    });
  };
}

/** Adds `--agent`, which may be repeated. */
export function withAgents(command: Command): Command {
  const names = AGENT_NAMES.join(', ');
  return command.option(
    '--agent <name>',
    `${names}; may be repeated`,
    (value, earlier: string[] | undefined) => {
      const given = value.toLowerCase().split(',');
      if (given.every((name) => AGENT_NAMES.some((known) => known === name)))
        return [...new Set([...(earlier ?? []), ...given])];
      throw new InvalidArgumentError(`The agents are ${names}.`);
    },
  );
}

/** Adds the options of a command that changes settings. */
export function withScopeOptions(command: Command): Command {
  for (const scope of SCOPES) {
    const others = SCOPES.filter((other) => other !== scope);
    command.addOption(new Option(`--${scope}`, SCOPE_LABELS[scope]).conflicts(others));
  }
  return withAgents(command).option('--dry-run', 'print the diff and change nothing');
}

/** Adds the options of a command that installs. People's setup scripts may still say `--in-process`. */
export function withInstallOptions(command: Command): Command {
  return withScopeOptions(command)
    .option('--resident', 'run the hooks in one process that Claude Code keeps, which is faster')
    .option('--no-resident', 'go back to command hooks')
    .addOption(new Option('--in-process').implies({ resident: true }).hideHelp());
}

export function addBeltCommands(command: AddCommand<CommonFlags>): void {
  withInstallOptions(
    command(
      'add <recipe...>',
      "install recipes: by name, or a third party's package, folder or file",
      add,
    ),
  );
  withScopeOptions(command('remove <recipe...>', 'take recipes out again', remove));
  withInstallOptions(
    command('update [recipe...]', 'upgrade installed recipes, and repair their files', update),
  );
  withScopeOptions(
    command('uninstall', 'take all of Hookbelt out', (_, ...rest) => uninstall(...rest)),
  );
  command(
    'pause [recipe...]',
    'switch recipes off for a while, for you alone',
    (names, flags, { place }) =>
      pause(
        names,
        flags,
        readInstallation(place).installed.map(({ name }) => name),
        place,
      ),
  )
    .option('--for <time>', 'how long, up to 24h', DEFAULT_PAUSE)
    .option('--everywhere', 'in every project');
  command('resume [recipe...]', 'end a pause early', (names, flags, { place }) =>
    resume(names, flags, place),
  ).option('--everywhere', 'in every project');
  command(
    'allow <id>',
    'let a refused call run once, where the agent cannot ask',
    ([id = ''], _, { place }) => allow(id, place),
  );
  withAgents(
    command('list', 'show each recipe with its scope, version and last run', (_, ...rest) =>
      list(...rest),
    ),
  ).option('--json', 'print JSON');
}
