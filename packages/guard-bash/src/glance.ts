// Loading the parser and the rules costs more than all else that the hook does, and most lines need
// neither. This only ever saves time: a line that it does not recognise is read in full, and a
// property test holds it to lines in which the rules would find nothing.
import { plainCommands } from '@hookbelt/shell/plain';
import { commandIn, isMcp, type Call } from './call';
import type { Config } from './config';

/** Programs that read, build or test, whatever their arguments. */
const HARMLESS =
  'ls cat head tail wc grep rg echo pwd cd which file stat du df diff sort uniq cut tr jq tree date sleep mkdir touch true ps lsof tsc eslint prettier vitest jest pytest ruff mypy gofmt golangci-lint';

/** For other programs, the arguments with which they do no more than that. */
const HARMLESS_USES: Record<string, RegExp> = {
  git: /^(status|diff|log|show|add|commit|fetch|pull|blame|grep|ls-files|ls-tree|rev-parse|merge-base)( |$)|^(branch( -[arv]+| --show-current)*|remote( -v)?|stash( list)?|push( -u)?( \w[\w./-]*)*)$/,
  npm: /^(test|ci|install|(run )?(build|lint|test|check|typecheck|format))( |$)/,
  go: /^(build|test|vet|fmt|mod|list|doc|version)( |$)/,
  cargo: /^(build|test|check|clippy|fmt)( |$)/,
  gh: /^(pr|issue|run) (view|list|checks|diff)( |$)/,
  make: /^(all|build|test|lint|check|fmt)?$/,
  docker: /^(ps|images|logs|inspect|build|compose (ps|logs|build))( |$)/,
  kubectl: /^(get|describe|logs)( |$)/,
  sed: /^-n '?[\d,]+p'?( [^-]\S*)?$/,
  find: /^(?!.*(-delete|-exec|-ok|\\))[^'"]*( -i?(name|path) ('[^']*'|"[^"]*")[^'"]*)*$/s,
};

export function passesAtAGlance(call: Call, config: Config): boolean {
  if (isMcp(call)) return config.mcp.length === 0;
  const line = commandIn(call);
  return call.tool_name !== 'PowerShell' && line !== undefined && isPlainlyHarmless(line, config);
}

/** Whether a bash line is made of nothing but plain words and harmless programs. */
export function isPlainlyHarmless(line: string, config: Config): boolean {
  return !concernsConfig(line, config) && (plainCommands(line)?.every(isHarmless) ?? false);
}

function concernsConfig(line: string, { custom, protectedBranches }: Config): boolean {
  const mayMatch = ({ deletes, program }: Config['custom'][number]): boolean =>
    !deletes && [program ?? ''].flat().some((name) => line.includes(name));
  return custom.some(mayMatch) || (protectedBranches.length > 0 && line.includes('git'));
}

/** What only starts the command after it. */
const RUNNER = /^(npx|(pnpm|bundle) exec|(uv|poetry) run|python3? -m) /;

function isHarmless(words: readonly string[]): boolean {
  const [program = '', ...args] = words;
  if (HARMLESS.split(' ').includes(program)) return true;
  if (program === 'git' && args[0] === '-C') return isHarmless([program, ...args.slice(2)]);
  const runner = RUNNER.exec(words.join(' '))?.[1];
  if (runner) return isHarmless(words.slice(runner.split(' ').length));
  const tool = program === 'pnpm' || program === 'yarn' ? 'npm' : program;
  return Object.hasOwn(HARMLESS_USES, tool) && HARMLESS_USES[tool]?.test(args.join(' ')) === true;
}
