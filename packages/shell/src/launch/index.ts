import type { Call } from '../run/frame';
import type { State } from '../run/state';
import { runFind } from './find';
import { runRemote } from './remote';
import { runScriptFile, runShell } from './shells';
import { runWrapper } from './wrappers';
import { runXargs } from './xargs';

/** Follows a program that starts other commands. Undefined for any other. */
export function launch(call: Call): State[] | undefined {
  return (
    runShell(call) ??
    runWrapper(call) ??
    runXargs(call) ??
    runFind(call) ??
    runRemote(call) ??
    runScriptFile(call)
  );
}
