import type { Command, Stream } from './types';

/**
 * Stands for text that cannot be known. As a character, it stays in place when a value is joined
 * to others or parsed again by an inner shell.
 */
export const UNKNOWN = '\uFFFC';

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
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

export function joinStreams(parts: readonly Stream[]): Stream {
  return stream(() => parts.map((part) => part.text()).join(''), sourcesOf(parts));
}

/** The commands behind some words or streams, each once. */
export function sourcesOf(
  parts: readonly ({ from?: readonly Command[] } | undefined)[],
): Command[] {
  return [...new Set([...new Set(parts.map((part) => part?.from ?? []))].flat())];
}
