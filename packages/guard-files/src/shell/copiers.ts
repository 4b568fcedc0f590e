// The programs that send whole folders, less what they are told to leave out.
import { posix } from 'node:path';
import { smallText } from '@hookbelt/secrets';
import {
  baseName,
  parseOptions,
  patternMatcher,
  REMOTE_PATH,
  resolvePath,
  UNKNOWN,
  type Command,
} from '@hookbelt/shell';
import { disk, jsonValue } from '@hookbelt/system';
import {
  entriesIn,
  expressionsTake,
  lastMatchTakes,
  rcloneTakes,
  rsyncTakes,
  rulesOf,
  type Selection,
} from './excludes';

const COPY_VALUED =
  '--exclude --include --filter --exclude-from --include-from --filter-from --files-from --profile --region';
const OWN_VALUED: Readonly<Record<string, string>> = {
  scp: '-i -P -o -F -J',
  rsync: '-e --rsh -f --rsync-path --chown --chmod',
  rclone: '-f --config',
  gsutil: '-x -h -o',
  gcloud: '-x',
};
const COPY_VERB = /^(cp|mv|put|r?sync|scp|copy(to)?|move(to)?|rcat)$/;

const isRemote = (text: string): boolean =>
  REMOTE_PATH.test(text) || text.startsWith(`${UNKNOWN}:`);

/** What `scp`, `rsync`, `aws s3` and their like copy to another machine. */
export function copiedAway({ program, words, cwd }: Command): Selection | undefined {
  const options = parseOptions(words, { valued: `${COPY_VALUED} ${OWN_VALUED[program] ?? ''}` });
  const { has, value, values, positionals } = options;
  const hasVerb = !/^(scp|rsync)$/.test(program);
  const start = hasVerb ? positionals.findIndex((text) => COPY_VERB.test(text)) : -1;
  const verb = positionals[start];
  // The value of an option that is not known here may follow the destination.
  const end = positionals.findLastIndex(isRemote);
  const isTrial = has('-n', '--list-only') && /\b(rsync|rclone)\b/.test(`${program} ${verb ?? ''}`);
  if ((hasVerb && !verb) || end < 0 || isTrial) return undefined;

  const named = positionals.slice(start + 1, end).filter((text) => !isRemote(text));
  const list = value('--files-from');
  const listed = list && entriesIn(list, cwd).map((name) => `${named[0] ?? '.'}/${name}`);
  const rules = rulesOf(options, cwd);
  const isRecursive =
    has('-r', '-R', '-a', '--archive', '--recursive', '--recurse') ||
    verb === 'sync' ||
    /^(rclone|kubectl|oc)$/.test(program);
  const takesTopLevel = verb === 'rsync' || (program === 'rsync' && has('-d', '--dirs'));
  const takes = (source: string, below: string): boolean => {
    if (!isRecursive && below.includes('/')) return false;
    // Without a last slash, `rsync -d` makes the folder and leaves it empty.
    if (!isRecursive && below && program === 'rsync' && !/(^|\/)\.?$/.test(source)) return false;
    const name = below || baseName(source);
    if (program === 'rclone') return rcloneTakes(rules, name, has('--include', '--include-from'));
    if (/^g(sutil|cloud)$/.test(program)) {
      const expressions = values('-x', '--exclude').map(({ text }) => text);
      return expressionsTake(
        expressions.flatMap((text) => text.split(/,(?![\d}])/)),
        name,
      );
    }
    if (program !== 'rsync') return lastMatchTakes(rules, name);
    // With a final slash, rsync copies a folder's contents. Without, the folder too.
    return rsyncTakes(rules, source.endsWith('/') ? name : posix.join(baseName(source), below));
  };
  return {
    cwd,
    sources: verb === 'rcat' ? ['-'] : listed || named,
    isRecursive: isRecursive || takesTopLevel,
    skipsIgnored: values('-f', '--filter').some(({ text }) =>
      /^(:|dir-merge).*\.gitignore$/.test(text),
    ),
    takes,
  };
}

/** A package's `files`, or else all that is not ignored. An `.npmignore` takes the place of `.gitignore`. */
export function published({ words, cwd }: Command): Selection | undefined {
  const { has, positionals } = parseOptions(words, { valued: '--access --tag --otp --registry' });
  if (has('-r', '--recursive', '--filter', '-F', '-w', '--workspace', '--workspaces'))
    return undefined;
  const folder = resolvePath(cwd, positionals[1] ?? '.');
  if (disk.kind(folder) === 'file') return { cwd, sources: [folder] };
  const { files } = (jsonValue(smallText(`${folder}/package.json`) ?? '') ?? {}) as {
    files?: unknown;
  };
  const listed = Array.isArray(files) ? files.map(String) : undefined;
  const ignored =
    listed?.flatMap((entry) => (entry.startsWith('!') ? entry.slice(1) : [])) ??
    entriesIn('.npmignore', folder);
  const rules = [...ignored, '.npmrc']
    .toReversed()
    .map((entry) => ({ includes: entry.startsWith('!'), pattern: entry.replace(/^!/, '') }));
  return {
    cwd: folder,
    sources: listed ?? ['.'],
    isRecursive: true,
    skipsIgnored: !listed && !disk.kind(`${folder}/.npmignore`),
    takes: (source, below) => rsyncTakes(rules, posix.join(source, below)),
  };
}

export function uploadedToAzure({ words, cwd }: Command): Selection {
  const sources = '-f --file -s --source --src --src-path';
  const { value, values } = parseOptions(words, { valued: `${sources} --pattern` });
  const fits = patternMatcher(value('--pattern') ?? '*');
  return {
    cwd,
    sources: values(...sources.split(' ')).map(({ text }) => text),
    isRecursive: true,
    takes: (_, below) => fits(below),
  };
}
