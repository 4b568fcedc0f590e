import type { Spend } from '../limits';
import { UNKNOWN } from '../unknown';

const ESCAPES: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
};

/** In `echo -e` and `%b`, an octal code starts with a zero. In a format it need not. */
const TEXT_ESCAPE = /\\(x[\da-fA-F]{1,2}|0[0-7]{0,3}|.)/gs;
const FORMAT_PART = /\\(x[\da-fA-F]{1,2}|[0-7]{1,3}|.)|%[-+ #\d.*]*(?:\([^)]{0,99}\))?./gs;

function unescape(whole: string, code: string): string {
  if (!/^(x.|[0-7])/.test(code)) return /[cuUE]/.test(code) ? UNKNOWN : (ESCAPES[code] ?? whole);
  const byte = code.startsWith('x') ? parseInt(code.slice(1), 16) : parseInt(code, 8);
  return byte < 128 ? String.fromCharCode(byte) : UNKNOWN;
}

export function formatEcho(args: readonly string[]): string {
  const firstText = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = (firstText < 0 ? args : args.slice(0, firstText)).join('');
  const text = firstText < 0 ? '' : args.slice(firstText).join(' ');
  const hasEscapes = flags.lastIndexOf('e') > flags.lastIndexOf('E');
  return (
    (hasEscapes ? text.replace(TEXT_ESCAPE, unescape) : text) + (flags.includes('n') ? '' : '\n')
  );
}

/** Only plain `%s`, `%b` and `%d` are worked out. */
export function formatPrintf(args: readonly string[], spend: Spend): string {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args;
  let used = 0;
  const fill = (part: string, code: string | undefined): string => {
    if (code !== undefined) return /["'?]/.test(code) ? code : unescape(part, code);
    if (part === '%%') return '%';
    // Each `*` takes a value of its own, for a width.
    used += part.split('*').length;
    const value = values[used - 1] ?? '';
    if (part === '%s' || (part === '%d' && /^(0|-?[1-9]\d*)$/.test(value))) return value;
    return part === '%b' ? value.replace(TEXT_ESCAPE, unescape) : UNKNOWN;
  };

  let text = '';
  // The format is used again for as long as values are left.
  do {
    spend(format.length);
    text += format.replace(FORMAT_PART, fill);
  } while (used > 0 && used < values.length);
  return text;
}
