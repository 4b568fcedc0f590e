// Other agents' events take snapshots while a call is open, so what it did is gathered as they come.
import type { Difference } from '../snapshot/compare';
import type { Certainty } from './runs';
import type { RunningCall } from './state';

/** A call and how sure it is that it made one change. */
export interface Suspect {
  call: RunningCall;
  certainty: Certainty;
}

interface Circumstances {
  wasUncommitted: boolean;
  /** Whether a formatter, an undo or another conversation's edit left the file as it is. */
  isRewritten: boolean;
  /** Whether someone else edited it before its last change. */
  holdsOthersEdit: boolean;
}

/** Enters a change under each call that may have made it. A doubtful one is never left out. */
export function noteEffect(
  { path, after }: Difference,
  suspects: readonly Suspect[],
  { wasUncommitted, isRewritten, holdsOthersEdit }: Circumstances,
): void {
  const isLikely = ({ certainty }: Suspect): boolean =>
    certainty === 'sure' || certainty === 'unconfirmed';
  // Only a call whose start was heard of has a point that could take the change.
  const likely = suspects.filter((one) => isLikely(one) && one.call.startedAt !== undefined);
  const isCertain = likely.some(({ certainty }) => certainty === 'sure');
  const isEdit = isRewritten || (after !== null && likely.some(({ call }) => call.paths));

  for (const suspect of suspects) {
    const { call, certainty } = suspect;
    const effects = (call.effects ??= {});
    const isOthers = (isCertain && !isLikely(suspect)) || (isEdit && !call.paths);
    if (certainty === 'ruled out' || isOthers) {
      effects[path] ??= null;
      continue;
    }
    // If the call did destroy work there, `undo` must bring it back.
    const isTakenBack = isLikely(suspect) || (certainty === 'unsure' && wasUncommitted);
    effects[path] = isTakenBack && (call.paths ?? !holdsOthersEdit) ? { after } : {};
  }
}
