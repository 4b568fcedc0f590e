// Loading the parser and the rules costs more than all else that the hook does, and most lines need
// neither. This only ever saves time: a line that it does not recognise is read in full, and a
// property test holds it to lines in which the rules would find nothing.
import { isAmong, plainCommands, type Uses } from '@hookbelt/shell/plain';
import { commandIn, isMcp, type Call } from './call';
import type { Config } from './config';

const TASK = ' (all|build|check|coverage|dev|fmt|format|lint|start|test|typecheck)';
const ONE_TASK = `(${TASK}([:_-][\\w:-]+)?)?$`;
const COMPOSE = ' (ps|logs|build)';

/** Uses that do no more than read, build, test or add. */
export const HARMLESS: Uses = {
  'ls cat head tail wc nl grep rg echo printf pwd cd which file stat du df diff sort uniq cut': '',
  'tr jq tree date sleep mkdir touch true ps lsof pgrep uname whoami basename dirname': '',
  'tsc eslint prettier biome vitest jest playwright pytest py_compile ruff black flake8 mypy': '',
  'pyright gofmt golangci-lint staticcheck rspec rubocop shellcheck': '',
  git: [
    ' (status|diff|log|show|add|commit|fetch|pull|merge|init|blame|grep)',
    ' (ls-files|ls-tree|rev-parse|rev-list|merge-base)',
    ' (branch( -[arv]+| --show-current)*|remote( -v)?|stash( list)?)$',
    ' (push( -u)?|checkout -b|switch( -c)?)( \\w[\\w./-]*)*$',
  ].join('|'),
  'npm pnpm yarn': ` (ci|install|add)|( run)?${TASK}(:[\\w:-]+)?`,
  go: ' (build|run|test|vet|fmt|mod|get|generate|list|doc|version)',
  cargo: ' (build|run|test|check|clippy|fmt|add)',
  pip: ' (install|list|show|freeze)',
  uv: ' (sync|lock|add|pip (install|list|show))',
  gh: [
    ' (pr|issue) (checks|diff|create|comment|edit|close)| (?!api )\\w+ (view|list|status)',
    ` api( \\w[\\w/.-]*| "\\w[\\w/.?=&-]*"| --paginate| (--jq|-q) '[^']*')*$`,
  ].join('|'),
  'make just task': ONE_TASK,
  mise: ` run${ONE_TASK}`,
  docker: ` (images|inspect)|( compose)?${COMPOSE}`,
  'docker-compose': COMPOSE,
  kubectl: ' (get|describe|logs)',
  sed: " -n '?[\\d,]+p'?( [^-]\\S*)?$",
  find: `( (?!-delete|-exec|-ok)[\\w./~-]+| -i?(name|path) ('[^']*'|"[^"\\\\$]*"))*$`,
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
  if (words[0] === 'git' && words[1] === '-C') return isHarmless(['git', ...words.slice(3)]);
  if (isAmong(HARMLESS, words)) return true;
  const runner = RUNNER.exec(words.join(' '))?.[1];
  return runner !== undefined && isHarmless(words.slice(runner.split(' ').length));
}
