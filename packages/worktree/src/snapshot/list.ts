import { dirname, join, sep } from 'node:path';
import { ancestors, realPath, stateRoot } from '@hookbelt/system';
import { namesIn, statOf } from '../file-names';
import { repositoryOf } from './compare';
import { hiddenFiles, listRepository, type Candidate, type StatusOptions } from './list-repository';
import { isByProduct, isRebuildableFolder, looksHandMade } from './rebuildable';
import type { Snapshot } from './snapshot';

export interface Listing extends Pick<Snapshot, 'heads' | 'refused' | 'skipped'> {
  files: Candidate[];
}

export interface ListOptions extends StatusOptions {
  maxFiles: number;
  /** Spares the second git process that finds hidden files, where it shows no sign of any. */
  previous?: Snapshot;
}

/** An ignored folder is walked before every call, so it gets a small share of the limit. */
const IGNORED_SHARE = 0.2;
/** Each repository costs a git process before and after every call. */
const MOST_REPOSITORIES = 25;
/** A new project may have these before it has a .gitignore. */
const INSTALLED = ['node_modules', '.venv', '__pycache__'];

/** Finds what git could not give back, below some roots and in the repositories inside them. */
export function listFiles(roots: readonly string[], options: ListOptions): Listing {
  const listing: Listing = { heads: {}, refused: [], skipped: {}, files: [] };
  const ownState = realPath(stateRoot(options.env));
  const seen = new Set<string>();
  const isRebuildable = new Map<string, boolean>();
  let started = 0;

  function addFile(file: Candidate): void {
    if (file.kind === 'ignored' && isByProduct(file.path))
      listing.skipped[file.path] = 'rebuildable';
    else if (!file.path.startsWith(ownState + sep)) listing.files.push(file);
  }

  /** Under a pattern such as `dist/*`, git lists what is in a folder, and not the folder. */
  function isOutput({ path, kind }: Pick<Candidate, 'path' | 'kind'>): boolean {
    const folder = dirname(path);
    if (kind !== 'ignored' || folder in listing.heads || looksHandMade(path)) return false;
    if (!isRebuildable.has(folder)) isRebuildable.set(folder, isRebuildableFolder(folder));
    return isRebuildable.get(folder) === true;
  }

  function addRepository(root: string): boolean {
    if (!isRepository(root)) return false;
    if (started++ >= MOST_REPOSITORIES && !roots.includes(root)) {
      listing.skipped[root] = 'crowded';
      return true;
    }
    const found = listRepository(root, options);
    if (!found) {
      listing.refused.push(root);
      return false;
    }
    listing.heads[root] = found.head;
    const listed = new Set(found.files.map(({ path }) => path));
    const hidden = mayHideFiles(root, listed, options.previous) ? hiddenFiles(root, options) : [];
    for (const file of hidden) if (!listed.has(file.path)) addFile(file);
    for (const file of found.files) {
      const installed = file.kind === 'untracked' && installedFolderOf(file.path, root);
      if (installed) listing.skipped[installed] = 'rebuildable';
      else if (isOutput(file)) listing.skipped[file.path] = 'rebuildable';
      else addFile(file);
    }
    for (const folder of found.folders) {
      if (isOutput(folder)) listing.skipped[folder.path] = 'rebuildable';
      else addFolder(folder.path, folder.kind);
    }
    return true;
  }

  function addFolder(top: string, kind: Candidate['kind']): void {
    let room = options.maxFiles * (kind === 'ignored' ? IGNORED_SHARE : 2);
    const folders = [top];
    for (const folder of folders) {
      if (seen.has(folder)) continue;
      seen.add(folder);
      // A submodule may well be called `build` or `vendor`.
      const isCheckout = roots.includes(folder) || (kind !== 'ignored' && isRepository(folder));
      if (folder === ownState || (!isCheckout && isRebuildableFolder(folder)))
        listing.skipped[folder] = 'rebuildable';
      else if (!addRepository(folder)) {
        const names = room > 0 ? namesIn(folder) : undefined;
        if (!names || names.length > room) {
          listing.skipped[folder] = 'crowded';
          continue;
        }
        room -= names.length;
        for (const path of names.flatMap((name) => (name === '.git' ? [] : join(folder, name)))) {
          if (statOf(path)?.isDirectory()) folders.push(path);
          else addFile({ path, kind });
        }
      }
    }
  }

  for (const root of roots) addFolder(root, 'untracked');
  while (listing.files.length > options.maxFiles && skipMostCrowded(listing));
  return listing;
}

const isRepository = (folder: string): boolean => statOf(join(folder, '.git')) !== undefined;

function installedFolderOf(path: string, root: string): string | undefined {
  const folders = dirname(path).slice(root.length).split(sep);
  const at = folders.findIndex((name) => INSTALLED.includes(name));
  return at < 0 ? undefined : join(root, ...folders.slice(0, at + 1));
}

/** A changed file that git has stopped listing was committed, reverted or hidden. */
function mayHideFiles(root: string, listed: Set<string>, previous?: Snapshot): boolean {
  if (!previous || !(root in previous.heads)) return true;
  return Object.entries(previous.files).some(
    ([path, { kind, base }]) =>
      (base ?? kind === 'hidden') && !listed.has(path) && repositoryOf(previous, path) === root,
  );
}

/** Skips the deepest folder that holds a good part of the files, so that stray files stay. */
function skipMostCrowded(listing: Listing): boolean {
  const isLoose = ({ kind }: Candidate): boolean => kind === 'untracked' || kind === 'ignored';
  const loose = listing.files.filter(isLoose);
  const direct = new Map<string, number>();
  for (const { path } of loose) direct.set(dirname(path), (direct.get(dirname(path)) ?? 0) + 1);
  const counts = new Map<string, number>();
  for (const [parent, count] of direct)
    for (const folder of ancestors(parent)) counts.set(folder, (counts.get(folder) ?? 0) + count);

  const [folder] = [...counts]
    .flatMap(([name, count]) => (count * 8 >= loose.length ? name : []))
    .sort((one, other) => other.split(sep).length - one.split(sep).length);
  if (folder === undefined) return false;
  listing.skipped[folder] = 'crowded';
  listing.files = listing.files.filter(
    (file) => !isLoose(file) || !file.path.startsWith(folder + sep),
  );
  return true;
}
