// The builtins that change the shell itself.
import { splitFields } from '../expand/fields';
import { parseOptions } from '../options';
import { isWithin, resolvePath } from '../paths';
import type { Word } from '../types';
import { isKnown, UNKNOWN } from '../unknown';
import { kindOf } from './disk';
import type { Call, Model } from './frame';
import { formatPrintf } from './printf';
import type { State } from './state';
import { testBuiltin } from './test-builtin';
import { readText, readVariable, setVariable } from './variables';

const ok = (state: State): State[] => [{ ...state, status: 'ok' }];

/** Unless the folder is surely there, the shell may also stay where it was. */
function changeFolder({ state, frame }: Call, target: string, folders = state.folders): State[] {
  const cwd = resolvePath(state.cwd, target);
  const moved = setVariable({ ...state, cwd, folders, status: 'ok' }, 'OLDPWD', [
    { text: state.cwd },
  ]);
  const isSure =
    isWithin(cwd, state.cwd) ||
    cwd === readText(state, 'HOME') ||
    kindOf(cwd, frame) === 'directory';
  return isSure ? [moved] : [moved, { ...state, status: 'failed' }];
}

const cd: Model = (call) => {
  const [target] = parseOptions(call.command.words).positionals;
  const variable = target === undefined ? 'HOME' : target === '-' ? 'OLDPWD' : undefined;
  return changeFolder(call, (variable ? readText(call.state, variable) : target) ?? UNKNOWN);
};

const pushd: Model = (call) => {
  const [target = '+'] = parseOptions(call.command.words).positionals;
  return changeFolder(call, target.startsWith('+') ? UNKNOWN : target, [
    ...call.state.folders,
    call.state.cwd,
  ]);
};

const popd: Model = ({ state }) =>
  ok({ ...state, cwd: state.folders.at(-1) ?? state.cwd, folders: state.folders.slice(0, -1) });

/** `export`, `local` and their like. Written assignments are already made; expanded ones are not. */
const declare: Model = ({ command, state, frame }) => {
  const { operands, has } = parseOptions(command.words);
  if (has('-f', '-p')) return ok(state);
  const exporting = (command.program === 'export' && !has('-n')) || has('-x');
  const isLocal = ['local', 'declare', 'typeset'].includes(command.program) && !has('-g');

  return ok(
    operands.reduce((next, word) => {
      const [name = ''] = word.text.split('=', 1);
      if (!isKnown(name)) return { ...next, hasUnseenVariables: true };
      if (isLocal) frame.locals?.add(name);
      const value =
        name === word.text
          ? readVariable(next, name)
          : [{ ...word, text: word.text.slice(name.length + 1) }];
      return setVariable(next, name, has('-A', '-i') ? [{ text: UNKNOWN }] : value, exporting);
    }, state),
  );
};

const unset: Model = ({ command, state }) =>
  ok(
    parseOptions(command.words).positionals.reduce(
      (next, name) => setVariable(next, name, undefined),
      state,
    ),
  );

const SET_LETTERS: Record<string, string> = {
  e: 'errexit',
  u: 'nounset',
  f: 'noglob',
  a: 'allexport',
};

/** Applies `-eu`, `+e` and `-o name`, and gives the words that follow them. */
export function applyShellOptions(
  state: State,
  words: readonly Word[],
): { state: State; rest: Word[] | undefined } {
  const options = new Set(state.options);
  const queue = words.values();
  let rest: Word[] | undefined;
  for (const word of queue) {
    if (!/^[-+]\w/.test(word.text)) {
      rest = word.text === '--' ? [...queue] : [word, ...queue];
      break;
    }
    for (const letter of word.text.slice(1)) {
      const name = (/o/i.test(letter) ? queue.next().value?.text : SET_LETTERS[letter]) ?? letter;
      options[word.text.startsWith('-') ? 'add' : 'delete'](name);
    }
  }
  return { state: { ...state, options: [...options] }, rest };
}

