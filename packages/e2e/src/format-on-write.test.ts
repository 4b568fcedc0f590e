import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, linkSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import {
  createSandbox,
  event,
  hasProgram,
  postToolBatch,
  preToolUse,
  runHookFile,
  toolCall,
} from '@hookbelt/core/testing';
import { expect, it, vi } from 'vitest';
import { installBelt } from './belt';
import { bash, runClient } from './client';

const dist = (recipe, file) => join(import.meta.dirname, '../..', recipe, 'dist', file);
const read = (file) => ({ name: 'Read', input: { file_path: file } });
const write = (file, content) => ({ name: 'Write', input: { file_path: file, content } });
const edit = (file, from, to) => ({
  name: 'Edit',
  input: { file_path: file, old_string: from, new_string: to },
});

async function project(files = {}, recipes = ['format-on-write']) {
  const sandbox = createSandbox({
    files: { '.prettierrc': '{}', '.gitignore': 'node_modules', ...files },
  });
  mkdirSync(sandbox.path('node_modules/.bin'), { recursive: true });
  symlinkSync(
    createRequire(import.meta.url).resolve('prettier/bin/prettier.cjs'),
    sandbox.path('node_modules/.bin/prettier'),
  );
  const run = (recipe, ...args) =>
    execFileSync('node', [dist(recipe, 'bin.js'), ...args], {
      cwd: sandbox.project,
      env: sandbox.env,
      encoding: 'utf8',
    });
  if (recipes.length > 0) await installBelt(sandbox, recipes);
  return { ...sandbox, run };
}

