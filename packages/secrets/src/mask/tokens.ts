import { matchAt, matchSpans, mentions, type Span } from './spans';
import { TOKEN_FORMATS } from './token-formats';

// A token starts a word, though an escape such as `\n` or `%3D` may come right before it.
const WORD_START = /(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2})/y;

/** Tokens that their vendor's prefix gives away. */
export function* findTokens(text: string): Generator<Span> {
  for (const [prefixes, rest] of TOKEN_FORMATS.filter((format) => mentions(text, format[0]))) {
    for (const prefix of prefixes) {
      let at = text.indexOf(prefix);
      while (at !== -1) {
        const from = at + prefix.length;
        const startsWord = matchAt(WORD_START, text, at) !== undefined;
        const end = from + (startsWord ? (matchAt(rest, text, from)?.length ?? 0) : 0);
        if (end > from) yield [at, end];
        at = text.indexOf(prefix, end);
      }
    }
  }
  // Telegram's and Discord's bot tokens start with the bot's id instead.
  if (text.includes(':AA')) yield* matchSpans(text, /\d{6,12}:AA[\w-]{30}[\w-]*/g);
  if (text.includes('.G'))
    yield* matchSpans(text, /\b[MNO][\w-]{23,27}\.G[\w-]{5}\.[\w-]{27}[\w-]*/g);
}
