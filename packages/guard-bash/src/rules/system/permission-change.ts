import { parseOptions, resolvePath, type Command } from '@hookbelt/shell';

export interface PermissionChange {
  /** Undefined where it is the owner that changes. */
  mode?: string;
  isRecursive: boolean;
  /** Resolved. `folder/*` is given as the folder, where the change is recursive. */
  paths: string[];
}

export const PERMISSION_PROGRAMS = ['chmod', 'chown', 'chgrp'];

export function permissionChange({ program, words, cwd }: Command): PermissionChange | undefined {
  // In `chmod -x file`, what looks like an option is the mode.
  const dashed = words.find(({ text }) => program === 'chmod' && /^-[rwxXst]+$/.test(text));
  const { has, operands } = parseOptions(
    words.filter((word) => word !== dashed),
    { valued: '--reference --from' },
  );
  if (has('--help')) return undefined;

  const isRecursive = has('-R', '--recursive');
  const setting = dashed ?? (has('--reference') ? undefined : operands[0]);
  const paths = operands
    .filter((word) => word !== setting && word.text !== '')
    .map(({ text, glob }) =>
      isRecursive && glob && /(^|\/)\.?\*$/.test(glob) ? glob.replace(/\.?\*$/, '.') : text,
    )
    .map((path) => resolvePath(cwd, path));
  const mode = program === 'chmod' ? (setting?.text ?? '') : undefined;
  return { mode, isRecursive, paths: [...new Set(paths)] };
}

/** Whether a mode gives a right to every user. */
export function opensToAll(mode: string, right: 'r' | 'w'): boolean {
  if (/^[0-7]+$/.test(mode)) return (Number(mode.at(-1)) & (right === 'r' ? 4 : 2)) > 0;
  return mode
    .split(',')
    .some((part) => /^[ugoa]*?[oa][ug]*[+=]/.test(part) && part.includes(right));
}

/** Whether a mode keeps even the owner from entering a folder. */
export function locksOwnerOut(mode: string): boolean {
  if (/^[0-7]+$/.test(mode)) return (Number.parseInt(mode, 8) & 0o500) !== 0o500;
  return /^([ugo]*[ua][ugo]*)?-\w*[rx]\w*$/.test(mode);
}
