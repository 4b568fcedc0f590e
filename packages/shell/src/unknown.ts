import { COST, LIMITS, type Spend } from './limits';
import type { Command, Stream } from './types';

/**
 * Stands for text that cannot be known. As a character, it stays in place when a value is joined
 * to others or parsed again by an inner shell.
 */
export const UNKNOWN = '\uFFFC';

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}

export function mayBeEmpty(text: string): boolean {
  return !/[^\uFFFC]/.test(text);
}

/** Text for people, with "…" for each unknown part. */
export function display(text: string): string {
  return text.replaceAll(UNKNOWN, '…');
}

/** A stream whose text is worked out at most once. Undefined text is unknown. */
export function stream(produce: () => string | undefined, from: readonly Command[] = []): Stream {
  let text: string | undefined;
  return { text: () => (text ??= produce() ?? UNKNOWN), from };
}

/** Streams one after another. Text that grows past all reason, or is joined too often, is unknown. */
export function joinStreams(parts: readonly Stream[]): Stream {
  const join = (): string | undefined => {
    let text = '';
    for (const part of parts) {
      text += part.text();
      if (text.length > LIMITS.streamLength) return undefined;
    }
    return text;
  };
  return derive(join, parts);
}

/** One stream or the other: known only if they agree. */
export function eitherOf(one: Stream, other: Stream): Stream {
  return derive(() => (one.text() === other.text() ? one.text() : undefined), [one, other]);
}

/** How many streams each one is built upon, since reading it takes as much of the stack. */
const depths = new WeakMap<Stream['text'], number>();

function derive(produce: () => string | undefined, parts: readonly Stream[]): Stream {
  const depth = parts.reduce((most, { text }) => Math.max(most, depths.get(text) ?? 0), 0) + 1;
  const derived = stream(depth > LIMITS.streamDepth ? () => undefined : produce, sourcesOf(parts));
  depths.set(derived.text, depth);
  return derived;
}

/** The lines of a text, empty ones too. A final delimiter starts no further line. */
export function splitLines(text: string, delimiter: string, spend: Spend): string[] {
  const lines = text.split(delimiter, (LIMITS.work / COST.word) * 2);
  spend(lines.length * COST.word);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** The commands behind some words or streams, each once. */
export function sourcesOf(
  parts: readonly ({ from?: readonly Command[] } | undefined)[],
): readonly Command[] {
  const lists = new Set<readonly Command[]>();
  for (const part of parts) if (part?.from?.length) lists.add(part.from);
  const [first = []] = lists;
  return lists.size > 1 ? [...new Set([...lists].flat())] : first;
}
