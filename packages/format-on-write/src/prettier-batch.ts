import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, runChild, type HookContext } from '@hookbelt/core';
import type { Config } from './config';
import { failureOf, type Outcome } from './result';
import { deadlineOf, save, type Job } from './run-formatter';

type Reply = { text: string } | { error: string; isSyntax?: boolean };

/**
 * Formats a list of texts with Prettier 2 or 3, and prints one line of JSON for each. Prettier's own
 * command takes several files only to rewrite them in place, and loads much that is not needed here.
 */
const SCRIPT = `
const print = (line) => process.stdout.write('\\n' + line + '\\n');
const prettier = require(process.argv[1]);
async function format({ file, text, ignoreFiles }) {
  for (const ignorePath of ignoreFiles) {
    if ((await prettier.getFileInfo(file, { ignorePath, resolveConfig: false })).ignored) return '';
  }
  const options = await prettier.resolveConfig(file, { editorconfig: true });
  try {
    return await prettier.format(text, { ...options, filepath: file });
  } catch (error) {
    if (/No parser could be inferred/.test(error.message)) return '';
    throw Object.assign(error, { isSyntax: error.name === 'SyntaxError' || 'loc' in error });
  }
}
(async () => {
  for (const job of JSON.parse(require('fs').readFileSync(0, 'utf8'))) {
    const reply = await format(job).then(
      (text) => ({ text }),
      (error) => ({ error: String(error.message), isSyntax: error.isSyntax }),
    );
    print('hookbelt:' + JSON.stringify(reply));
  }
})();`;

/** Runs one Prettier for jobs that share its package and a working folder. Outcomes are in order. */
export async function runPrettier(
  library: string,
  jobs: readonly [Job, ...Job[]],
  context: HookContext<Config>,
): Promise<Outcome[]> {
  const input = jobs.map(({ file, text, folders }) => ({
    file,
    text,
    ignoreFiles: folders
      .flatMap((folder) => [join(folder, '.prettierignore'), join(folder, '.gitignore')])
      .filter((path) => existsSync(path)),
  }));
  const [{ cwd, env }] = jobs;
  const run = await runChild([process.execPath, '-e', SCRIPT, library], {
    cwd,
    env,
    deadline: deadlineOf(context),
    input: JSON.stringify(input),
    outputLimit: 2 ** 28,
  });

  // A plugin may print too.
  const replies = run.stdout.split('\nhookbelt:').slice(1);
  return jobs.map((job, index) => {
    const reply = attempt(() => JSON.parse(replies[index]?.split('\n')[0] ?? '') as Reply);
    if (!reply) {
      const failure = failureOf({ ...run, stdout: '' }, context.config.timeout);
      return {
        status: 'trouble',
        detail: failure && 'detail' in failure ? failure.detail : 'It gave no answer.',
      };
    }
    if ('text' in reply) return save(job, reply.text, context);
    return { status: reply.isSyntax ? 'rejected' : 'trouble', detail: reply.error };
  });
}
