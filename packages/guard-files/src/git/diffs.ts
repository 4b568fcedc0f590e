import {
  fileKindOf,
  hintsAtSecret,
  holdsOnlySettings,
  linesIn,
  pastedSecrets,
  secretsIn,
  showsSecret,
} from '@hookbelt/secrets';
import { isKnown, parseGit, parseOptions, type Command, type GitCall } from '@hookbelt/shell';
import { disk, findRepository, oneLine } from '@hookbelt/system';
import type { Context, FileObjection } from '../access';
import { isExcepted, type Judge } from '../judge';
import { mayBeProtected } from '../search/scope';
import { fromFile, holdsAssignments, linesOf, type Contents } from '../sources/contents';
import { patchOf } from './additions';
import { safeArguments, VALUED } from './arguments';
import { gitDiff, gitOutput, parsePatch, textOf, type FilePatch } from './patch';

const MOST_FILES = 50;
const MOST_SEARCHED_COMMITS = 1000;

/** The protected files' lines that `git diff`, `show`, `log -p` or `stash show -p` would print. */
export async function protectedChanges(
  call: GitCall,
  earlier: readonly Command[],
  judge: Judge,
  context: Context,
): Promise<Contents[]> {
  const root = isKnown(call.cwd) ? findRepository(call.cwd) : undefined;
  const asked = root === undefined ? undefined : safeArguments(call);
  if (root === undefined || !asked) return inNamedFiles(call, judge, context);
  const { verb, options, operands } = asked;
  // What the line itself stages is not in the index yet.
  const isStagedNow =
    options.includes('--cached') && earlier.some((command) => parseGit(command)?.verb === 'add');
  const patches = isStagedNow
    ? patchOf(
        {
          ...call,
          words: call.words.filter(({ text }) => operands.includes(text) && text !== 'HEAD'),
        },
        root,
        earlier,
        context,
      )
    : parsePatch(
        gitDiff(
          verb,
          [...searchLimit(options, root, context), ...options, '-p', ...operands],
          call.cwd,
          context,
        ),
      );
  if (patches.length === 0) return inNamedFiles(call, judge, context);
  const paths = new Set(patches.map(({ path }) => `${root}/${path}`));
  const protectedPaths = new Set(await mayBeProtected(paths, context));

  const found: Contents[] = [];
  for (const patch of patches) {
    const path = `${root}/${patch.path}`;
    const objection = protectedPaths.has(path)
      ? await judge({ kind: 'read', path, mayExist: true })
      : undefined;
    const contents = objection ? inProtectedFile(patch, objection) : inOrdinaryFile(patch);
    if (!contents?.lines?.some(showsSecret) || (!objection && (await isExcepted(path, context))))
      continue;
    const reason = `${contents.reason} These changes include it: leave it out, as in \`git diff -- ':(exclude)<file>'\`, or use \`git diff --stat\`.`;
    if (found.push({ ...contents, reason }) === MOST_FILES) break;
  }
  return found;
}

/** `git log -S` compares every commit, which in a long history would outlast the hook. */
function searchLimit(options: readonly string[], root: string, context: Context): string[] {
  if (!options.some((option) => /^(-[SGL]|--diff-filter|--follow)$/.test(option))) return [];
  const args = ['rev-list', '--all', '--timestamp', '-1', `--skip=${MOST_SEARCHED_COMMITS}`];
  const [time] = gitOutput(args, root, context)?.split(' ') ?? [];
  return time ? [`--max-age=${time}`] : [];
}

/** A file in a commit, as in `HEAD:.env`, is judged by what it holds there, and any other by its name. */
async function inNamedFiles(
  { words, cwd }: GitCall,
  judge: Judge,
  context: Context,
): Promise<Contents[]> {
  const found: Contents[] = [];
  for (const operand of parseOptions(words, { valued: VALUED }).positionals.slice(0, MOST_FILES)) {
    const name = operand.replace(/^[^:]*:/, '');
    const isBlob = name !== operand;
    if (/^:[!^(]/.test(operand) || (!isBlob && fileKindOf(name) !== 'secret')) continue;
    const file = await judge({
      kind: 'read',
      path: `${cwd}/${name}`,
      mayExist: isBlob || !disk.kind(`${cwd}/${name}`),
    });
    const text =
      isBlob && isKnown(cwd + operand)
        ? gitOutput(['cat-file', 'blob', operand], cwd, context)
        : undefined;
    if (text === undefined) {
      if (file) found.push(fromFile(file, false));
    } else if (!file) {
      const lines = linesIn(text).map((line) => ({ text: ` ${line}`, number: 0 }));
      const pasted = inOrdinaryFile({ path: name, lines });
      if (pasted && !(await isExcepted(`${cwd}/${name}`, context))) found.push(pasted);
    } else if (file.rule !== 'secret.read' || !holdsOnlySettings(name, text))
      found.push({ ...file, lines: linesOf(file, text), isWhole: true });
  }
  return found;
}

function inProtectedFile({ lines }: FilePatch, file: FileObjection): Contents {
  // Tracked settings change every day, and most of their lines are no secret.
  const isByLine =
    file.rule === 'secret.read' &&
    (holdsAssignments(file.path) || fileKindOf(file.path) !== 'secret');
  const isHarmless = file.rule === 'secret.read' && holdsOnlySettings(file.path, textOf(lines));
  return {
    ...file,
    lines: lines.map(({ text }) => {
      if (isHarmless) return { text, secrets: [] };
      const found = secretsIn(text.slice(1));
      return { text, secrets: isByLine || found.length > 0 ? found : [text.slice(1)] };
    }),
  };
}

/** A secret that was pasted in shows in the changes that add it and in those that take it out. */
function inOrdinaryFile({ path, lines }: FilePatch): Contents | undefined {
  const text = textOf(lines);
  const pasted = hintsAtSecret(text) ? pastedSecrets(path, text) : [];
  if (!pasted[0]) return undefined;
  const secrets = pasted.flatMap(({ value }) => value.trim().split('\n'));
  return {
    level: 'ask',
    rule: 'secret.read',
    reason: `${oneLine(path)} has held what looks like a real ${pasted[0].kind}, which would enter the conversation and its logs.`,
    lines: lines.map((line) => ({ text: line.text, secrets })),
  };
}
