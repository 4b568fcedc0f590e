import { parseGit } from '../git';
import { parseOptions } from '../options';
import { resolvePath } from '../paths';
import type { Model } from '../run/frame';
import { childShell } from '../run/subshell';
import { UNKNOWN } from '../unknown';
import { inNewShell, joinWords } from './shells';

/** `git submodule foreach`, `git rebase --exec` and `git bisect run`. Git itself stays an ordinary command. */
export const runGit: Model = (call) => {
  if (!call.command.args.some((arg) => ['submodule', 'rebase', 'bisect'].includes(arg)))
    return undefined;
  const { verb, words = [], cwd = UNKNOWN } = parseGit(call.command) ?? {};
  const shell = { ...childShell(call.state), cwd, hasUnseenVariables: true };
  const [action, ...rest] = parseOptions(words, { inOrder: true }).operands;

  if (verb === 'submodule' && action?.text === 'foreach') {
    const code = joinWords(parseOptions(rest, { inOrder: true }).operands);
    inNewShell(call, code, { ...shell, cwd: resolvePath(cwd, `./${UNKNOWN}`) });
  } else if (verb === 'bisect' && action?.text === 'run' && rest.length > 0)
    call.start(rest, shell);
  else if (verb === 'rebase') {
    for (const word of parseOptions(words, { valued: '-x --exec' }).values('-x', '--exec'))
      inNewShell(call, joinWords([word]), shell);
  }
  return undefined;
};
