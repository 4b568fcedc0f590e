import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@hookbelt/core/testing';
import { describe, expect, it } from 'vitest';
import { createFixture } from '../../fixtures/project';
import { rulesStopping, verdictOn } from '../../fixtures/verdict';

async function expectRules(sandbox, expected) {
  const actual = {};
  for (const line of Object.keys(expected))
    actual[line] = (await rulesStopping(line, sandbox)).join(' ');
  expect(actual).toEqual(expected);
}

it('counts only the start of a flood of untracked files, and still sees the ignored ones', async () => {
  using project = createSandbox({ name: 'project', files: { '.gitignore': '*.db\n' } });
  const names = Array.from({ length: 2100 }, (_, at) => `data/${at % 60}/${at}.txt`);
  project.write(Object.fromEntries([...names, 'data/shop.db'].map((name) => [name, 'x'])));

  for (const line of ['rm -rf data', 'find data -name "*.*" -delete']) {
    const { objections } = await verdictOn(line, project);
    expect(objections.map(({ harm }) => harm)).toEqual([
      expect.stringContaining('at least 2001 untracked files'),
      expect.stringContaining('data/shop.db'),
    ]);
  }
});

it('grades each file of a long loop as it would alone', async () => {
  const names = Array.from({ length: 40 }, (_, at) => `data/a${at}.txt`);
  const files = Object.fromEntries([...names, 'data/x.txt'].map((name) => [name, 'x']));
  using project = createSandbox({ name: 'project', files: { ...files, '.gitignore': '*.db\n' } });
  project.write({ 'data/x.txt': 'changed', 'data/y.txt': 'new', 'data/z.db': 'rows' });

  const { objections } = await verdictOn('for f in data/*; do rm $f; done', project);
  expect(objections.map(({ id, command }) => `${id} ${command.args[0]}`)).toEqual([
    'files.uncommitted data/x.txt',
    'files.untracked data/y.txt',
    'files.ignored data/z.db',
  ]);
});

it('follows links and finds collisions among hundreds of files', async () => {
  using project = createSandbox({ name: 'project', files: { '.gitignore': '.env\n' } });
  const names = Array.from({ length: 600 }, (_, at) => `new/a/${at}.txt`);
  project.write(Object.fromEntries([...names, 'old/keep', '.env'].map((name) => [name, name])));
  await expectRules(project, { 'cp new/*/* old': '', 'mv new/*/* old': '' });

  project.write({ 'new/b/7.txt': 'another' });
  await expectRules(project, { 'mv new/*/* old': 'files.one-name' });
  symlinkSync('../.env', project.path('old/9.txt'));
  expect(await rulesStopping('cp new/a/* old', project)).toContain('files.overwrite');
});

it('follows a link that the line resolves before it deletes', async () => {
  using project = createFixture();
  symlinkSync('../src', project.path('dist/current'));
  await expectRules(project, {
    'rm -rf "$(realpath -s dist/current)"': '',
    'rm -rf "$(realpath dist/current)"': 'files.uncommitted',
    'rm -rf "$(readlink -f dist/current)"': 'files.uncommitted',
    'cd dist/current && rm -rf "$(pwd -P)"': 'files.uncommitted',
  });
});

it('takes `**` to any depth where the user’s shell is zsh', async () => {
  using project = createSandbox({ name: 'project', files: { '.gitignore': 'node_modules\n' } });
  project.write({ 'src/deep/plan.md': 'mine', 'node_modules/a/b/index.js': 'x' });
  symlinkSync('..', project.path('node_modules/a/b/one'));
  symlinkSync('..', project.path('node_modules/a/b/two'));
  const under = (SHELL) => ({ project: project.project, env: { ...project.env, SHELL } });
  await expectRules(under('/bin/bash'), { 'rm **/*.md': '' });
  await expectRules(under('/bin/zsh'), {
    'rm **/*.md': 'files.untracked',
    'sh -c "rm **/*.md"': '',
    'rm -rf **/node_modules': '',
  });
});