it('lands two edits to one unformatted file in one batch, and formats it', async () => {
  using box = await project({ 'my file.ts': 'let  a=1\nlet  b=2\n', 'other.ts': 'let  c=3\n' });
  const { results } = await runClient(box, [
    [read('my file.ts'), read('other.ts')],
    [
      edit('my file.ts', 'a=1', 'a=10'),
      edit('my file.ts', 'b=2', 'b=20'),
      edit('other.ts', 'absent', 'c'),
    ],
    edit('my file.ts', 'b = 20', 'b=30'),
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([false, false, false, false, true, false]);
  expect(box.read('my file.ts')).toBe('let a = 10;\nlet b = 30;\n');
  expect(box.read('other.ts')).toBe('let  c=3\n');
});

it("formats a shell command's file by the end of the turn, and not the person's", async () => {
  using box = await project();
  box.write({ 'mine.ts': 'let  a=1\n' });
  const { requests } = await runClient(box, [
    bash("mkdir sub && cd sub && echo 'let  b=2' > b.ts"),
  ]);
  expect(['sub/b.ts', 'mine.ts'].map(box.read)).toEqual(['let b = 2;\n', 'let  a=1\n']);
  expect(requests).toHaveLength(2);
});

it('shows the model a syntax error with the result of its edit', async () => {
  using box = await project();
  const { requests } = await runClient(box, [write('a.ts', 'let a = (\n')]);
  expect(JSON.stringify(requests[1].messages)).toContain('prettier could not parse a.ts');
  expect(requests).toHaveLength(2);
});

it('leaves the second conflict alone when the agent resolves the first', async () => {
  const text = (side) => `${side} one\n\n${'same\n\n'.repeat(5)}${side} two\n`;
  using box = await project({ 'a.md': text('base') });
  box.git('switch', '-qc', 'o');
  box.commit({ 'a.md': text('their') });
  box.git('switch', '-q', 'main');
  box.commit({ 'a.md': text('our') });
  expect(() => box.git('merge', 'o')).toThrow();
  const conflicted = box.read('a.md');
  const [first, second] = conflicted.match(/^<{7}[^]*?^>{7} o$/gm);

  await runClient(box, [read('a.md'), edit('a.md', first, '*  both')]);
  expect(box.read('a.md')).toBe(conflicted.replace(first, '*  both'));
  await runClient(box, [read('a.md'), edit('a.md', second, 'two')]);
  expect(box.read('a.md')).toMatch(/^- both\n/);
});

it('leaves templates alone, whichever tool writes them', async () => {
  using box = await project();
  const helm = 'name:  {{ .Release.Name }}\n';
  const django = `{% block body %}<p>${'word '.repeat(13)}</p>{% endblock %}\n`;
  const { seenByModel } = await runClient(box, [
    [write('chart/templates/a.yaml', helm), write('page.html', django), write('a.yaml', 'a:  1')],
    bash('cp chart/templates/a.yaml chart/templates/b.yaml'),
  ]);
  const files = ['chart/templates/a.yaml', 'chart/templates/b.yaml', 'page.html', 'a.yaml'];
  expect(files.map(box.read)).toEqual([helm, helm, django, 'a: 1\n']);
  expect(seenByModel).not.toContain('could not parse');
});

it("leaves what a cherry-pick or a pull brings, however new, and formats the agent's own", async () => {
  using box = await project();
  box.commit();
  box.git('switch', '-qc', 'o');
  box.commit({ 'picked.ts': 'let  a=1\n' });
  box.git('switch', '-q', 'main');
  box.git('clone', '-q', '.', '../theirs');
  const commitElsewhere = () => {
    box.write({ '../theirs/pulled.ts': 'let  b=2\n' });
    box.git('-C', '../theirs', 'add', '.');
    box.git('-C', '../theirs', 'commit', '-m', 'After the prompt');
    return bash('git pull -q ../theirs main');
  };
  await runClient(box, [commitElsewhere, bash("git cherry-pick o && echo 'let  c=3' > own.ts")]);
  expect(box.git('status', '--short')).toBe('?? own.ts');
  expect(['picked.ts', 'pulled.ts', 'own.ts'].map(box.read)).toEqual([
    'let  a=1\n',
    'let  b=2\n',
    'let c = 3;\n',
  ]);
});

it('formats edits, but nothing that a command wrote, where git will not read the repository', async () => {
  using box = await project();
  const script = [write('a.ts', 'let  a=1\n'), bash("echo 'let  b=2' > b.ts")];
  await runClient(box, script, { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } });
  expect(['a.ts', 'b.ts'].map(box.read)).toEqual(['let a = 1;\n', 'let  b=2\n']);
});

it('leaves a file that the person saves while the agent only reads', async () => {
  using box = await project({ 'a.ts': '' });
  const save = () => {
    box.write({ 'mine.ts': 'let  a=1\n' });
    return 'Read it.';
  };
  await runClient(box, [read('a.ts'), save]);
  expect(box.read('mine.ts')).toBe('let  a=1\n');
});

it("takes the config from the project's script, and keeps hard links and the owner", async () => {
  using box = await project({
    'package.json': '{"scripts":{"format":"prettier --config config/p.json --write src"}}',
    'config/p.json': '{"semi":false}',
    'src/a.ts': '',
  });
  linkSync(box.path('src/a.ts'), box.path('../link'));
  if (process.getuid() === 0) chownSync(box.path('src/a.ts'), 1234, 1234);
  const { uid } = statSync(box.path('src/a.ts'));
  await runClient(box, [bash("echo 'let  a=1' | tee src/a.ts other.ts")]);
  expect(['src/a.ts', '../link', 'other.ts'].map(box.read)).toEqual([
    'let a = 1\n',
    'let a = 1\n',
    'let  a=1\n',
  ]);
  expect(statSync(box.path('src/a.ts')).uid).toBe(uid);
});

it.skipIf(!hasProgram('ruff') || !hasProgram('black'))(
  "keeps to Ruff's and Black's include",
  async () => {
    using box = await project({
      'r/ruff.toml': 'include = ["src/*.py"]',
      'b/pyproject.toml': "[tool.black]\ninclude = '^/src/'",
    });
    const files = ['r/src/a.py', 'b/src/a.py', 'r/a.py', 'b/a.py'];
    await runClient(box, [files.map((file) => write(file, 'a=1'))]);
    expect(files.map(box.read)).toEqual(['a = 1\n', 'a = 1\n', 'a=1', 'a=1']);
  },
);

it("keeps the person's save through a formatter's failure, and does not blame the file", async () => {
  using box = await project();
  const script =
    "fs.writeFileSync('../started', ''); console.error('usage: tool [--syntax NAME]'); setInterval(() => fs.existsSync('../saved') && process.exit(2), 20)";
  box.configure({ 'format-on-write': { formatters: { '*.x': ['node', '-e', script] } } });
  const run = runClient(box, [write('a.x', 'by the agent')]);
  await vi.waitUntil(() => box.exists('../started'), { timeout: 100_000 });
  box.write({ 'a.x': 'typed meanwhile', '../saved': '' });
  const { seenByModel, stdout } = await run;
  expect(box.read('a.x')).toBe('typed meanwhile');
  expect(stdout).toContain('left as it is now');
  expect(seenByModel).not.toContain('could not parse');
});

it("uses the main checkout's Prettier and Ruff under --worktree", async () => {
  using box = await project({
    'ruff.toml': '',
    '.gitignore': 'node_modules\n.venv\n.claude/worktrees\n',
  });
  box.write({ '.venv/bin/ruff': '#!/bin/sh\necho "# the project\'s own"' });
  chmodSync(box.path('.venv/bin/ruff'), 0o755);
  box.commit();
  const { stdout } = await runClient(
    box,
    [[write('a.ts', 'let  a=1'), write('a.py', 'a=1')], bash("echo 'let  b=2' > b.ts")],
    // The workspace's own Prettier must not stand in for the project's.
    {
      args: ['--worktree', 'topic'],
      env: { PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, '') },
    },
  );
  expect(stdout).not.toContain('not installed');
  expect(
    ['a.ts', 'b.ts', 'a.py'].map((file) => box.read(`.claude/worktrees/topic/${file}`)),
  ).toEqual(['let a = 1;\n', 'let b = 2;\n', "# the project's own\n"]);
});

