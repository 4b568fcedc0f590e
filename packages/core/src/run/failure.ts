import { stateRoot } from '../places';
import type { Recipe } from '../recipe';
import { openSession } from '../state/session';
import { oneLine, truncate } from '../text';
import { attempt, errorCode, errorMessage, isRecord } from '../values';
import type { HookResponse, Invocation } from './respond';

/** Exit code 2 refuses nothing here. It would keep the agent from ever stopping, or end its loop. */
const NEVER_BLOCKED: unknown[] = ['Stop', 'SubagentStop', 'PostToolBatch'];

/** A guard blocks. Any other recipe lets the agent go on, and tells the person once. */
export function failureResponse(
  recipe: Recipe,
  error: unknown,
  { stdin, env }: Invocation,
): HookResponse {
  const cause = truncate(oneLine(errorMessage(error)), 1000);
  const parsed = attempt((): unknown => JSON.parse(stdin.trim()));
  const event = isRecord(parsed) ? parsed : {};

  if (recipe.failure === 'block' && !NEVER_BLOCKED.includes(event.hook_event_name)) {
    const stderr = `${recipe.name} could not judge this call, so it is blocked: ${cause}\n`;
    return { exitCode: 2, stdout: '', stderr };
  }

  const wasTold = attempt(() => {
    if (typeof event.session_id !== 'string' || env.HOOKBELT_DRY_RUN === '1') return false;
    // Paths and numbers differ between two failures with one cause.
    const key = `failed ${errorCode(error) ?? cause.replace(/\S*[\d/\\]\S*/g, '')}`;
    return !openSession(stateRoot(env), recipe.name, event.session_id).firstTime(key);
  });
  const text = `${recipe.name} was skipped: ${cause}`;
  const stdout = wasTold ? '' : `${JSON.stringify({ systemMessage: text })}\n`;
  return { exitCode: 0, stdout, stderr: `${text}\n` };
}
