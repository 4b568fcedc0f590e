import { remoteState } from './launch/remote';
import { resolvePath } from './paths';
import { addProblem, type Frame, type Run } from './run/frame';
import { runText, runTraps } from './run/script';
import { initialState } from './run/state';
import type { Analysis, Options } from './types';

/** Works out the commands that a line would run. It runs none of them. */
export function analyze(line: string, { cwd, env, host, remote }: Options): Analysis {
  const run: Run = {
    commands: [],
    problems: [],
    files: new Map(),
    folders: new Set(),
    mayHaveRemoved: false,
    steps: 0,
  };
  const frame: Frame = {
    run,
    host: remote ? undefined : host,
    remote,
    isCaptured: false,
    isForked: false,
    isTested: false,
    unreachable: false,
    depth: 0,
    calls: [],
  };
  const folder = resolvePath(cwd, '.');

  try {
    runTraps(runText(line, remote ? remoteState(folder) : initialState(folder, env), frame), frame);
  } catch (error) {
    // A line can outgrow the stack or the longest string, or hold a pattern that does not compile.
    if (!(error instanceof RangeError || error instanceof SyntaxError)) throw error;
    addProblem(run, 'it is too intricate to follow');
  }
  return { commands: run.commands, problems: run.problems };
}
