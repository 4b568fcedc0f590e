import { parse, type Word } from 'unbash';
import { COST, LIMITS, type Spend } from '../limits';
import { UNKNOWN } from '../unknown';

/** Expands `a{b,c}` and `{1..3}` into words that have no braces left. */
export function expandBraces(word: Word, spend: Spend): Word[] {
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
    spend(choices.length * COST.entry);
    const isTooMany = done.length + waiting.length + choices.length > LIMITS.sequence;
    for (const choice of isTooMany ? [UNKNOWN] : choices.reverse()) {
      spend((COST.word + next.text.length) * COST.parsedCharacter);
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
  if (length > LIMITS.sequence) return [UNKNOWN];

  const width = [first, last].some((bound) => /^-?0\d/.test(bound))
    ? Math.max(first.length, last.length)
    : 0;
  const pad = (value: number): string =>
    value < 0 ? `-${String(-value).padStart(width - 1, '0')}` : String(value).padStart(width, '0');
  return Array.from({ length }, (_, index) => start + index * step).map((value) =>
    isNumeric ? pad(value) : String.fromCharCode(value),
  );
}
