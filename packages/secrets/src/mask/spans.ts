/** What stands in for a secret. It has one length, so it tells nothing about the secret's. */
export const MASK = '[REDACTED]';

/** A stretch of text, from `start` up to but not including `end`. */
export type Span = readonly [start: number, end: number];

/** Whether any hint occurs: far cheaper than compiling the pattern that the hints stand guard for. */
export function mentions(text: string, hints: readonly string[]): boolean {
  return hints.some((hint) => text.includes(hint));
}

/** What a sticky pattern matches at exactly `index`. */
export function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

/** Where a global pattern next matches, or the end of the text. */
export function nextIndex(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

export function* occurrences(text: string, part: string): Generator<Span> {
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + part.length)) {
    yield [at, at + part.length];
  }
}

export function* matchSpans(text: string, pattern: RegExp): Generator<Span> {
  for (const match of text.matchAll(pattern)) yield [match.index, match.index + match[0].length];
}

/** Replaces the spans. Those that overlap or touch each other, or an earlier mask, become one mask. */
export function replaceSpans(text: string, spans: readonly Span[]): string {
  if (spans.length === 0) return text;
  let result = '';
  let done = -1;
  for (const [start, end] of [...spans, ...occurrences(text, MASK)].sort((a, b) => a[0] - b[0])) {
    if (start >= end) continue;
    if (start > done) result += text.slice(Math.max(done, 0), start) + MASK;
    done = Math.max(done, end);
  }
  return result + text.slice(Math.max(done, 0));
}
