import { parseOptions } from '../options';
import { programName, resolvePath } from '../paths';
import { applyShellOptions } from '../run/builtins';
import { contentOf } from '../run/disk';
import type { Call, Frame, Model } from '../run/frame';
import { runTraps } from '../run/script';
import type { State } from '../run/state';
import { afterSubshell, childShell } from '../run/subshell';
import { setVariable } from '../run/variables';
import type { Stream, Word } from '../types';
import { isKnown, sourcesOf, stream, UNKNOWN } from '../unknown';

const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ash', 'ksh', 'mksh'];

/** Words joined by spaces, as `eval` and `ssh` join theirs. */
export function joinWords(words: readonly Word[]): Stream {
  return stream(() => words.map(({ text }) => text).join(' '), sourcesOf(words));
}

/** Runs text in a new shell process, and comes back to the caller's. */
export function inNewShell(
  call: Call,
  code: Stream,
  start = childShell(call.state),
  frame?: Partial<Frame>,
): State[] {
  call.command.code = code;
  const inner = { isTested: false, locals: undefined, ...frame };
  const ends = call.interpret(asUnixText(code.text()), start, inner);
  return [afterSubshell(call.state, runTraps(ends, { ...call.frame, ...inner }))];
}

export const runShell: Model = (call) => {
  const { program, words } = call.command;
  if (program === 'eval')
    return inThisShell(
      call,
      joinWords(words[0]?.text === '--' ? words.slice(1) : words),
      call.state,
    );
  if (program === 'source' || program === '.') return source(call);
  if (program === 'su' || program === 'runuser') return switchUser(call);
  return SHELLS.includes(program) ? shell(call) : undefined;
};

function shell(call: Call): State[] | undefined {
  const { command } = call;
  const operandsStart = command.args.findIndex((arg) => !arg.startsWith('--') || arg === '--');
  const longOptions = command.args.slice(0, operandsStart < 0 ? undefined : operandsStart);
  if (longOptions.includes('--version') || longOptions.includes('--help')) return undefined;

  const skipped =
    longOptions.length + (/^--(rcfile|init-file)$/.test(longOptions.at(-1) ?? '') ? 1 : 0);
  const { state, rest = [] } = applyShellOptions(
    childShell(call.state),
    command.words.slice(skipped),
  );
  const [first, ...others] = rest;
  if (state.options.includes('n')) return undefined;
  // zsh has `**` on from the start.
  const start =
    command.program === 'zsh' ? { ...state, options: [...state.options, 'globstar'] } : state;

  if (state.options.includes('c')) {
    return (
      first &&
      inNewShell(
        call,
        joinWords([first]),
        others.length > 0 ? { ...start, positional: others } : start,
      )
    );
  }
  if (first && first.text !== '-' && !state.options.includes('s'))
    return runFile(call, rest, start);
  const positional = [...state.positional, ...(first?.text === '-' ? others : rest)];
  return (
    command.stdin && inNewShell(call, command.stdin, { ...start, positional }, { stdin: undefined })
  );
}

/** A program given by its path is followed if it turns out to be a shell script. */
export const runScriptFile: Model = (call) => {
  const [file] = call.argv;
  if (!file?.text.includes('/') || /^\/(usr|bin|sbin|opt)\//.test(file.text)) return undefined;
  const content = contentOf(file, call.state.cwd, call.frame);
  call.command.script = resolvePath(call.state.cwd, file.text);
  if (content.from.length > 0) call.command.code = content;

  const text = asUnixText(content.text());
  const interpreter = /^#! *(\S*env +(-S +)?)?(\S+)/.exec(text)?.[3];
  const isShell = interpreter
    ? SHELLS.includes(programName(interpreter))
    : isKnown(text) && !/\.(?!(ba|z)?sh$)\w+$/.test(file.text);
  return isShell ? runFile(call, call.argv, childShell(call.state)) : undefined;
};

function runFile(call: Call, positional: readonly Word[], start: State): State[] | undefined {
  const script = openScript(call, positional[0]);
  return script && inNewShell(call, script.code, { ...start, positional }, { calls: script.calls });
}

function source(call: Call): State[] | undefined {
  const { command, state } = call;
  const script = openScript(call, command.words[0]);
  if (!script) return undefined;
  const positional =
    command.words.length > 1
      ? [...state.positional.slice(0, 1), ...command.words.slice(1)]
      : state.positional;
  const start = setVariable({ ...state, positional }, 'BASH_SOURCE', command.words.slice(0, 1));
  return inThisShell(call, script.code, start, { calls: script.calls }).map((end) => ({
    ...end,
    positional: state.positional,
    leaving: end.leaving === 'return' ? undefined : end.leaving,
  }));
}

/** A script's text, unless that script is already under way. */
function openScript(
  { command, state, frame }: Call,
  file: Word | undefined,
): { code: Stream; calls: string[] } | undefined {
  if (!file) return undefined;
  const path = resolvePath(state.cwd, file.text);
  if (!file.content && frame.calls.includes(path)) return undefined;
  command.script = path;
  return { code: contentOf(file, state.cwd, frame), calls: [...frame.calls, path] };
}

function inThisShell(call: Call, code: Stream, start: State, frame?: Partial<Frame>): State[] {
  call.command.code = code;
  const text = asUnixText(code.text());
  return call.interpret(
    text,
    { ...start, hasUnseenVariables: start.hasUnseenVariables || text.startsWith(UNKNOWN) },
    frame,
  );
}

function switchUser(call: Call): State[] | undefined {
  const { values, has, operands } = parseOptions(call.command.words, {
    valued: '-c --command -s --shell -g -G -u --user',
  });
  if (has('-u', '--user')) return [afterSubshell(call.state, call.start(operands))];
  const code = values('-c', '--command');
  if (code.length > 0) return inNewShell(call, joinWords(code));
  return (
    call.command.stdin && inNewShell(call, call.command.stdin, undefined, { stdin: undefined })
  );
}

/** A script saved on Windows is judged as the same script saved anywhere else. */
function asUnixText(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
