// Is each program there, and does it suit a hook?
import { realPath } from '@hookbelt/core';
import { isKnown, type Command } from '@hookbelt/shell';
import { isAboutTool } from '../../client/events';
import { error, warning } from '../../finding';
import { shortPath } from '../../place';
import { findProgram } from '../../programs';
import { withoutStrings } from '../script/comments';
import { interpreterOf } from '../script/interpreters';
import { fileOf, isLaunched, readScript } from '../script/read';
import { literally, mentions, spot, type ScriptCheck, type Subject } from '../script/subject';
import { explainExecForm } from './spelling';

const BUILTINS =
  `: . [ alias bg break builtin caller cd command compgen continue declare dirs disown
  echo eval exec exit export false fg getopts hash jobs kill let local logout mapfile popd print printf
  pushd pwd read readarray readonly return set setopt shift shopt source test time times trap true type
  typeset ulimit umask unalias unset wait`.split(/\s+/);

/** A hook that needs one of these to read its event can do nothing without it. */
const ESSENTIAL = /^(jq|node|python[\d.]*|uv|bun|deno|ruby)$/;

export const checkPrograms: ScriptCheck = (subject) => {
  const { commands, env, place } = subject;
  // A hook that changes PATH, or loads what cannot be read, may find more than this process does.
  const loadsUnknown = commands.some(({ code }) => code && !isKnown(code.text().slice(0, 1)));
  if (loadsUnknown || mentions(subject, /\bPATH\+?=/)) return [];

  const needed = commands.filter((command) => isLookedUp(command, subject));
  return needed.flatMap((command) => {
    const { path: name } = command;
    if (findProgram(name, env)) return [];
    const file = fileOf(command);
    const execForm = command.parent ? undefined : explainExecForm(subject);
    if (execForm) return [execForm];

    const cause = `${file ? shortPath(file, place) : 'The command'} runs ${name}, which is not on PATH.`;
    const fix = findProgram(name, { PATH: `${place.projectDir}/node_modules/.bin` })
      ? `Write "$CLAUDE_PROJECT_DIR"/node_modules/.bin/${name}.`
      : `Install ${name}, or give its full path.`;
    const level = needOf(name, subject);
    return level ? [level('program-missing', cause, fix)] : [];
  });
};

function isLookedUp(command: Command, subject: Subject): boolean {
  const { path, unreachable } = command;
  if (unreachable || !path || path.includes('/') || !isKnown(path) || isLaunched(command))
    return false;
  const name = literally(path);
  const isFunction = mentions(
    subject,
    new RegExp(`(^|[\\s;'"])(${name}\\s*\\(\\s*\\)|function\\s+${name}\\b)`),
  );
  return !isFunction && !BUILTINS.includes(path);
}

/** How bad a program's absence is. Undefined where the hook has allowed for it. */
function needOf(program: string, subject: Subject): typeof error | undefined {
  const name = `(?<![\\w-])${literally(program)}(?![\\w-])`;
  const has = (pattern: string): boolean => mentions(subject, new RegExp(pattern, 'm'));
  const isEssential = ESSENTIAL.test(program);

  const isTested = subject.commands.some(
    ({ program: tester, args }) =>
      /^(command|which|type|hash)$/.test(tester) && args.includes(program),
  );
  // `command -v jq || exit 0` is careful, but the hook still does nothing.
  if (isTested)
    return isEssential && has(`${name}.*(\\|\\||then)(.*\\n){0,2}.*\\bexit\\b`)
      ? warning
      : undefined;
  const hasAlternative = has(
    `${name}.*\\|\\|\\s*(?!\\s|true|exit|echo|return|[:{])|\\|\\|\\s*${name}`,
  );
  if (!isEssential && (hasAlternative || has('\\buname\\b|OSTYPE'))) return undefined;
  if (isEssential || !has('\\b(if|case)\\s|\\]\\s*&&')) return error;
  return warning;
}

