import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../repository';

/** The file that each unfinished operation leaves in the git folder. The first found counts. */
const MARKERS = [
  ['rebase-merge', 'rebase'],
  ['rebase-apply/applying', 'git am'],
  ['rebase-apply', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert'],
  ['BISECT_LOG', 'bisect'],
] as const;

export type Operation = (typeof MARKERS)[number][1];

export function operationIn({ gitDir }: Repository): Operation | undefined {
  return MARKERS.find(([marker]) => existsSync(join(gitDir, marker)))?.[1];
}
