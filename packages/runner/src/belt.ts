import type { AgentName, Answer, HookResponse } from '@hookbelt/agents';
import { attempt, shortHash } from '@hookbelt/system';
import type { Loading } from './boot/boot';
import { claimEvent } from './claim';
import { openExchange, type Exchange, type Invocation } from './exchange';
import { offeredByOthers, shareOf } from './handover';
import type { Recipe } from './recipe';
import { respond } from './respond';
import { memberOf, stepsOf, type Member } from './steps';
import type { Watchdog } from './watchdog';

/** The recipes that one settings entry stands for. It is plain data. */
export interface Belt {
  agent: AgentName;
  scope: 'project' | 'user' | 'plugin';
  recipes: Listing[];
  /** What a person types to run Hookbelt's commands. */
  command: string;
  /** The folder of the person's own copy of a project's belt. */
  personal?: string;
}

/** One installed recipe. With neither `bundle` nor `module`, the running bundle holds it. */
export interface Listing {
  name: string;
  guard?: boolean;
  /** The events that its hooks name. Others then pass without loading it. */
  events?: string[];
  /** The absolute path of another of Hookbelt's own bundles: its `belt/index.cjs`. */
  bundle?: string;
  /** The absolute path of anyone else's ES module, which runs in a thread of its own. */
  module?: string;
  /** Why the launcher could not reach its code. */
  problem?: string;
}

/** The code that is running. */
export interface Bundle {
  /** Its `belt/index.cjs`. */
  file: string;
  recipes: readonly Recipe[];
  require(file: string): unknown;
  loading?: Loading;
}

interface Delivery extends Pick<Invocation, 'stdin' | 'env' | 'isResident'> {
  /** Tells apart two settings entries that start the same belt. */
  entry?: string;
}

export function answerBelt(
  bundle: Bundle,
  belt: Belt,
  delivery: Delivery,
  watchdog?: Watchdog,
): Promise<HookResponse> {
  const toMember = (listing: Listing): Member => listedMember(listing, bundle);
  const select = (exchange: Exchange): Member[] => {
    if (isRepeat(belt, exchange)) return [];
    const event = exchange.neutral?.name;
    // For the files that threads and other scopes' processes load. Each reports its own failure.
    if (event === 'start' || event === 'prompt') attempt(() => bundle.loading?.verifyAll?.());
    return listingsFor(bundle, belt, exchange).map(toMember).concat(housekeeping(belt, exchange));
  };
  return respond(belt.recipes.map(toMember), invocationOf(bundle, belt, delivery), {
    watchdog,
    loading: bundle.loading,
    select,
  });
}

/** Whether an event would reach no recipe but those that keep records, for this scope alone. It runs none. */
export async function isOnlyLogged(
  bundle: Bundle,
  belt: Belt,
  delivery: Delivery,
): Promise<boolean> {
  const exchange = await openExchange(invocationOf(bundle, belt, delivery));
  const listings = listingsFor(bundle, belt, exchange);
  // Only starting its thread would tell what anyone else's recipe wants.
  if (listings.some(({ module }) => module !== undefined)) return false;
  // Another scope's process may log the next call, and would not wait for this one.
  const offered = offeredByOthers(belt, exchange).map(({ name }) => name);
  const verdicts = listings.map(async (listing) => {
    const steps = await listedMember(listing, bundle).steps(exchange);
    return steps.every(({ keepsRecords }) => keepsRecords && !offered.includes(listing.name));
  });
  return (await Promise.all(verdicts)).every(Boolean);
}

function invocationOf(
  { file }: Bundle,
  { agent, scope, command }: Belt,
  { stdin, env, entry = '', isResident }: Delivery,
): Invocation {
  const origin = `${scope} ${file} ${entry}`;
  return { agent, stdin, env, command, origin, isHandWired: false, isResident };
}

/** This process's share of the recipes, less those that are known not to want the event. */
const listingsFor = ({ file }: Bundle, belt: Belt, exchange: Exchange): Listing[] =>
  shareOf(belt, file, exchange).filter(
    ({ events }) => events?.some((name) => exchange.names.includes(name)) ?? true,
  );

/** Whether another entry has already brought this event to the same recipes. */
function isRepeat(
  { scope, recipes }: Belt,
  { mayArriveTwice, dryRun, shared, key }: Exchange,
): boolean {
  if (!mayArriveTwice || dryRun) return false;
  const belt = [scope, ...recipes.map(({ name }) => name)].join();
  return !claimEvent(shared, {
    keys: [shortHash(belt + key)],
    claimant: shortHash(String(Math.random())),
  });
}

/** The runner's own work for a guarded project, between turns. */
function housekeeping(belt: Belt, exchange: Exchange): Member[] {
  const event = exchange.neutral?.name;
  const isDue = event === 'start' || (event === 'prompt' && belt.personal !== undefined);
  if (!isDue || exchange.dryRun || belt.scope !== 'project') return [];
  if (exchange.agent.name !== 'claude' || !belt.recipes.some(({ guard }) => guard)) return [];
  const run = async (): Promise<Answer[]> => {
    const { tendPersonalCopy } = await import('./personal-copy');
    // A disk that cannot be written is for the recipes to report.
    return attempt(() => tendPersonalCopy(belt, exchange)) ?? [];
  };
  return [
    { name: 'hookbelt', isGuard: false, steps: () => [{ phase: 'report', timeout: 5, run }] },
  ];
}

function listedMember(listing: Listing, bundle: Bundle): Member {
  const { name, guard = false, module, problem, bundle: file = bundle.file } = listing;
  const own = bundle.recipes.find((recipe) => recipe.name === name);
  if (own && !problem && module === undefined && file === bundle.file) return memberOf(own);

  const member: Member = {
    name,
    isGuard: guard,
    async steps(exchange) {
      if (problem) throw new Error(problem);
      if (module !== undefined) {
        const { startIsolated } = await import('./isolate/host');
        return startIsolated(member, {
          module,
          bundle: bundle.file,
          invocation: exchange.invocation,
        });
      }
      const { recipes } = bundle.require(file) as Pick<Bundle, 'recipes'>;
      const recipe = recipes.find((candidate) => candidate.name === name);
      if (!recipe) throw new Error(`${file} does not hold it`);
      return stepsOf(recipe, exchange);
    },
  };
  return member;
}
