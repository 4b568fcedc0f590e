import {
  baseName,
  parseOptions,
  type Command,
  type OptionSpec,
  type ParsedOptions,
  type Word,
} from '@hookbelt/shell';

/** How a program reads its arguments. Lists of options are parted by spaces. */
export interface Syntax extends OptionSpec {
  programs: readonly string[] | RegExp;
  /** Options with which it changes nothing, besides `--help` and `--dry-run`. */
  inert?: string;
  /** Set where `-h` is a flag that does not ask for help. */
  hasOwnH?: true;
}

/** One use of a program. */
export interface Call extends ParsedOptions {
  command: Command;
  /** For `php artisan`, this is `artisan`. */
  program: string;
  /** The program as written, with its interpreter. */
  launcher: readonly string[];
  /** Whether any of these options is on. `--force=false` is not. */
  isOn: (names: string | undefined) => boolean;
}

const INTERPRETER = /^(python[\d.]*|py|php[\d.]*|ruby|node|ts-node|tsx|sail|symfony|spring)$/;
const INTERPRETER_OPTIONS = { valued: '-d -W -X -r --require --import -c -e', inOrder: true };

/** Reads a command by the syntax that is about its program. Help and dry runs give nothing. */
export function callOf<Known extends Syntax>(
  command: Command,
  syntaxes: readonly Known[],
): [Call, Known] | undefined {
  const [program, words] = pastInterpreter(command);
  const syntax = syntaxes.find(({ programs }) =>
    programs instanceof RegExp ? programs.test(program) : programs.includes(program),
  );
  if (!syntax) return undefined;

  const parsed = parseOptions(words, syntax);
  const isOn: Call['isOn'] = (names) => {
    const wanted = names?.split(' ') ?? [];
    const last = parsed.options.findLast(({ name }) => wanted.includes(name));
    return last !== undefined && !/^(false|none)$/i.test(last.value?.text ?? '');
  };
  const asksForHelp =
    isOn('--help -help') ||
    parsed.positionals[0] === 'help' ||
    (!syntax.hasOwnH && command.args.includes('-h') && parsed.value('-h') === undefined);
  if (asksForHelp || isOn('--dry-run -dry-run') || isOn(syntax.inert)) return undefined;

  const launcher = [command.path, ...command.args.slice(0, command.args.length - words.length)];
  return [{ ...parsed, command, program, launcher, isOn }, syntax];
}

function pastInterpreter({ program, words }: Command): [string, readonly Word[]] {
  if (!INTERPRETER.test(program)) return [program, words];
  const [script, ...rest] = parseOptions(words, INTERPRETER_OPTIONS).operands;
  if (!script) return [program, words];
  // Any file of an npm package stands for that package's program.
  const packaged = /node_modules\/([\w-]+)\//.exec(script.text)?.[1];
  return [packaged ?? baseName(script.text), rest];
}

/** The operands after a verb, or undefined if they do not start with it. */
export function afterVerb({ operands }: ParsedOptions, verb: string): Word[] | undefined {
  // An operand with spaces in it is one step, so a message cannot pass for a verb.
  const steps = operands.slice(0, 20).map(({ text }) => text.slice(0, 100).replace(/\s/g, '_'));
  const found = new RegExp(`^(?:${verb})(?= |$)`).exec(steps.join(' '));
  return found ? operands.slice(found[0].split(' ').length) : undefined;
}