const set: Model = (call) => {
  const { state, rest } = applyShellOptions(call.state, call.command.words);
  return ok(rest ? { ...state, positional: [...state.positional.slice(0, 1), ...rest] } : state);
};

const shopt: Model = ({ command, state }) => {
  const { has, positionals } = parseOptions(command.words);
  const others = state.options.filter((name) => !positionals.includes(name));
  return has('-s', '-u')
    ? ok({ ...state, options: has('-s') ? [...others, ...positionals] : others })
    : undefined;
};

const shift: Model = ({ command, state }) => {
  const isOpenEnded = state.positional[1]?.text === UNKNOWN;
  return ok(
    isOpenEnded
      ? state
      : { ...state, positional: state.positional.toSpliced(1, Number(command.args[0] ?? 1) || 0) },
  );
};

const read: Model = ({ command, state }) => {
  const { positionals, value } = parseOptions(command.words, { valued: '-a -d -i -n -N -p -t -u' });
  const { text, from } = command.stdin ?? { text: () => UNKNOWN, from: [] };
  const [line = ''] = text().split('\n', 1);
  const fields = splitFields(line, readText(state, 'IFS')).filter(Boolean);
  const array = value('-a');
  if (array)
    return [
      {
        ...setVariable(
          state,
          array,
          fields.map((field) => ({ text: field, from })),
        ),
        status: 'either',
      },
    ];

  const names = positionals.length > 0 ? positionals : ['REPLY'];
  const assign = (next: State, name: string, index: number): State => {
    const field = index < names.length - 1 ? fields[index] : fields.slice(index).join(' ');
    return setVariable(next, name, [
      { text: isKnown(line) || names.length === 1 ? (field ?? '') : UNKNOWN, from },
    ]);
  };
  return [{ ...names.reduce(assign, state), status: 'either' }];
};

const mapfile: Model = ({ command, state }) => {
  const [name = 'MAPFILE'] = parseOptions(command.words, {
    valued: '-d -n -O -s -u -C -c',
  }).positionals;
  const lines = (command.stdin?.text() ?? UNKNOWN).split(/[\n\0]/).filter(Boolean);
  return ok(
    setVariable(
      state,
      name,
      lines.map((text) => ({ text, from: command.stdin?.from })),
    ),
  );
};

const printfToVariable: Model = ({ command: { args }, state }) =>
  args[0] === '-v' && args[1]
    ? ok(setVariable(state, args[1], [{ text: formatPrintf(args.slice(2)) }]))
    : undefined;

/** `let` and `getopts` set the names in their arguments to something unknown. */
const forget: Model = ({ command, state }) => {
  const names = command.args.flatMap((arg) => /^\w+/.exec(arg)?.[0] ?? []);
  return [
    {
      ...names.reduce((next, name) => setVariable(next, name, [{ text: UNKNOWN }]), state),
      status: 'either',
    },
  ];
};

const trap: Model = ({ command, state }) => {
  const [handler, signal] = parseOptions(command.words, { inOrder: true }).operands;
  return ok(
    handler && signal && handler.text !== '-'
      ? { ...state, traps: [...state.traps, handler] }
      : state,
  );
};

const leave =
  (leaving: State['leaving']): Model =>
  ({ state, frame }) => {
    // Outside a function or a sourced script, `return` is only an error.
    const applies = leaving !== 'return' || frame.calls.length > 0;
    return [{ ...state, status: 'either', leaving: applies ? leaving : undefined }];
  };

export const BUILTINS: ReadonlyMap<string, Model> = new Map(
  Object.entries({
    cd,
    pushd,
    popd,
    export: declare,
    declare,
    typeset: declare,
    local: declare,
    readonly: declare,
    unset,
    set,
    shopt,
    shift,
    read,
    mapfile,
    readarray: mapfile,
    printf: printfToVariable,
    let: forget,
    getopts: forget,
    trap,
    test: testBuiltin,
    '[': testBuiltin,
    exit: leave('exit'),
    return: leave('return'),
    break: leave('loop'),
    continue: leave('loop'),
  }),
);
