import type { Command } from '@hookbelt/shell';
import type { Config } from './config';
import { memoize } from './memoize';
import type { World } from './world/world';

export type Level = 'deny' | 'ask';

/** What a rule has against one command. */
export interface Finding {
  /** Ends the sentence "This command would …", with no full stop. */
  harm: string;
  /**
   * A command that gets closer to the goal without the harm. It must pass the guard itself, and
   * reach the same target when typed in the agent's folder: see `inPlaceOf`.
   */
  safer?: string;
  /** One more sentence, where there is no safer command or it does not speak for itself. */
  advice?: string;
  /** True where all that would be lost is the agent's own work. */
  isAgents?: boolean;
}

export interface Rule<Match = unknown> {
  /** `family.name`. People write it in their config. */
  id: string;
  /** `off` is for a rule that waits until the config gives it a level. */
  level: Level | 'off';
  /** What it stops, in one line of the rule reference. */
  summary: string;
  /** The programs that it is about. Without this it sees every command. */
  programs?: readonly string[] | RegExp | ((program: string) => boolean);
  /** For a rule that has nothing to do until the config gives it something. */
  isOn?(config: Config): boolean;
  /**
   * Whether the command is worth a closer look. This runs on every line, so it is quick and pure.
   * Whatever comes from the disk is still unknown on the first call.
   */
  match(command: Command): Match | false | undefined;
  /** Decides about a match. Only here may a rule ask git and the disk. */
  judge(match: Match, command: Command, world: World): Finding | undefined;
  /**
   * Its tests and its docs: lines that this rule stops, and lines near them that the whole guard
   * lets through, in the project of `fixtures/project.ts`.
   */
  examples: {
    /** What they need beyond that project: some config, or one of these states. */
    given?:
      | Partial<Config>
      | 'installed'
      | 'hooks that main lacks'
      | 'no repository'
      | 'a branch that tracks .env';
    stop: readonly string[];
    pass: readonly string[];
  };
}

export function defineRule<Match>(rule: Rule<Match>): Rule {
  return rule;
}

function isAbout({ programs }: Rule, program: string): boolean {
  if (!programs) return true;
  if (typeof programs === 'function') return programs(program);
  return programs instanceof RegExp ? programs.test(program) : programs.includes(program);
}

/** Looks up the rules that are about a program. */
export function byProgram(rules: readonly Rule[]): (program: string) => Rule[] {
  return memoize((program: string) => rules.filter((rule) => isAbout(rule, program)));
}

/** What a rule's matcher makes of a command. */
export function matchOf(rule: Rule, command: Command): unknown {
  return isAbout(rule, command.program) && rule.match(command);
}
