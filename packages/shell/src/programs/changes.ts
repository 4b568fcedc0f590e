// What programs make, write and remove, so that a later `cd` or script finds the disk as it would be.
import { LIMITS } from '../limits';
import { parseOptions } from '../options';
import { baseName, resolvePath } from '../paths';
import { contentOf, kindOf, noteFolder, noteRemoval, noteWrite } from '../run/disk';
import type { Call } from '../run/frame';
import { stream } from '../unknown';

/** After one of these, a file that the host sees may be gone. */
const REMOVERS = ['rm', 'rmdir', 'mv', 'unlink', 'git', 'find', 'make'];

const CHANGERS: ReadonlyMap<string, (call: Call) => void> = new Map(
  Object.entries({
    mkdir,
    rm: remove,
    rmdir: remove,
    cp: copy,
    mv: copy,
    tee,
    curl: download,
    wget: download,
  }),
);

export function noteChanges(call: Call): void {
  const { program, unreachable } = call.command;
  if (unreachable) return;
  if (REMOVERS.includes(program)) call.frame.run.mayHaveRemoved = true;
  CHANGERS.get(program)?.(call);
}

function mkdir({ command, frame }: Call): void {
  for (const path of parseOptions(command.words, { valued: '-m --mode' }).positionals)
    noteFolder(resolvePath(command.cwd, path), frame);
}

function remove({ command, frame }: Call): void {
  // Rather than keep a long list, take all that is below the folder as possibly gone.
  const paths =
    command.args.length > LIMITS.sequence ? ['.'] : parseOptions(command.words).positionals;
  for (const path of paths) noteRemoval(resolvePath(command.cwd, path), frame);
}

/** Only the plain form, from one path to another, is followed. */
function copy({ command: { program, words, cwd }, frame }: Call): void {
  const { has, operands } = parseOptions(words);
  const [source, target, extra] = operands;
  if (!source || !target || extra || has('-t', '--target-directory')) return;
  const [from, named] = [resolvePath(cwd, source.text), resolvePath(cwd, target.text)];
  const isIntoFolder = target.text.endsWith('/') || kindOf(named, frame) === 'directory';
  if (kindOf(from, frame) === 'file')
    noteWrite(
      isIntoFolder ? resolvePath(named, baseName(from)) : named,
      contentOf(source, cwd, frame),
      false,
      frame,
    );
  if (program === 'mv') noteRemoval(from, frame);
}

function tee({ command, frame }: Call): void {
  const { has, positionals } = parseOptions(command.words);
  const content = command.stdin ?? stream(() => undefined);
  for (const path of positionals)
    noteWrite(resolvePath(command.cwd, path), content, has('-a', '--append'), frame);
}

function download({ command, frame }: Call): void {
  const isCurl = command.program === 'curl';
  const naming = isCurl ? ['-o', '--output'] : ['-O', '--output-document'];
  const { has, values, positionals } = parseOptions(command.words, {
    valued: `${naming.join(' ')} -H -X -d -u -A`,
  });
  const named = values(...naming).map(({ text }) => text);
  const keepsRemoteName = isCurl ? has('-O', '--remote-name') : named.length === 0;
  const urls = keepsRemoteName ? positionals.filter((text) => text.includes('://')) : [];
  for (const path of [...named, ...urls.map(baseName)].filter((name) => name !== '-'))
    noteWrite(
      resolvePath(command.cwd, path),
      stream(() => undefined, [command]),
      false,
      frame,
    );
}
