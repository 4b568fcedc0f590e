// Loading the shell parser costs more than all else that the hook does. This only ever saves time:
// a line that it does not recognise is read in full.
import { plainCommands } from '@hookbelt/shell/plain';

/** Commands that neither print nor change a file that they are given. */
const TOUCHES_NO_FILE =
  /^(ls|pwd|cd|which|echo|true|sleep|date|tsc|pytest|(p?npm|yarn) (test|run)|(go|cargo) (build|test|check|vet)|git (status|add|commit|fetch|pull|push|branch|rev-parse))( |$)|^(head|tail|wc)( -[a-z]| -?\d+)*$|^git log( --oneline| --graph| --all| -n| -?\d+)*$/;

export function touchesNoFile(line: string): boolean {
  return plainCommands(line)?.every((words) => TOUCHES_NO_FILE.test(words.join(' '))) ?? false;
}
