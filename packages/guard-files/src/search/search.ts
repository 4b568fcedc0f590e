import { askGit, attempt, disk, isSecretOnDisk, pathMatcher, realPath } from '@hookbelt/core';
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Context } from '../access';
import { createJudge } from '../judge';
import { projectGlobs } from '../project-globs';
import { wouldPrint, type Query } from './pattern';
import { filesBelow } from './walk';

/** A search that prints the lines that it finds. */
export interface Search extends Query {
  /** The folder that it runs in. */
  cwd: string;
  /** Absolute files and folders. */
  roots: readonly string[];
  /** Which files in a folder it reads: `*.ts`, or `!dist` to leave some out. */
  globs: readonly string[];
  /** ripgrep's file types. */
  types?: readonly string[];
  skipsHidden?: boolean;
  skipsIgnored?: boolean;
}

/** The file types whose files can be secret, with their endings. */
const TYPE_GLOBS: Record<string, string> = {
  json: '*.json',
  yaml: '*.{yml,yaml}',
  toml: '*.toml',
  xml: '*.xml',
  csv: '*.csv',
  txt: '*.txt',
  config: '*.{cfg,conf,config,ini}',
  sh: '{.env,*.env}',
  all: '*',
};
const MOST_FOUND = 6;

export const SEARCH_ADVICE = 'The search matches a line in it: narrow it, or list file names only.';

/** The protected files of which a search would print a line. */
export async function protectedHits(search: Search, context: Context): Promise<string[]> {
  const judge = createJudge(context);
  const found: string[] = [];
  for (const root of search.roots) {
    const files =
      disk.kind(root) === 'directory' ? candidatesIn(realPath(root), search, context) : [root];
    for await (const path of files) {
      if (!(await judge({ kind: 'read', path })) || !hasHit(search, path)) continue;
      if (found.push(path) === MOST_FOUND) return found;
    }
  }
  return found;
}

function hasHit(query: Query, path: string): boolean {
  const text = attempt(() => (statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined));
  // Of a binary file, a search prints only the name.
  return (
    text !== undefined && !text.includes('\0') && wouldPrint(query, text.replace(/^\uFEFF/, ''))
  );
}

/** The files in a folder that the search would read and that may be protected. */
async function* candidatesIn(
  root: string,
  search: Search,
  context: Context,
): AsyncGenerator<string> {
  const { config, env, home, deadline } = context;
  const compile = async (globs: readonly string[]): Promise<(path: string) => boolean> => {
    // A glob with a slash starts from where the search runs, or from what it searches.
    const bases = [root, realPath(resolve(search.cwd))];
    const tests = await Promise.all(bases.map((base) => pathMatcher(globs, { root: base, home })));
    return (path) => tests.some((test) => test(path));
  };
  const wanted = search.globs.filter((glob) => !glob.startsWith('!'));
  const unwanted = search.globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const types = search.types ?? [];
  const [isWanted, isUnwanted, isOfType] = await Promise.all([
    compile(wanted),
    compile(unwanted),
    compile(types.flatMap((type) => TYPE_GLOBS[type] ?? [])),
  ]);

  const matches = projectGlobs(context);
  const readRules = [...config.rules, ...(config.repository?.rules ?? [])].filter(
    ({ on }) => on !== 'write',
  );
  const isRuled = async (path: string): Promise<boolean> =>
    (await Promise.all(readRules.map(({ paths }) => matches(paths, path)))).includes(true);
  const isHidden = (path: string): boolean =>
    search.skipsHidden === true && basename(path).startsWith('.');
  const isIgnored = (path: string): boolean =>
    search.skipsIgnored === true &&
    askGit(['check-ignore', '-q', '--', path], { cwd: dirname(path), env, deadline }) !== undefined;

  for (const path of filesBelow(root, (folder) => !isHidden(folder) && !isUnwanted(folder))) {
    if (!isSecretOnDisk(path) && !(readRules.length > 0 && (await isRuled(path)))) continue;
    // Tested first, since asking git what it ignores costs a process.
    if (isUnwanted(path) || !hasHit(search, path)) continue;
    // ripgrep reads a file that a glob names even if it is hidden or ignored, unless its folder is.
    const isRead =
      wanted.length > 0
        ? isWanted(path) && (dirname(path) === root || !isIgnored(dirname(path)))
        : (types.length > 0 ? isOfType(path) : !isHidden(path)) && !isIgnored(path);
    if (isRead) yield path;
  }
}
