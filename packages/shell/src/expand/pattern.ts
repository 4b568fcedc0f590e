import { resolvePath } from '../paths';
import type { Host } from '../types';

const CLASSES: Record<string, string> = {
  alpha: 'a-zA-Z',
  digit: '0-9',
  alnum: 'a-zA-Z0-9',
  upper: 'A-Z',
  lower: 'a-z',
  space: '\\s',
  xdigit: '0-9a-fA-F',
};

const TOKEN = /\\.|[?*+@!]\([^()]*\)|\*+|\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|./gs;

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]()]/g, '\\$&');
}

export function hasWildcard(pattern: string): boolean {
  return /[*?]|\[.+\]|[+@!]\(/s.test(pattern.replace(/\\./gs, '_'));
}

/** A shell pattern as the source of a regular expression. */
export function patternSource(pattern: string): string {
  return pattern.replace(TOKEN, (token: string, offset: number) => {
    if (token.length > 2 && token.endsWith(')')) {
      const choices = token.slice(2, -1).split('|').map(patternSource).join('|');
      if (!token.startsWith('!'))
        return `(?:${choices})${token.startsWith('@') ? '' : token.charAt(0)}`;
      return `(?!(?:${choices})${patternSource(pattern.slice(offset + token.length))}$).*`;
    }
    if (token.startsWith('*')) return '.*';
    if (token === '?') return '.';
    if (token.length > 2 && token.startsWith('[')) return bracketSource(token.slice(1, -1));
    return token.slice(-1).replace(/[^\w\s\u0080-\uffff]/, '\\$&');
  });
}

function bracketSource(members: string): string {
  const listed = members
    .replace(/^[!^]/, '')
    .replace(/\[:(\w+):\]|\\(\w)|\]/g, (_, name?: string, letter?: string) =>
      name ? (CLASSES[name] ?? '') : (letter ?? '\\]'),
    )
    // A backwards range matches nothing in a shell, but would not compile here.
    .replace(/(.)-(.)/g, (range, low: string, high: string) => (low > high ? '' : range));
  return `[${/^[!^]/.test(members) ? '^' : ''}${listed}]`;
}

export function patternMatcher(pattern: string): (text: string) => boolean {
  const expression = new RegExp(`^${patternSource(pattern)}$`, 's');
  return (text) => expression.test(text);
}

/** The paths that a glob matches, spelled as the shell would spell them. */
export function expandGlob(
  pattern: string,
  cwd: string,
  host: Host,
  shellOptions: readonly string[] = [],
): string[] {
  const isVisible = (name: string, step: string): boolean =>
    !name.startsWith('.') || step.startsWith('.') || shellOptions.includes('dotglob');
  const namesIn = (prefix: string): string[] =>
    [...(host.list(resolvePath(cwd, prefix)) ?? [])].sort();
  const foldersBelow = (prefix: string, depth: number): string[] => [
    prefix,
    ...(depth > 0 ? namesIn(prefix) : [])
      .filter(
        (name) => isVisible(name, '') && host.kind(resolvePath(cwd, prefix + name)) === 'directory',
      )
      .flatMap((name) => foldersBelow(`${prefix}${name}/`, depth - 1)),
  ];

  const steps = pattern.split('/');
  let found = [''];
  steps.forEach((step, index) => {
    const slash = index < steps.length - 1 ? '/' : '';
    if (step === '**' && slash && shellOptions.includes('globstar')) {
      found = found.flatMap((prefix) => foldersBelow(prefix, 12));
    } else if (hasWildcard(step)) {
      const matches = patternMatcher(step);
      found = found.flatMap((prefix) =>
        namesIn(prefix)
          .filter((name) => isVisible(name, step) && matches(name))
          .map((name) => prefix + name + slash),
      );
    } else {
      found = found.map((prefix) => prefix + step.replace(/\\(.)/gs, '$1') + slash);
      if (slash) return;
      const fits = (kind: string | undefined): boolean =>
        step === '' ? kind === 'directory' : kind !== undefined;
      found = found.filter((path) => fits(host.kind(resolvePath(cwd, path))));
    }
  });
  return found;
}
