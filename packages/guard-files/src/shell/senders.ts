// The files that a command hands to another machine.
import { posix } from 'node:path';
import { smallText } from '@hookbelt/secrets';
import {
  baseName,
  parseOptions,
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

const CURL_BODIES = '-d --data --data-binary --data-ascii --data-urlencode --json -F --form';
const CURL_UPLOADS = '-T --upload-file';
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
const OWN_MACHINE =
  /^(--[\w-]+=)?(\w+:\/\/)?([\w.-]+@)?(localhost|127\.0\.0\.1|\[::1\]|0\.0\.0\.0)([:/]|$)/;

const isRemote = (text: string): boolean =>
  REMOTE_PATH.test(text) || text.startsWith(`${UNKNOWN}:`);

/** The source `-` stands for its input. */
export function sentFiles(command: Command): Selection | undefined {
  const { program, args, words, remote, cwd } = command;
  if (remote || args.some((arg) => OWN_MACHINE.test(arg) || /^--dry-?run$/.test(arg)))
    return undefined;
  const after = (names: string, others = ''): string[] =>
    parseOptions(words, { valued: `${names} ${others}` })
      .values(...names.split(' '))
      .map(({ text }) => text);
  switch (program) {
    case 'curl': {
      const others = `${CURL_BODIES} ${CURL_UPLOADS} -H -X -u -o`;
      const attached = after(CURL_BODIES, others).flatMap(
        (text) => /^(?:[\w[\]-]*=?@|[\w[\]-]+=<)([^;]+)/.exec(text)?.slice(1) ?? [],
      );
      return { cwd, sources: [...attached, ...after(CURL_UPLOADS, others)] };
    }
    case 'wget':
      return { cwd, sources: after('--post-file --body-file') };
    case 'nc':
    case 'ncat':
      return { cwd, sources: ['-'] };
    case 'ssh':
      // Any other program there only uses its input, as `docker login` does.
      return /\b(tar|cat|tee|dd)\b/.test(args.join(' ')) ? { cwd, sources: ['-'] } : undefined;
    case 'gh':
    case 'glab': {
      const { positionals } = parseOptions(words, {
        valued: '-d --desc -f --filename -R -n --notes -t --title',
      });
      if (!/^((gist|snippet) create|release (create|upload))( |$)/.test(positionals.join(' ')))
        return undefined;
      const assets = positionals.slice(2).map((asset) => asset.replace(/#.*/, ''));
      return { cwd, sources: assets.length === 0 ? ['-'] : assets };
    }
    case 'npm':
    case 'pnpm':
      return args[0] === 'publish' ? published(command) : undefined;
    case 'az': {
      if (!/^storage \w+ (upload|sync)|^\w+ deploy/.test(args.join(' '))) return undefined;
      const rules = ['*', ...after('--pattern')].map((pattern, at) => ({
        includes: at > 0,
        pattern,
      }));
      return {
        cwd,
        sources: after('-f --file -s --source --src --src-path'),
        isRecursive: true,
        takes: (_, below) => rules.length === 1 || lastMatchTakes(rules, below),
      };
    }
    case 'aws':
      if (args.includes('s3')) return copiedAway(command);
      return { cwd, sources: after('--body --zip-file').map((to) => to.replace('fileb://', '')) };
    default:
      return /^(scp|rsync|gsutil|gcloud|rclone|s3cmd|azcopy|kubectl|oc)$/.test(program)
        ? copiedAway(command)
        : undefined;
  }
}

function copiedAway({ program, words, cwd }: Command): Selection | undefined {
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
  const takes = (source: string, below: string): boolean => {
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
    isRecursive:
      has('-r', '-R', '-a', '--archive', '--recursive', '--recurse') ||
      verb === 'sync' ||
      /^(rclone|kubectl|oc)$/.test(program),
    skipsIgnored: values('-f', '--filter').some(({ text }) =>
      /^(:|dir-merge).*\.gitignore$/.test(text),
    ),
    takes,
  };
}

/** A package's `files`, or else all that is not ignored. An `.npmignore` takes the place of `.gitignore`. */
function published({ words, cwd }: Command): Selection | undefined {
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
