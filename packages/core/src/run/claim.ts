import { closeSync, fstatSync, readSync, writeSync } from 'node:fs';
import type { Session } from '../state/session';
import { openStateFile } from '../state/store';
import { attempt, shortHash } from '../values';

const CLAIM_SECONDS = 30;
const TAIL_BYTES = 16_384;

/**
 * Whether this copy of a recipe should handle an event. A recipe installed in two scopes gets each
 * event twice, so each copy appends a claim and the earliest wins. A copy wins its own earlier
 * claims too, so an event that really repeats is handled again.
 */
export function claimEvent(session: Session, eventKey: string, hookFile: string): boolean {
  const [key, claimant, now] = [shortHash(eventKey), shortHash(hookFile), Date.now()];
  const winner = attempt(() => {
    const claims = appendAndReadTail(
      session.path('hookbelt-claims'),
      `\n${key} ${claimant} ${now}`,
    );
    return claims
      .split(`\n${key} `)
      .slice(1)
      .map((claim) => claim.split(/[ \n]/, 2))
      .find(([, time]) => now - Number(time) < CLAIM_SECONDS * 1000)?.[0];
  });
  // With no way to tell, twice is better than never.
  return (winner ?? claimant) === claimant;
}

function appendAndReadTail(path: string, line: string): string {
  const file = openStateFile(path, 'a+');
  try {
    writeSync(file, line);
    const tail = Buffer.allocUnsafe(TAIL_BYTES);
    const start = Math.max(0, fstatSync(file).size - TAIL_BYTES);
    return tail.toString('latin1', 0, readSync(file, tail, 0, TAIL_BYTES, start));
  } finally {
    closeSync(file);
  }
}
