// What the person's pauses do to one event.
import { message, note } from '@hookbelt/agents';
import { realPath } from '@hookbelt/system';
import { isNews, type Exchange } from './exchange';
import { appliesIn, describePause, readPauses, type Pause } from './pauses';
import type { GivenAnswer } from './recipe';
import type { Member, Step } from './steps';

/** The client shows no message from these. */
const UNSEEN_EVENTS: unknown[] = ['attention', 'failure', 'interrupt', 'end'];

const keyOf = ({ recipe = '', until }: Pause): string => `pause ${recipe} ${until}`;

/** With no pause anywhere, this costs one look for a file. */
export function pausesFor({ invocation, stateRoot, projectDir }: Exchange): Pause[] {
  return readPauses(invocation.env, stateRoot).filter((pause) =>
    appliesIn(pause, realPath(projectDir())),
  );
}

export const isPaused = (name: string, pauses: readonly Pause[]): boolean =>
  pauses.some(({ recipe = name }) => recipe === name);

/** Tells the person at each start of a conversation, or else at its first event after the pause. */
export function pauseMessages(pauses: readonly Pause[], exchange: Exchange): GivenAnswer[] {
  const { neutral, invocation } = exchange;
  if (UNSEEN_EVENTS.includes(neutral?.name)) return [];
  const isDue = (pause: Pause): boolean =>
    isNews(exchange, keyOf(pause)) ||
    (neutral?.name === 'start' &&
      neutral.source !== 'startup' &&
      isNews(exchange, keyOf(pause) + neutral.source));
  return pauses.filter(isDue).map((pause) => {
    const resume = [invocation.command, 'resume', pause.recipe].filter(Boolean).join(' ');
    return { ...message(`${describePause(pause)}. \`${resume}\` ends that.`), recipe: 'hookbelt' };
  });
}

/** A note for each pause that this recipe's report phase has not heard of in this conversation. */
export function pauseNotes(
  pauses: readonly Pause[],
  { name }: Member,
  { phase }: Step,
  exchange: Exchange,
): GivenAnswer[] {
  if (phase !== 'report') return [];
  return pauses
    .filter((pause) => isNews(exchange, `${keyOf(pause)} noted by ${name}`))
    .map(({ recipe = '*', until }) => ({
      ...note({ type: 'pause', recipes: [recipe], until }),
      recipe: 'hookbelt',
    }));
}
