import { isTestData, pastedSecrets } from '@hookbelt/secrets';
import { isKnown, parseGit, type Command } from '@hookbelt/shell';
import { findRepository } from '@hookbelt/system';
import type { Context, Objection } from '../access';
import { isExcepted, nameOf } from '../judge';
import { patchOf } from './additions';
import { textOf, type FilePatch } from './patch';

/** Android's debug key is published, and a trust store holds only certificates. */
const KEY_STORE = /(^|\/)(?![^/]*(debug|trust|cacerts))[^/]*\.(p12|pfx|jks|keystore)$/i;

/** What there is against the commits of a line: each secret that one would add. */
export async function committedSecrets(
  commands: readonly Command[],
  context: Context,
): Promise<Objection[]> {
  const objections: Objection[] = [];
  for (const [at, command] of commands.entries()) {
    const git = command.remote ? undefined : parseGit(command);
    const root = git?.verb === 'commit' && isKnown(git.cwd) ? findRepository(git.cwd) : undefined;
    if (!git || root === undefined) continue;
    const patches = patchOf(git, root, commands.slice(0, at), context);
    const removed = patches.map((patch) => textOf(patch.lines, '-')).join('\n');

    for (const patch of patches) {
      const path = `${root}/${patch.path}`;
      const found = credentialsIn(patch, removed);
      const isKeyStore = patch.isBinary && KEY_STORE.test(patch.path) && !isTestData(patch.path);
      if ((found.length === 0 && !isKeyStore) || (await isExcepted(path, context))) continue;
      if (isKeyStore) {
        const reason = `${nameOf(path, context)} is a store of private keys, which this commit would put in the history for good. Leave it out, and add it to \`.gitignore\`.`;
        objections.push({ level: 'ask', rule: 'secret.commit', reason });
      }
      for (const { kind, line } of found) {
        const reason = `${nameOf(path, context)}:${line} holds what looks like a real ${kind}, which this commit would put in the history for good. Read it from the environment or an ignored file instead. If it is made up, put \`gitleaks:allow\` in a comment on that line.`;
        objections.push({ level: 'ask', rule: 'secret.commit', reason });
      }
    }
  }
  return objections;
}

/** One that the commit also removes has only moved, and is in the history already. */
function credentialsIn(
  { path, lines }: FilePatch,
  removed: string,
): { kind: string; line: number }[] {
  const added = lines.filter(({ text }) => text.startsWith('+'));
  const text = textOf(added, '+');
  return pastedSecrets(path, text)
    .filter(({ value }) => !removed.includes(value))
    .slice(0, 20)
    .flatMap(({ kind, index }) => {
      const line = added[text.slice(0, index).split('\n').length - 1];
      return line ? [{ kind, line: line.number }] : [];
    });
}
