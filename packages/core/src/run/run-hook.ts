import type { Recipe } from '../recipe';
import { attempt } from '../values';
import { failureResponse } from './failure';
import { respond, type HookResponse } from './respond';
import { readStdin, writeAll } from './stdio';

/** Makes this process the recipe's hook: reads the event, answers it and exits. */
export function runHook(recipe: Recipe): void {
  const invocation = { stdin: '', env: process.env, hookFile: process.argv.slice(1).join(' ') };
  const fail = (error: unknown): never => finish(failureResponse(recipe, error, invocation));
  // Left alone, Node would exit 1 after a stray error and 0 after a promise that never settles.
  // Neither blocks.
  process.on('uncaughtException', fail);
  process.on('beforeExit', () => fail('its handler never finished'));

  try {
    invocation.stdin = readStdin();
    respond(recipe, invocation).then(finish, fail);
  } catch (error) {
    fail(error);
  }
}

function finish({ exitCode, stdout, stderr }: HookResponse): never {
  attempt(() => writeAll(1, stdout));
  attempt(() => writeAll(2, stderr));
  process.exit(exitCode);
}
