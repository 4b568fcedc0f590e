// Loading the shell parser costs more than all else that the hook does. This only ever saves time:
// a line that it does not recognise is read in full.
import { isAmong, plainCommands, type Uses } from '@hookbelt/shell/plain';

/** Uses that neither print nor change a file that they are given. */
export const FILELESS: Uses = {
  'ls pwd cd which echo true sleep date tsc pytest vitest jest mypy golangci-lint make just': '',
  git: ' (status|add|commit|fetch|pull|push|branch|rev-parse)| (log|diff|show)( --[a-z-]+| -n \\d+| -\\d+)*$',
  'npm pnpm': ' (test|run)',
  // `yarn run` also starts programs.
  yarn: ' test| run (build|lint|test)(:[\\w:-]+)?',
  go: ' (build|run|test|vet|mod|list|doc)',
  cargo: ' (build|run|test|check|clippy)',
  mise: ' run',
  gh: ' (pr|issue|run|repo|api)',
  'head tail': '( -[nc] \\d+| -\\d+)*$',
  // `sort -ofile` writes one.
  'wc sort uniq': '( -[a-np-z]+)*$',
  grep: `( -[EFcinovw]+| -[ABC] ?\\d+)* (\\w+|'[^-'][^']*'|"[^-"\\\\][^"]*")$`,
};

export function touchesNoFile(line: string): boolean {
  return plainCommands(line)?.every((words) => isAmong(FILELESS, words)) ?? false;
}