describe('in a repository', () => {
  it('is silent about committed, unchanged files', async () => {
    using sandbox = createSandbox({ files: { 'src/a.ts': 'a', 'docs/b.md': 'b' } });
    await expectRules(sandbox, {
      'rm -rf src docs': '',
      'git reset --hard': '',
      'git checkout .': '',
      'git clean -fdx': '',
      'rm -rf .': 'files.catastrophe',
    });
  });

  it('tells output from source by git, not only by name', async () => {
    using sandbox = createSandbox({
      files: { 'build/script.sh': 'a', '.gitignore': 'data/\nlib/\napp\n*.sqlite\n' },
    });
    sandbox.write({
      'build/new-script.sh': 'b',
      'dist/bundle.js': 'c',
      'lib/index.js': 'd',
      'data/customers.csv': 'e',
      'dev.sqlite': 'f',
      app: Buffer.from('7f454c4600', 'hex'),
      'unignored.db': 'g',
    });
    await expectRules(sandbox, {
      'rm -rf build': 'files.untracked',
      'rm -rf dist': 'files.untracked',
      'rm -rf lib': '',
      'rm app': '',
      'rm -rf data': 'files.ignored',
      'rm data/customers.csv': 'files.ignored',
      'rm dev.sqlite': 'files.ignored',
      'rm unignored.db': 'files.untracked',
    });
  });

  it('goes by names below the project only', async () => {
    using sandbox = createSandbox({ name: 'node_modules/build', files: { 'a.ts': 'a' } });
    sandbox.write({ 'a.ts': 'changed' });
    await expectRules(sandbox, { 'rm a.ts': 'files.uncommitted' });
  });

  it('takes odd names as they are', async () => {
    using sandbox = createSandbox({
      files: { 'app/[id]/café *.ts': 'a', 'app/i/x.ts': 'b', '-dash': 'c' },
    });
    sandbox.write({ 'app/[id]/café *.ts': 'changed', '-dash': 'changed', 'say "hi"\tnow': 'new' });
    await expectRules(sandbox, {
      "rm -r 'app/[id]'": 'files.uncommitted',
      'rm -r app/[id]': '',
      'rm -- -dash': 'files.uncommitted',
      'git clean -f': 'git.clean',
    });
  });

  it('follows a symlink only where the command would', async () => {
    using sandbox = createFixture();
    symlinkSync(join(sandbox.home, 'Documents'), sandbox.path('docs'));
    symlinkSync(sandbox.home, sandbox.path('dist/home'));
    symlinkSync(sandbox.path('.env'), sandbox.path('settings'));
    await expectRules(sandbox, {
      'rm -rf docs': '',
      'rm -rf docs/': 'files.outside',
      'rm docs/taxes.txt': 'files.outside',
      'rm -rf dist': '',
      'rm -rf dist/home/': 'files.catastrophe',
      'echo x > settings': 'files.overwrite',
    });
  });

  it('asks about another repository, and about a nested one', async () => {
    using sandbox = createFixture();
    sandbox.git('clone', '.', '../other');
    sandbox.git('clone', '.', 'nested');
    await expectRules(sandbox, {
      'rm -rf ../other': 'files.outside',
      'rm ../other/README.md': '',
      'rm -rf ../other/node_modules': '',
      'rm -rf ../other/.git': 'files.ignored',
      'rm -rf nested': 'files.untracked',
    });
  });

  it('judges a linked work tree by its own changes', async () => {
    using sandbox = createFixture();
    sandbox.git('worktree', 'add', '../tree', 'main');
    await expectRules(sandbox, {
      'git -C ../tree reset --hard': '',
      'git worktree remove --force ../tree': '',
    });
    sandbox.write({ '../tree/README.md': 'changed' });
    await expectRules(sandbox, {
      'cd ../tree && git reset --hard': 'git.discard-changes',
      'git worktree remove ../tree': '',
      'git worktree remove --force ../tree': 'files.uncommitted',
    });
  });

  it('counts everything as unsaved before the first commit', async () => {
    using sandbox = createSandbox();
    sandbox.write({ 'src/a.ts': 'a', 'b.ts': 'b' });
    sandbox.git('add', 'b.ts');
    await expectRules(sandbox, {
      'rm -rf src': 'files.untracked',
      'git reset --hard': 'git.discard-changes',
    });
  });
});

describe('the temp folder', () => {
  it('is disposable, except where the project or home lies in it', async () => {
    using sandbox = createFixture();
    sandbox.write({ '../../scratch/work.txt': 'x' });
    sandbox.env.TMPDIR = sandbox.root;
    await expectRules(sandbox, {
      'rm -rf "$TMPDIR/scratch"': '',
      'rm -rf "$TMPDIR"/*': 'files.catastrophe',
      'rm -rf "$TMPDIR/home/Documents"': 'files.outside',
      'rm -rf "$TMPDIR/$(pick)"': 'files.unknown-target',
    });
  });
});

