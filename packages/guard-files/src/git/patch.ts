import { askGit } from '@hookbelt/core';
import type { Context } from '../access';

/** One file's part of a patch. */
export interface FilePatch {
  /** From the repository's root. */
  path: string;
  /** With their sign. `number` counts in the new file. */
  lines: { text: string; number: number }[];
  /** True for a binary file that is added or changed. It has no lines. */
  isBinary?: boolean;
}

/** Git must rewrite no index, start no program of the repository's, and read no huge file. */
const SETTINGS = [
  'diff.autoRefreshIndex=false',
  'core.bigFileThreshold=1m',
  'diff.relative=false',
  'log.showSignature=false',
];
const PLAIN = [
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

/** What `git diff` or its like prints, whatever the repository's settings. Empty if it fails. */
export function gitDiff(
  verb: string,
  args: readonly string[],
  cwd: string,
  context: Context,
): string {
  const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
  return gitOutput([...settings, ...verb.split(' '), ...PLAIN, ...args], cwd, context) ?? '';
}

/** Asks git each question once, however often a line repeats it. Undefined if git says no. */
export function gitOutput(
  args: readonly string[],
  cwd: string,
  { env, deadline, once }: Context,
): string | undefined {
  return once(JSON.stringify(['guard-files.git', cwd, args]), () =>
    askGit(args, { cwd, env, deadline }),
  );
}

export function parsePatch(patch: string): FilePatch[] {
  return patch.split(/^diff --git .*\n/m).flatMap((part) => {
    const [head = '', ...hunks] = part.split(/^@@ -\S+ \+(?=\d)/m);
    const path = [...head.matchAll(/^(?:---|\+\+\+) "?[ab]\/(.*?)"?\t?$/gm)].at(-1)?.[1];
    const [, binary] = /^Binary files .* and "?b\/(.*?)"? differ$/m.exec(head) ?? [];
    if (binary) return [{ path: binary, lines: [], isBinary: true }];
    return path === undefined ? [] : [{ path, lines: hunks.flatMap(linesOf) }];
  });
}

function linesOf(hunk: string): FilePatch['lines'] {
  let number = parseInt(hunk, 10);
  return hunk
    .split('\n')
    .slice(1)
    .filter((text) => /^[-+ ]/.test(text))
    .map((text) => ({ text, number: text.startsWith('-') ? number : number++ }));
}

/** The text of some lines, or of those with one sign. */
export const textOf = (lines: FilePatch['lines'], sign = ''): string =>
  lines
    .filter(({ text }) => text.startsWith(sign))
    .map(({ text }) => text.slice(1))
    .join('\n');
