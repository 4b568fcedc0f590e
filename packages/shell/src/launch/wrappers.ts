import { parseOptions } from '../options';
import { resolvePath } from '../paths';
import type { Model } from '../run/frame';
import type { State } from '../run/state';
import { afterSubshell, childShell } from '../run/subshell';
import { setVariable } from '../run/variables';
import type { Word } from '../types';
import { inNewShell, joinWords } from './shells';
import { OWN_COMMANDS, WRAPPERS, type Wrapper } from './wrapper-table';

/** Follows `sudo`, `env`, `npx`, `uv run` and their like to the command that they start. */
export const runWrapper: Model = (call) => {
  const { program, words } = call.command;
  if (/^(python[\d.]*|py)$/.test(program) && words[0]?.text === '-m' && words[1]) {
    return [afterSubshell(call.state, call.start(words.slice(1)))];
  }
  const wrapper = Object.hasOwn(WRAPPERS, program) ? WRAPPERS[program] : undefined;
  const parsed = wrapper && readWrapper(wrapper, words);
  if (!parsed || parsed.given(`${wrapper.inert ?? ''} --help --version`).length > 0)
    return undefined;

  const folder = parsed.given(wrapper.chdir).at(-1)?.text ?? '.';
  let state: State = {
    ...call.state,
    cwd: resolvePath(call.state.cwd, folder),
    hasUnseenVariables: call.state.hasUnseenVariables || wrapper.loadsEnv === true,
  };
  let { argv } = parsed;
  for (let [word] = argv; word && /^(\w+=|-$)/.test(word.text); [word] = argv = argv.slice(1)) {
    const [name = ''] = word.text.split('=', 1);
    state = setVariable(state, name, [{ ...word, text: word.text.slice(name.length + 1) }], true);
  }

  const code = parsed.given(wrapper.code);
  if (code.length > 0 || wrapper.joins)
    return inNewShell(call, joinWords([...code, ...argv]), childShell(state));
  // `sudo -s` and `sudo -i` with no command are shells.
  const [
    first = program === 'sudo' && parsed.given('-s -i').length > 0 ? { text: 'sh' } : undefined,
    ...rest
  ] = argv;
  if (!first) return undefined;

  const ends = call.start(
    [
      wrapper.byPackage ? asProgram(first) : first,
      ...(wrapper.byPackage && rest[0]?.text === '--' ? rest.slice(1) : rest),
    ],
    state,
  );
  return wrapper.sameShell ? ends : [afterSubshell(call.state, ends)];
};

interface Wrapped {
  argv: Word[];
  /** The values of some options, with an empty word for each flag. */
  given: (names: string | undefined) => Word[];
}

function readWrapper(
  { verbs = [''], valued, skip = 0, afterSeparator, byPackage }: Wrapper,
  words: readonly Word[],
): Wrapped | undefined {
  // Options may come before the verb, after it, and after the skipped operands.
  const stages = [parseOptions(words, { valued, inOrder: true })];
  const advance = (steps: number): void => {
    const operands = stages.at(-1)?.operands ?? [];
    if (steps > 0)
      stages.push(parseOptions(operands.slice(steps), { valued, inOrder: !afterSeparator }));
  };

  const leading = stages[0]?.positionals ?? [];
  const verb = verbs.find(
    (one) =>
      one === '' || one.split(' ').every((step, index) => step === '*' || step === leading[index]),
  );
  if (verb === undefined) return undefined;
  advance(verb === '' ? 0 : verb.split(' ').length);
  advance(skip);

  const last = afterSeparator ? parseOptions(words, { valued }) : stages.at(-1);
  const argv =
    (afterSeparator ? last?.operands.slice(last.separator ?? Infinity) : last?.operands) ?? [];
  const mayBeOwnCommand =
    byPackage && verbs.length > 1 && verbs.includes('') && !['exec', 'dlx', 'x'].includes(verb);
  if (mayBeOwnCommand && OWN_COMMANDS.split(' ').includes(argv[0]?.text ?? '')) return undefined;

  const options = [...stages, ...(afterSeparator && last ? [last] : [])].flatMap(
    (stage) => stage.options,
  );
  const given: Wrapped['given'] = (names) => {
    const wanted = names?.split(' ') ?? [];
    return options
      .filter(({ name }) => wanted.includes(name))
      .map(({ value }) => value ?? { text: '' });
  };
  return { argv, given };
}

/** `@scope/tool@1` and `tool==1` both run `tool`. */
function asProgram(word: Word): Word {
  return {
    ...word,
    text: word.text
      .replace(/^@([\w.-]+)\/cli(?=@|$)/, '$1')
      .replace(/^@[\w.-]+\/|(?<=.)(@|==)[^/]*$/g, ''),
  };
}