export const checkRunners: ScriptCheck = ({ commands, hook }) => {
  const runner = commands.find(
    ({ program, args }) =>
      /^(npx|pnpx|bunx)$/.test(program) || (/^(pnpm|yarn)$/.test(program) && args[0] === 'dlx'),
  );
  if (!runner) return [];
  const isFrequent =
    isAboutTool(hook.event) || /^(PostToolBatch|UserPromptSubmit|MessageDisplay)$/.test(hook.event);
  const downloads = runner.args.some((arg) => /^(-y|--yes|dlx)$|@latest$/.test(arg));
  // In a script it mostly stands behind a condition, and so does not run every time.
  if (!downloads && !(isFrequent && !fileOf(runner))) return [];
  const cause = `${runner.program} starts on every ${hook.event} event. It is slow to start, and may download a package.`;
  const fix = 'Install the package, and run "$CLAUDE_PROJECT_DIR"/node_modules/.bin/<program>.';
  return [warning('npx', cause, fix)];
};

/** The client hands a command to /bin/sh, which on Debian and Ubuntu is not bash. */
export const checkBashisms: ScriptCheck = ({ sources, scripts, handler, place }) => {
  if (!realPath('/bin/sh').endsWith('/dash')) return [];
  const runsInSh = (file: string): boolean =>
    scripts.some(({ path, command, isDirect }) => {
      const shell = isDirect ? (interpreterOf(readScript(path) ?? '') ?? 'sh') : command.program;
      return path === file && /(^|\/)sh$/.test(shell);
    });

  return sources.flatMap((source) => {
    const { file, language, text } = source;
    if (language !== 'shell' || (file ? !runsInSh(file) : handler.args)) return [];
    const found = /(?<=^|[\s;(!])\[\[(?=\s)|<<<|(?<=(^|[;&|])\s*)source(?=\s)/m.exec(
      withoutStrings(text),
    );
    if (!found) return [];
    const cause = `${spot(source, found.index, place)} uses \`${found[0]}\`, but it runs in /bin/sh, which is dash here.`;
    const fix = file
      ? 'Start the script with #!/usr/bin/env bash, and run it by its path.'
      : "Wrap it in bash -c '…', or move it into a bash script.";
    return [error('not-bash', cause, fix)];
  });
};

const PROMPTS = {
  shell: /\bread\s+(-\w+\s+(\d+\s+)?)*-\w*p\b|\/dev\/tty\b/,
  python: /(?<![\w.])(input\(\s*f?['"]|getpass\()|\/dev\/tty\b/,
  javascript: /\.question\(|\/dev\/tty\b/,
};

export const checkTerminal: ScriptCheck = ({ sources, commands, place }) =>
  sources.flatMap((source) => {
    const found = PROMPTS[source.language].exec(source.text);
    if (!found) return [];
    const isTty = found[0] === '/dev/tty';
    const isReal = isTty
      ? commands.some(
          ({ redirects, args }) =>
            redirects.some(({ path }) => path === '/dev/tty') || args.includes('/dev/tty'),
        )
      : commands.some(({ program }) => program === 'read');
    if (source.language === 'shell' && !isReal) return [];

    const cause = `${spot(source, found.index, place)} uses \`${found[0]}\`, but a hook has no terminal.`;
    const onlyWrites = isTty && !/<\s*\/dev\/tty|\/dev\/tty['"]\s*(\)|,\s*['"]r)/.test(source.text);
    if (!onlyWrites) {
      const fix = 'To ask the person, print "permissionDecision": "ask" in "hookSpecificOutput".';
      return [error('no-terminal', cause, fix)];
    }
    const isAllowedFor = /\|\||-[wect] \/dev\/tty|\btry\b/.test(source.text);
    const fix =
      'Print JSON with "systemMessage" for text, or "terminalSequence" for a bell or title.';
    return [(isAllowedFor ? warning : error)('no-terminal', cause, fix)];
  });