it.each([
  ['SIGTERM', 'half', event('UserPromptSubmit')],
  ['SIGKILL', 'half', event('UserPromptSubmit', { session_id: 'a later conversation' })],
  ['SIGKILL', 'half', preToolUse('Bash', { command: 'npm test' })],
  ['SIGKILL', '', event('Stop')],
])(
  'puts a file back when %s ends the hook and leaves %j in it (%#)',
  async (signal, left, next) => {
    using box = await project({ 'a.x': 'whole' }, []);
    const script = `fs.writeFileSync(process.argv[1], '${left}');
    if (!fs.existsSync('ended')) { fs.writeFileSync('ended', ''); process.kill(process.ppid, '${signal}'); ${signal === 'SIGKILL' ? "process.kill(process.pid, 'SIGKILL')" : 'setTimeout(() => {}, 60000)'} }`;
    box.configure({ 'format-on-write': { formatters: { '*.x': ['node', '-e', script] } } });
    const send = (sent) => runHookFile(dist('format-on-write', 'hook.cjs'), sent, box);
    const batch = postToolBatch([toolCall('Write', { file_path: 'a.x', content: 'whole' })]);
    expect((await send(batch)).exitCode).toBeUndefined();
    expect(box.read('a.x')).toBe(left);
    expect((await send(next)).message).toContain('back as it was');
    expect(box.read('a.x')).toBe('whole');
  },
);

it.each(['format-on-write', 'run-checks'])(
  '%s loads nothing heavy for a batch with no edit',
  async (recipe) => {
    using box = await project({}, []);
    box.configure({ 'run-checks': { checks: { test: { command: 'false', when: 'edit' } } } });
    box.write({
      '../spy.cjs':
        "process.on('exit', () => require('fs').writeSync(2, process.moduleLoadList.join()))",
    });
    box.env.NODE_OPTIONS = `--require ${JSON.stringify(box.path('../spy.cjs'))}`;
    const { stdout, stderr } = await runHookFile(
      dist(recipe, 'hook.cjs'),
      postToolBatch([toolCall('Bash', { command: 'ls' }, '')]),
      box,
    );
    expect(stdout).toBe('');
    expect(stderr).toContain('NativeModule fs');
    expect(stderr).not.toMatch(/NativeModule (child_process|crypto|stream)\b/);
  },
);

it('explains its choice', async () => {
  using box = await project({ 'a.ts': '', 'a.py': '' }, []);
  expect(box.run('format-on-write', 'explain', 'a.ts')).toContain(
    `a.ts: prettier\n  Why:     ${box.path('.prettierrc')} is the nearest config\n  Program: ${box.path('node_modules/.bin/prettier')}`,
  );
  expect(box.run('format-on-write', 'explain', 'a.py')).toContain('a.py: not formatted');
});
