import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { attempt, isRecord } from '@hookbelt/core';

const TAIL_BYTES = 4 * 2 ** 20;

/** Whether the client's transcript shows that a call ran well. It may lag, so false proves nothing. */
export function ranWell(transcriptPath: string, toolUseId: string): boolean {
  return (attempt(() => readTail(transcriptPath)) ?? '')
    .split('\n')
    .filter((line) => line.includes(toolUseId))
    .flatMap(blocksOf)
    .some((block) => isRecord(block) && block.tool_use_id === toolUseId && !block.is_error);
}

function blocksOf(line: string): unknown {
  return attempt(() => (JSON.parse(line) as { message: { content: unknown } }).message.content);
}

function readTail(path: string): string {
  const file = openSync(path, 'r');
  try {
    const tail = Buffer.allocUnsafe(TAIL_BYTES);
    const start = Math.max(0, fstatSync(file).size - TAIL_BYTES);
    return tail.toString('utf8', 0, readSync(file, tail, 0, TAIL_BYTES, start));
  } finally {
    closeSync(file);
  }
}