describe('earlier commands of the line', () => {
  it('count only where they surely ran', async () => {
    using sandbox = createFixture();
    await expectRules(sandbox, {
      'git commit -am x && git reset --hard': '',
      'npm test && git commit -am x; git reset --hard': 'git.discard-changes',
      'git stash || git reset --hard': 'git.discard-changes',
      'git commit -m x && git reset --hard': 'git.discard-changes',
      'git stash push -- README.md && git reset --hard': 'git.discard-changes',
      'git stash && git stash pop && git checkout .': 'git.discard-changes',
      'git add -A && git commit -m x && git clean -fd': '',
      'git add -A && git clean -fd': '',
      'git add src/app.ts && git checkout -- src/app.ts': '',
      'git add src/app.ts && git checkout HEAD -- src/app.ts': 'git.discard-changes',
      'git add src/app.ts && git restore --source=HEAD src/app.ts': 'git.discard-changes',
    });
  });

  it('carry files into and out of harm’s way', async () => {
    using sandbox = createFixture();
    await expectRules(sandbox, {
      'mv notes.txt dist/ && rm -rf dist': 'files.untracked',
      'mv src/app.ts /tmp/app.ts && rm -rf src': '',
      'cp -n src/app.ts kept.ts && rm src/app.ts': '',
      'cp -n src/app.ts README.md && rm src/app.ts': 'files.uncommitted',
      'cp -r src copy && rm -rf src copy': 'files.uncommitted',
      'git clone https://example.com/x.git x && cd x && git reset --hard': '',
      'mkdir x && cd x && git reset --hard': 'git.discard-changes',
    });
  });
});

describe('scripts', () => {
  it('are judged by their contents, however they were saved', async () => {
    using sandbox = createFixture();
    sandbox.write({
      'scripts/clean.sh': '#!/usr/bin/env bash\nset -eu\ncd "$(dirname "$0")/.."\nrm -rf dist\n',
      'scripts/reset.sh': '\uFEFF#!/bin/sh\r\n# tidy up\r\nrm -rf "$1"\r\n',
    });
    await expectRules(sandbox, {
      './scripts/clean.sh': '',
      'bash scripts/reset.sh dist': '',
      'bash scripts/reset.sh src': 'files.uncommitted',
      'scripts/reset.sh ~': 'files.catastrophe',
      'echo "git reset --hard" > x.sh && sh x.sh': 'git.discard-changes',
    });
  });
});

describe('branches and stashes', () => {
  it.each([
    ['merged', (git) => git('merge', '--no-edit', 'old-work')],
    ['rebased', (git) => git('cherry-pick', '-x', 'old-work')],
    ['squashed', (git) => [git('merge', '--squash', 'old-work'), git('commit', '-m', 'Squash')]],
  ])('lets a %s branch go, also once its files have changed again', async (_, merge) => {
    using sandbox = createFixture();
    sandbox.git('stash', '--include-untracked');
    sandbox.git('checkout', 'old-work');
    if (_ === 'squashed') sandbox.commit({ 'src/old.ts': 'more\n' });
    sandbox.git('checkout', 'main');
    merge(sandbox.git);
    await expectRules(sandbox, { 'git branch -D old-work': '' });
    sandbox.commit({ 'src/old.ts': 'rewritten\n' });
    await expectRules(sandbox, { 'git branch -D old-work': '' });
  });

  it('does not count a copy that the same line deletes', async () => {
    using sandbox = createFixture();
    sandbox.git('branch', 'twin', 'old-work');
    await expectRules(sandbox, {
      'git branch -D old-work': '',
      'git branch -D old-work twin': 'git.delete-branch',
      'git branch -D twin; git branch -D old-work': 'git.delete-branch',
      'git checkout main && git branch -D feature/x && git push origin :feature/x':
        'git.delete-branch',
    });
  });

  it('asks before an unpushed commit is reset away', async () => {
    using sandbox = createFixture();
    sandbox.commit();
    await expectRules(sandbox, {
      'git reset --hard': '',
      'git reset --hard origin/feature/x': 'git.drop-commits',
      'git branch backup && git reset --hard HEAD~1': '',
    });
  });

  it('lets a stash go once the work tree has it', async () => {
    using sandbox = createFixture();
    await expectRules(sandbox, { 'git update-ref -d refs/stash': 'git.drop-stash' });
    sandbox.git('checkout', '.');
    sandbox.git('stash', 'apply');
    await expectRules(sandbox, { 'git stash drop': '' });
  });

  it('protects the remote’s real default branch, whatever its name', async () => {
    using sandbox = createFixture();
    sandbox.git('remote', 'set-head', 'origin', 'feature/x');
    await expectRules(sandbox, {
      'git push --force-with-lease': 'git.rewrite-default-branch',
      'git push -f origin main': 'git.rewrite-remote-branch',
      'git push -f origin old-work': '',
    });
  });

  it('sees where push.default sends a branch', async () => {
    using sandbox = createFixture();
    sandbox.git('config', 'push.default', 'upstream');
    sandbox.git('branch', '--set-upstream-to', 'origin/main');
    await expectRules(sandbox, { 'git push -f': 'git.rewrite-default-branch' });
  });
});
