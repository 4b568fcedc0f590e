import { NAME_HINTS, secrecyOf, type Secrecy } from './names';
import { isReference, isSecretValue, looksRandom } from './plausible';
import { matchAt, mentions, nextIndex, type Span } from './spans';
import { endOfLine, readValue } from './values';

// After a name: its closing quote or bracket, perhaps a type, then `=`, `:`, `:=`, `?=` or `=>`.
const OPERATOR =
  /(?:\\{0,15}["'])?\]?[ \t]{0,40}(?::[ ]?&?[A-Za-z]{3,10} = |=>|[:?+]=|=(?![=~] |==)|:(?!:|\/\/))[ \t]*/y;
// `setenv("TOKEN", "…")`, `['--token', '…']` and the name-value pairs of Kubernetes, ECS and XML.
const SECOND_ARGUMENT = /\\{0,15}["'], ?(?=\\{0,15}["'])/y;
const VALUE_FIELD = /\\?["']?,?\s{0,80}\\?["']?(?:Parameter)?[Vv]alue\\?["']? ?[:=] ?/y;
const CODE =
  /^(?:(?:await|new|function|lambda|async)$|[A-Za-z_][A-Za-z_.]*[([]|(?:process\.env|os|env|this|self|req|request|config|settings|options|args|var|local|data|secrets)\.[\w.]+$|[{[(]$|[{[]["'])/;
const AUTH_SCHEME = /(?:Bearer|Basic|Token|Bot|ApiKey|Api-Key|Key|Negotiate|NTLM|SSWS|Splunk) +/iy;

/** Values under secret-like names: variables, fields, headers, query parameters and long flags. */
export function* findAssignments(text: string, lower: string): Generator<Span> {
  if (!mentions(lower, NAME_HINTS)) return;
  const names = /[\w.-]+/g;
  for (let match = names.exec(text); match; match = names.exec(text)) {
    // In escaped text, the `n` of `\n` is no part of the name.
    const start = match.index + (matchAt(/(?<=\\)[nrt](?!oken)/y, text, match.index) ? 1 : 0);
    const name = text.slice(start, names.lastIndex);
    const secrecy = secrecyOf(name);
    if (secrecy === 'plain') continue;
    const before = text.slice(Math.max(0, start - 80), start);
    const found = valueAfter(text, names.lastIndex, { name, before, secrecy });
    if (!found) continue;
    const masked = isSecretValue(text.slice(...found), secrecy);
    if (masked) yield found;
    // Reading a long value only once keeps the time linear; a short one may hold further names.
    if (masked || found[1] - found[0] > 200) {
      names.lastIndex = masked ? found[1] : Math.max(names.lastIndex, found[1]);
    }
  }
}

interface Named {
  name: string;
  /** The text just before the name. */
  before: string;
  secrecy: Secrecy;
}

function valueAfter(text: string, at: number, named: Named): Span | undefined {
  const { name, before } = named;
  const operator = matchAt(OPERATOR, text, at);
  if (operator !== undefined) return assignedValue(text, at + operator.length, operator, named);
  if (text[at] === '>' && before.endsWith('<')) {
    const content = matchAt(/[^<\n]{1,4000}(?=<\/)/y, text, at + 1);
    return content === undefined ? undefined : [at + 1, at + 1 + content.length];
  }
  const gap = gapBeforeValue(text, at, name, before);
  return gap === undefined ? undefined : readValue(text, at + gap.length);
}

/** What parts a name from its value where no operator does. */
function gapBeforeValue(
  text: string,
  at: number,
  name: string,
  before: string,
): string | undefined {
  const isFlag = name.startsWith('-');
  const field = matchAt(VALUE_FIELD, text, at);
  if (field !== undefined) return field;
  if (isFlag ? /["']$/.test(before) : /(?:[Ss]et|put|add|define)\w*\(["']$/.test(before)) {
    const comma = matchAt(SECOND_ARGUMENT, text, at);
    return comma !== undefined && !text.startsWith('-', at + comma.length + 1) ? comma : undefined;
  }
  const isSetting =
    /(?:\b(?:config|configure) set(?: --?[\w-]+)*|\bgit config(?: --[\w-]+)*|\bsetx?(?: -\w+)*|\bsetenv|\bENV) (?:\S*[:/])?$/.test(
      before,
    );
  if (!isFlag && !isSetting) return undefined;
  // BuildKit's --secret names a secret, and a `-` starts the next flag.
  return matchAt(/[ \t]+(?:\\\r?\n[ \t]*)?(?![-\s|&;<>]|id=)/y, text, at);
}

function assignedValue(text: string, at: number, operator: string, named: Named): Span | undefined {
  const { name, before, secrecy } = named;
  const isColon = operator.trimEnd().endsWith(':');
  const isSpaced = operator.endsWith(' ');
  // `TOKEN= command` sets nothing.
  if (operator.trim() === '=' && operator.startsWith('=') && isSpaced && !/[a-z]/.test(name))
    return;
  // `${TOKEN:-default}` has a value, but `${TOKEN:?message}` has none.
  if (isColon && before.endsWith('${')) {
    const fallback = matchAt(/-[^}\n]{1,200}/y, text, at);
    return fallback === undefined ? undefined : [at + 1, at + fallback.length];
  }
  // Image tags, ARNs, npm scripts and grep's `file:line` are written like `auth-token:latest`.
  if (operator === ':' && (/[/:]$/.test(before) || !/["']$/.test(before))) {
    if (matchAt(/["']/y, text, at) === undefined) return undefined;
  }
  if (isColon && /\.[a-z]{1,4}$/.test(name) && !/\.(?:key|pass|pwd|auth)$/.test(name)) return;

  if (/authorization$|cookie$/i.test(name)) return headerValue(text, at);
  const block = secrecy === 'secret' ? matchAt(/[|>][+-]?\r?\n/y, text, at) : undefined;
  if (block !== undefined) return indentedBlock(text, at + block.length);
  const list =
    secrecy === 'secret' ? matchAt(/\[\s{0,40}["'][^[\]]{0,4000}\]/y, text, at) : undefined;
  if (list !== undefined) return [at + 1, at + list.length - 1];

  const prefix = matchAt(/[br@](?=["'])/y, text, at) ?? matchAt(AUTH_SCHEME, text, at) ?? '';
  const value = readValue(text, at + prefix.length);
  if (value[0] > at) return value;
  const word = text.slice(value[0], Math.min(value[1], at + 200));
  const isLoose = isColon || isSpaced;
  if (CODE.test(word) && (isLoose || /[(,] ?$/.test(before) || /^[{[]/.test(word))) return;
  if (secrecy !== 'secret' || !isSecretValue(word, secrecy)) return value;
  if (before.endsWith(';')) return untilSemicolon(text, value);
  if (!isLoose) return value;
  // YAML and INI values run to the end of the line, spaces included.
  if (/(?:^|\n|\\n)[ \t]*(?:- )?$/.test(before))
    return [at, Math.max(value[1], endOfLine(text, at))];
  // Elsewhere a plain word with more behind it is prose: "fix token: handle expiry".
  const isProse = /^[A-Za-z]+$/.test(word) && matchAt(/ [A-Za-z]/y, text, value[1]) !== undefined;
  return isProse && !looksRandom(word) ? undefined : value;
}

/** A connection string's value may hold spaces, or anything at all within braces. */
function untilSemicolon(text: string, [start, end]: Span): Span {
  const value = matchAt(/\{[^}\n]{1,200}\}|[^;"'\n]{1,200}(?=[;"'])/y, text, start) ?? '';
  return [start, Math.max(end, start + value.length)];
}

/** All of an Authorization or Cookie header, but for a well-known scheme. */
function headerValue(text: string, at: number): Span | undefined {
  const isQuoted = matchAt(/\\{0,15}["']/y, text, at) !== undefined;
  const [from, to] = isQuoted ? readValue(text, at) : [at, undefined];
  const scheme = matchAt(AUTH_SCHEME, text, from);
  const start = from + (scheme?.length ?? 0);
  if (to !== undefined) return [Math.min(start, to), to];
  const word = readValue(text, start);
  if (scheme !== undefined || isReference(text.slice(...word))) return word;
  // Digest and OAuth parameters, and some cookies, have quotes of their own.
  const fields = matchAt(
    /(?:[^"'\r\n\\=]{1,200}=\\?"[^"\r\n\s][^"\r\n]{0,500}"){1,20}/y,
    text,
    start,
  );
  return [start, endOfLine(text, start + (fields?.length ?? 0))];
}

/** A YAML block scalar: the lines indented at least as far as its first. */
function indentedBlock(text: string, at: number): Span {
  const indent = matchAt(/[ \t]*/y, text, at) ?? '';
  let end = at;
  for (let line = at; indent !== '' && text.startsWith(indent, line); line = end + 1) {
    end = nextIndex(/\n/g, text, line);
  }
  return [at + indent.length, end];
}
