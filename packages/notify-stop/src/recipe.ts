import {
  attempt,
  defineRecipe,
  on,
  terminalSequence,
  type Answer,
  type HookContext,
} from '@hookbelt/core';
import { config, type Config } from './config';
import { reportFailures, takeUnseenFailures } from './failures';
import { judge, startTurn, type AlertEvent, type Turn } from './turn';

/** The longest that the agent is held up, in seconds. */
const timeout = 5;

export default defineRecipe({
  name: 'notify-stop',
  description: 'Tells you when the agent is done or needs you',
  failure: 'continue',
  personal: true,
  config,
  userOnly: ['channels'],
  hooks: [
    on('UserPromptSubmit', { timeout }, (event, context) => {
      remember(startTurn(event, recall(context), Date.now()), context);
      return takeUnseenFailures(context);
    }),
    on('Stop', { timeout }, async (event, context) => [
      ...takeUnseenFailures(context),
      ...(await notify(event, context)),
    ]),
    on('StopFailure', { timeout }, notify),
    on('Notification', { timeout }, notify),
  ],
});

async function notify(
  event: AlertEvent,
  context: HookContext<Config>,
): Promise<Answer<'message' | 'terminalSequence'>[]> {
  const verdict = judge(event, recall(context), Date.now(), context.config.minTurnSeconds);
  if (verdict.turn) remember(verdict.turn, context);
  if (!verdict.notify) return [];

  const { alertFor } = await import('./compose');
  const { deliver } = await import('./deliver');
  const { isInTerminal } = await import('./local/terminal');
  const { results, sequence } = await deliver(
    alertFor(event, verdict.seconds, context),
    context.config.channels,
    { ...context, platform: process.platform, hasTerminal: isInTerminal(context.env) },
  );
  const answers = reportFailures(results, event, context);
  return sequence ? [...answers, terminalSequence(sequence)] : answers;
}

function recall({ session }: HookContext<Config>): Turn | undefined {
  return session.slot<Turn>('turn').read();
}

/** On a full disk the turn's length is unknown, which is no reason to drop an alert. */
function remember(turn: Turn, { session, dryRun }: HookContext<Config>): void {
  if (!dryRun) attempt(() => session.slot<Turn>('turn').write(turn));
}
