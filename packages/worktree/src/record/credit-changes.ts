import type { NeutralEvent } from '@hookbelt/agents';
import type { Difference } from '../snapshot/compare';
import { isUncommitted, type Snapshot } from '../snapshot/snapshot';
import type { Store } from '../store/store';
import { withAuthors, type Rewritten } from './authors';
import { editorOf } from './calls';
import { creditOwners, creditTurn, isPersons, withEarlierAuthors } from './credit';
import { isEditedByOther } from './editors';
import type { Context } from './hooks';
import type { Journal } from './read-journal';
import { noteRewrites } from './rewrites';
import { CERTAINTIES, certaintyOf, runOf, type Certainty, type Run } from './runs';
import type { RunningCall, WorkRecord } from './state';

/** What happened between the record's snapshot and one that was begun at `now`. */
interface Changes {
  before: Snapshot;
  after: Snapshot;
  now: number;
  differences: Difference[];
  /** The calls that had a snapshot before them. The others are in the journal. */
  watched: RunningCall[];
  journal: Journal;
  rewritten?: Rewritten;
}

/** The changed files that undoing a call leaves alone: `always`, or `unless forced`. */
export type Spared = Map<string, 'always' | 'unless forced'>;

/** Enters in the record who made each change. */
export function creditChanges(
  store: Store,
  record: WorkRecord,
  { before, after, now, differences, watched, journal, rewritten }: Changes,
  event: NeutralEvent,
  context: Context,
): Spared {
  const since = record.time;
  const onDisk = differences.filter(({ isIndexOnly }) => !isIndexOnly);
  const runs = onDisk.length > 0 ? watched.map((call) => runOf(call, event, now, context)) : [];

  function evidenceOn(path: string): { certainty?: Certainty; behind: Run[] } {
    const heldPersonsWork = isPersons(record, before, path);
    const isIgnored = (after.files[path] ?? before.files[path])?.kind === 'ignored';
    const possible =
      journal.calls.length > 0
        ? journal.callsBehind(path, since)
        : runs.filter(({ paths }) => paths?.includes(path) ?? true);
    const each = possible.map((run) =>
      certaintyOf(run, { path, since, now, heldPersonsWork, isIgnored }),
    );
    const certainty = CERTAINTIES.find((one) => each.includes(one));
    return { certainty, behind: possible.filter((_, at) => each[at] !== 'ruled out') };
  }
  const evidence = new Map(onDisk.map(({ path }) => [path, evidenceOn(path)]));

  const authored = withAuthors(
    onDisk,
    {
      before,
      after,
      calls: [...watched, ...journal.calls],
      endedIn: event.name === 'afterCalls' ? event.cwd : undefined,
      rewritten,
      isOtherConversations: (path) => isEditedByOther(store, path, editorOf(event), since),
      callsBehind: (path) => evidence.get(path)?.behind ?? [],
    },
    { env: context.env, deadline: context.deadline },
  );

  const spared: Spared = new Map();
  for (const difference of authored) {
    const { path, author } = difference;
    const { certainty, behind: [run] = [] } = evidence.get(path) ?? {};
    if (certainty === 'ruled out') spared.set(path, 'always');
    if (author !== 'edit' && author !== 'command') continue;
    if (certainty === 'unsure') {
      difference.author = 'unsure';
      // If the call did destroy work there, `undo` must bring it back.
      if (!isUncommitted(before.files[path]))
        spared.set(path, run?.askedAt === undefined ? 'always' : 'unless forced');
    } else if (certainty === 'unconfirmed' && run?.id !== undefined) {
      const isFirst = !(path in record.turn.changes);
      const first = { calls: [], subagent: run.subagent, snapshot: record.snapshot, isFirst };
      ((record.unconfirmed ??= {})[path] ??= first).calls.push(run.id);
    }
  }

  const credited = withEarlierAuthors(record, authored);
  creditTurn(record, { before, after, differences: credited });
  creditOwners(record, { before, after, differences: credited });
  noteRewrites(store, credited, editorOf(event));
  return spared;
}
