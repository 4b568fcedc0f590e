// Taking a recipe out also removes the lists that it leaves empty, and then an empty file. Where
// the person had written such an empty thing themselves, a receipt remembers it.
import { join } from 'node:path';
import { fileNameFor } from '../state/store';
import { attempt, isRecord } from '../values';
import type { Draft } from './draft';
import type { Target } from './target';

const VERSION = 1;

/** `bare` is the text that taking the new entries out again would leave. */
export function keepReceipt(
  draft: Draft,
  target: Target,
  original: string | undefined,
  bare: string,
): void {
  if (original === orNoFile(bare)) return;
  const receipt =
    original === undefined ? undefined : JSON.stringify({ version: VERSION, original, bare });
  draft.write(receiptFile(target), receipt, 'state');
}

/** What the settings file should hold, given its text without a recipe's entries. */
export function redeemReceipt(draft: Draft, target: Target, bare: string): string | undefined {
  const receipt = attempt((): unknown => JSON.parse(draft.read(receiptFile(target)) ?? ''));
  if (!isRecord(receipt) || receipt.version !== VERSION || receipt.bare !== bare)
    return orNoFile(bare);
  draft.write(receiptFile(target), undefined, 'state');
  return typeof receipt.original === 'string' ? receipt.original : bare;
}

const orNoFile = (bare: string): string | undefined => (bare === '{}\n' ? undefined : bare);

const receiptFile = ({ stateRoot, settingsFile }: Target): string =>
  join(stateRoot, 'receipts', `${fileNameFor(settingsFile)}.json`);
