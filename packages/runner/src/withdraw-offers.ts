import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ifAccessible, openSession, stateRoot, type Env } from '@hookbelt/system';
import { offerOf } from './handover';

/**
 * Stops projects' processes from running the user's recipes, in every conversation, until its next
 * prompt. A belt that has been removed gets no event at which it could say so itself.
 */
export function withdrawUserOffers(env: Env): void {
  const root = stateRoot(env);
  for (const conversation of ifAccessible(() => readdirSync(join(root, 'sessions'))) ?? [])
    ifAccessible(() =>
      offerOf('user', { shared: openSession(root, 'hookbelt', conversation) }).clear(),
    );
}
