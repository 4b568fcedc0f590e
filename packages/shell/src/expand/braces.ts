import { parse, type Word } from 'unbash';
import { UNKNOWN } from '../unknown';

const WORD_LIMIT = 1000;

/** Expands `a{b,c}` and `{1..3}` into words that have no braces left. */
export function expandBraces(word: Word): Word[] {
  const done: Word[] = [];
  const waiting = [word];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const parts = next.parts ?? [];
    const index = parts.findIndex(({ type, text }) => type === 'BraceExpansion' && choicesOf(text));
    if (index < 0) {
      done.push(next);
      continue;
    }
    const textOf = (from: number, to?: number): string =>
      parts
        .slice(from, to)
        .map(({ text }) => text)
        .join('');
    const choices = choicesOf(textOf(index, index + 1)) ?? [];
    const isTooMany = done.length + waiting.length + choices.length > WORD_LIMIT;
    for (const choice of isTooMany ? [UNKNOWN] : choices.reverse()) {
      waiting.push(...parseWord(textOf(0, index) + choice + textOf(index + 1)));
    }
  }
  return done;
}

function parseWord(text: string): Word[] {
  // An empty pair of quotes keeps a leading `#` from starting a comment.
  const command = parse(`: ${text.startsWith('#') ? "''" : ''}${text}`).commands[0]?.command;
  return command?.type === 'Command' ? command.args.filter((arg) => arg.type === 'Word') : [];
}

function choicesOf(braces: string): string[] | undefined {
  const inner = braces.slice(1, -1);
  const choices = [''];
  let depth = 0;
  for (const [token] of inner.matchAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|./gs)) {
    if (token === '{' || token === '(') depth++;
    if (token === '}' || token === ')') depth--;
    if (token === ',' && depth === 0) choices.push('');
    else choices.push(`${choices.pop() ?? ''}${token}`);
  }
  return choices.length > 1 ? choices : sequenceOf(inner);
}

function sequenceOf(range: string): string[] | undefined {
  const [, first, last, stepText] =
    /^(-?\d+|[a-z])\.\.(-?\d+|[a-z])(?:\.\.(-?\d+))?$/i.exec(range) ?? [];
  if (!first || !last || /\d/.test(first) !== /\d/.test(last)) return undefined;

  const isNumeric = /\d/.test(first);
  const [start, end] = isNumeric
    ? [Number(first), Number(last)]
    : [first.charCodeAt(0), last.charCodeAt(0)];
  const step = (Math.abs(Number(stepText)) || 1) * (end < start ? -1 : 1);
  const length = Math.floor((end - start) / step) + 1;
  if (length > WORD_LIMIT) return [UNKNOWN];

  const width = [first, last].some((bound) => /^0\d/.test(bound))
    ? Math.max(first.length, last.length)
    : 0;
  return Array.from({ length }, (_, index) => start + index * step).map((value) =>
    isNumeric ? String(value).padStart(width, '0') : String.fromCharCode(value),
  );
}
