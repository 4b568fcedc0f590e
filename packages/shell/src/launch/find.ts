import { EXECS, parseFind } from '../find';
import { COST, LIMITS } from '../limits';
import { dirName, resolvePath } from '../paths';
import type { Model } from '../run/frame';
import { print } from '../run/state';
import { UNKNOWN } from '../unknown';
import { startForItems } from './items';

/** Follows `find -exec` and its kin. */
export const runFind: Model = (call) => {
  const { command, frame } = call;
  if (!command.args.some((arg) => EXECS.includes(arg))) return undefined;
  const { starts, steps, reaching } = parseFind(command);
  const from = [command];
  frame.run.mayHaveRemoved = true;

  let { state } = call;
  for (const step of steps) {
    if ('look' in step || !EXECS.includes(step.action) || step.words.length === 0) continue;
    const startIn = (cwd: string, paths: string[]): void => {
      const items = paths.map((text) => ({ text, from }));
      const size = step.isBatch ? Infinity : 1;
      [state = call.state] = startForItems(
        { ...call, state: { ...state, cwd } },
        step.words,
        '{}',
        items,
        size,
      );
    };

    frame.run.spend(command.args.length * COST.word);
    const paths = reaching(step, frame.host) ?? starts.map(({ text }) => `${text}/${UNKNOWN}`);
    if (!step.action.endsWith('dir') || paths.length === 0) startIn(command.cwd, paths);
    else {
      // `-execdir` runs in each file's own folder.
      const absolute = paths.map((path) => resolvePath(command.cwd, path));
      if (absolute.length > LIMITS.items) startIn(UNKNOWN, absolute);
      else
        for (const path of absolute) startIn(path.endsWith(UNKNOWN) ? path : dirName(path), [path]);
    }
  }

  const end = { ...state, cwd: command.cwd };
  return [command.args.some((arg) => /^-(print|ls$)/.test(arg)) ? print(end, call) : end];
};
