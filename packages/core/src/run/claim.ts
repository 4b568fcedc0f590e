import { readFileSync } from 'node:fs';
import type { Session } from '../state/session';
import { appendState } from '../state/store';
import { attempt, shortHash } from '../values';

const CLAIM_SECONDS = 30;
/** Claims are spread over this many files, which keeps each quick to read in a long conversation. */
const FILES = 16;

/**
 * Whether this copy of a recipe should handle an event. A recipe installed in two scopes gets each
 * event twice, so each copy appends a claim and the earliest wins. A copy wins its own earlier
 * claims too, so an event that really repeats is handled again.
 */
export function claimEvent(session: Session, eventKey: string, hookFile: string): boolean {
  const [key, claimant, now] = [shortHash(eventKey), shortHash(hookFile), Date.now()];
  const winner = attempt(() => {
    const path = session.path(`hookbelt-claims-${parseInt(key, 36) % FILES}`);
    appendState(path, `\n${key} ${claimant} ${now}`);
    return readFileSync(path, 'utf8')
      .split(`\n${key} `)
      .slice(1)
      .map((claim) => claim.split(' ', 2))
      .find(([, time = '']) => now - parseInt(time) < CLAIM_SECONDS * 1000)?.[0];
  });
  // With no way to tell, twice is better than never.
  return (winner ?? claimant) === claimant;
}
