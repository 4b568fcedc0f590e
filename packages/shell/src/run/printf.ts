import { UNKNOWN } from '../unknown';

const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

function unescape(text: string): string {
  return text.replace(
    /\\(x[\da-f]{1,2}|0[0-7]{0,3}|[1-7][0-7]{0,2}|.)/gis,
    (whole, code: string) => {
      if (/^x./.test(code)) return String.fromCharCode(parseInt(code.slice(1), 16));
      return /^[0-7]/.test(code)
        ? String.fromCharCode(parseInt(code, 8))
        : (ESCAPES[code] ?? whole);
    },
  );
}

export function formatEcho(args: readonly string[]): string {
  const firstText = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = (firstText < 0 ? args : args.slice(0, firstText)).join('');
  const text = firstText < 0 ? '' : args.slice(firstText).join(' ');
  return (flags.includes('e') ? unescape(text) : text) + (flags.includes('n') ? '' : '\n');
}

/** Only plain `%s`, `%b` and `%d` are worked out. */
export function formatPrintf(args: readonly string[]): string {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args;
  let used = 0;
  const fill = (conversion: string): string => {
    if (conversion === '%%') return '%';
    const value = values[used++] ?? '';
    if (conversion === '%s' || (conversion === '%d' && /^[1-9]\d*$/.test(value))) return value;
    return conversion === '%b' ? unescape(value) : UNKNOWN;
  };

  let text = '';
  // The format is used again for as long as values are left.
  do text += unescape(format).replace(/%[-+ #\d.*]*[a-z%]/gi, fill);
  while (used > 0 && used < values.length);
  return text;
}
