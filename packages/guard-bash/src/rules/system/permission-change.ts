import { parseFind, parseOptions, resolvePath, type Command, type Word } from '@hookbelt/shell';

export interface PermissionChange {
  /** Undefined where it is the owner, or an access list, that changes. */
  mode?: string;
  /** By `-R`, or by a `find` that picks out no names. */
  isRecursive: boolean;
  /** A `find` is taken to have told files from folders. */
  mayReachFolders: boolean;
  /** Resolved. For a recursive change, `folder/*` is given as the folder. */
  paths: string[];
}

export const PERMISSION_PROGRAMS = ['chmod', 'chown', 'chgrp', 'setfacl'];

export function permissionChange({ program, words, cwd }: Command): PermissionChange | undefined {
  // In `chmod -x file`, what looks like an option is the mode.
  const dashed = words.find(({ text }) => program === 'chmod' && /^-[rwxXst]+$/.test(text));
  const { has, operands } = parseOptions(
    words.filter((word) => word !== dashed),
    { valued: '--reference --from -m --modify -x --remove --set' },
  );
  if (has('--help', '--test')) return undefined;

  const setting = dashed ?? (has('--reference') || program === 'setfacl' ? undefined : operands[0]);
  const targets = operands.filter((word) => word !== setting && word.text !== '');
  const swept = sweptFolders(targets[0]);
  const mayReachFolders = has('-R', '--recursive');
  const paths = targets.map(({ text, glob = '' }) =>
    resolvePath(
      cwd,
      mayReachFolders && /(^|\/)\.?\*$/.test(glob) ? glob.replace(/\.?\*$/, '.') : text,
    ),
  );
  return {
    mode: program === 'chmod' ? (setting?.text ?? '') : undefined,
    isRecursive: mayReachFolders || swept !== undefined,
    mayReachFolders,
    paths: [...new Set(swept ?? paths)],
  };
}

/** The folders of which `find` passes on everything. */
function sweptFolders(target: Word | undefined): string[] | undefined {
  const [source, ...filters] = target?.from ?? [];
  if (source?.program !== 'find' || filters.length > 0) return undefined;
  const { isFiltered, starts } = parseFind(source);
  if (isFiltered || source.args.includes('-maxdepth')) return undefined;
  return starts.map(({ text }) => resolvePath(source.cwd, text));
}

/** Whether a mode gives a right to every user. */
export function opensToAll(mode: string, right: 'r' | 'w'): boolean {
  if (/^[0-7]+$/.test(mode)) return (Number(mode.at(-1)) & (right === 'r' ? 4 : 2)) > 0;
  return mode.split(',').some((part) => /^[ug]*[oa][ugoa]*[+=]/.test(part) && part.includes(right));
}

/** Whether a mode keeps even the owner from entering a folder. */
export function locksOwnerOut(mode: string): boolean {
  if (/^[0-7]+$/.test(mode)) return (Number.parseInt(mode, 8) & 0o500) !== 0o500;
  return /^([go]*[ua][ugo]*)?-w?[rx]\w*$/.test(mode);
}
