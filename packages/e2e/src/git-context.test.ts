import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createSandbox } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import { bash, runClient } from './client';

const BIN = join(import.meta.dirname, '../../git-context/dist/bin.js');

function installed() {
  const sandbox = createSandbox({ files: { 'a.txt': 'one\n', 'src/b.txt': 'two\n' } });
  execFileSync(process.execPath, [BIN, 'install'], { cwd: sandbox.project, env: sandbox.env });
  sandbox.commit({}, 'Install');
  return sandbox;
}

it("holds a commit once for the person's staged file, and names the file", async () => {
  using sandbox = installed();
  sandbox.write({ 'a.txt': 'edited\n', 'notes.txt': 'private\n' });
  sandbox.git('add', 'notes.txt');
  const commit = bash(`git add a.txt && git commit -m "$(cat <<'EOF'\nEdit\nEOF\n)"`);

  const { results } = await runClient(sandbox, [commit, commit]);

  expect(results[0]).toEqual({
    isError: true,
    text: expect.stringContaining('Staged by someone else: notes.txt'),
  });
  expect(results[1].isError).toBe(false);
  expect(sandbox.git('log', '-2', '--format=%s')).toBe('Edit\nInstall');
});

it.each([
  ['one reply', [[bash('git add a.txt'), bash('sleep 1'), bash('git commit -m Edit')]], true],
  ['two replies', [bash('git add a.txt'), bash('git commit -m Edit')], false],
])(
  'knows whether the model has read the staged list, with add and commit in %s',
  async (_, script, isHeld) => {
    using sandbox = installed();
    sandbox.write({ 'a.txt': 'edited\n', 'notes.txt': 'private\n' });
    sandbox.git('add', 'notes.txt');
    expect((await runClient(sandbox, script)).results.at(-1).isError).toBe(isHeld);
  },
);

it('lets an ordinary commit through, with what was staged and committed as context', async () => {
  using sandbox = installed();
  sandbox.write({ 'src/b.txt': 'two\nthree\n', 'src/c.txt': 'c\n' });

  const { results, seenByModel, stdout } = await runClient(sandbox, [
    bash('cd src && git add b.txt'),
    bash('git add c.txt && false'),
    bash('git commit -m Edit'),
  ]);

  expect(results.map(({ isError }) => isError)).toEqual([false, true, false]);
  expect(seenByModel).toContain('Staged now: 1 file, +1 -0');
  expect(seenByModel).toContain('Staged now: 2 files, +2 -0');
  expect(seenByModel).toContain('Contents of the commit: 2 files, +2 -0');
  expect(stdout).toMatch(/git: main at \w{7} · clean/);
  expect(seenByModel).not.toContain('git: main at');
});

it('tells on the next prompt of a branch switched outside, and otherwise says nothing', async () => {
  using sandbox = installed();
  const first = await runClient(sandbox, [bash('echo edited > a.txt')]);
  expect(first.seenByModel).not.toMatch(/Git[:,] /);

  // Without its SessionStart entry, the resumed run is just the conversation's next prompt.
  const settings = JSON.parse(sandbox.read('.claude/settings.json'));
  delete settings.hooks.SessionStart;
  sandbox.write({ '.claude/settings.json': JSON.stringify(settings) });
  sandbox.git('switch', '-qc', 'hotfix');
  const { seenByModel } = await runClient(sandbox, [], { args: ['--resume', first.sessionId] });
  expect(seenByModel).toContain('Now on hotfix (was main).');
  expect(seenByModel).toContain('Edited: .claude/settings.json.');
});

it('tells after a resume what the client leaves out', async () => {
  using sandbox = installed();
  const { sessionId } = await runClient(sandbox, []);
  sandbox.write({ 'a.txt': 'aside\n' });
  sandbox.git('stash');
  const { seenByModel } = await runClient(sandbox, [], { args: ['--resume', sessionId] });
  expect(seenByModel).toContain('Git: On main. 1 stash. Files: clean.');
});

it('starts a process only for a command with git', async () => {
  using sandbox = installed();
  const log = join(sandbox.root, 'started');
  sandbox.write({
    [log]: '',
    '.claude/hooks/hookbelt/git-context.cjs': `const fs = require('node:fs');
      const { hook_event_name, tool_input } = JSON.parse(fs.readFileSync(0, 'utf8'));
      if (tool_input) fs.appendFileSync(${JSON.stringify(log)}, hook_event_name + ' ' + tool_input.command + '\\n');`,
  });

  await runClient(
    sandbox,
    ['ls', 'echo git status', 'cat .gitignore', 'ls && git -C . status'].map(bash),
  );

  expect(sandbox.read(log)).toBe(
    'PreToolUse ls && git -C . status\nPostToolUse ls && git -C . status\n',
  );
});
