// The client starts the project's process and the user's at once. So that phases keep their order
// across the two, the project's runs the user's recipes too where order matters, and the user's
// steps aside. Guards are never handed over, and the user's process never loads a project's code.
import { ifAccessible, type Slot } from '@hookbelt/system';
import type { Belt, Listing } from './belt';
import type { Exchange } from './exchange';

const PERSONAL_SCOPES = ['user', 'plugin'] as const;

/** The recipes that a scope lets the project's process run. The project's own is empty, and shows that it is there. */
export const offerOf = (
  scope: Belt['scope'],
  { shared }: Pick<Exchange, 'shared'>,
): Slot<Listing[]> => shared.slot(`offer-${scope}`);

/** The recipes that the person's other scopes run in this conversation, less their guards. */
export const offeredByOthers = (belt: Belt, exchange: Exchange): Listing[] =>
  PERSONAL_SCOPES.flatMap((scope) =>
    scope === belt.scope ? [] : (offerOf(scope, exchange).read() ?? []),
  );

/** The recipes that this process runs for an event. */
export function shareOf(belt: Belt, ownBundle: string, exchange: Exchange): Listing[] {
  const { neutral, dryRun } = exchange;
  if (dryRun || !neutral) return belt.recipes;

  if (neutral.name === 'start' || neutral.name === 'prompt') {
    const offer = belt.recipes
      .filter(({ guard }) => !guard && belt.scope !== 'project')
      .map((listing) => ({ bundle: ownBundle, ...listing }));
    // With no state folder nothing is handed over, and each process runs its own.
    ifAccessible(() => offerOf(belt.scope, exchange).write(offer));
  }
  // A plugin may be switched off before the conversation is resumed.
  if (neutral.name === 'end' && belt.scope === 'plugin')
    ifAccessible(() => offerOf(belt.scope, exchange).clear());
  const needsOrder =
    neutral.name === 'stop' || (neutral.name === 'afterCalls' && neutral.endsBatch);
  if (!needsOrder) return belt.recipes;

  if (belt.scope === 'project') {
    const all = [...belt.recipes, ...offeredByOthers(belt, exchange)];
    return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
  }
  const isTakenOver =
    offerOf('project', exchange).read() &&
    exchange.agent.isWired(exchange.projectDir(), exchange.clientEvent);
  const offered = (isTakenOver ? offerOf(belt.scope, exchange).read() : undefined) ?? [];
  return belt.recipes.filter(({ name }) => !offered.some((listing) => listing.name === name));
}
