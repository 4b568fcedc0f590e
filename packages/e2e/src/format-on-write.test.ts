import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createSandbox, postToolBatch, runHookFile, toolCall } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import { bash, runClient } from './client';

const dist = (recipe, file) => join(import.meta.dirname, '../..', recipe, 'dist', file);
const read = (file) => ({ name: 'Read', input: { file_path: file } });
const write = (file, content) => ({ name: 'Write', input: { file_path: file, content } });
const edit = (file, from, to) => ({
  name: 'Edit',
  input: { file_path: file, old_string: from, new_string: to },
});

function project(files = {}, recipes = ['format-on-write']) {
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
  for (const recipe of recipes) run(recipe, 'install');
  return { ...sandbox, run };
}

it('lands two edits to one unformatted file in one batch, and formats it', async () => {
  using box = project({ 'my file.ts': 'let  a=1\nlet  b=2\n', 'other.ts': 'let  c=3\n' });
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
  using box = project();
  box.write({ 'mine.ts': 'let  a=1\n' });
  const { requests } = await runClient(box, [
    bash("mkdir sub && cd sub && echo 'let  b=2' > b.ts"),
  ]);
  expect(['sub/b.ts', 'mine.ts'].map(box.read)).toEqual(['let b = 2;\n', 'let  a=1\n']);
  expect(requests).toHaveLength(2);
});

it('shows the model a syntax error with the result of its edit', async () => {
  using box = project();
  const { requests } = await runClient(box, [write('a.ts', 'let a = (\n')]);
  expect(JSON.stringify(requests[1].messages)).toContain('prettier could not parse a.ts');
  expect(requests).toHaveLength(2);
});

it('is done before a check of the same event starts, however slow it is', async () => {
  using box = project({}, ['format-on-write', 'run-checks']);
  const slow =
    "const file = process.argv[1]; fs.writeFileSync(file, 'half'); setTimeout(() => fs.writeFileSync(file, 'whole'), 1500)";
  const look =
    "for (const file of process.argv.slice(1)) fs.appendFileSync('../seen', file + ' ' + fs.readFileSync(file) + '\\n')";
  box.configure({
    'format-on-write': { formatters: { '*.x': ['node', '-e', slow] } },
    'run-checks': {
      checks: {
        look: { files: '*.x', when: 'edit', command: ['node', '-e', look, '{files}'] },
        style: { files: '*.ts', command: 'prettier --check {files}' },
      },
    },
  });
  const { requests } = await runClient(box, [
    write('a.x', 'raw'),
    bash("echo raw > b.x; echo 'let  b=2' > b.ts"),
  ]);
  expect(box.read('../seen')).toBe('a.x whole\nb.x whole\n');
  expect(requests).toHaveLength(3);
});

it('puts a file back when the hook itself is ended', async () => {
  using box = project({ 'a.x': 'whole' }, []);
  const script =
    "fs.writeFileSync(process.argv[1], 'half'); process.kill(process.ppid, 'SIGTERM'); setTimeout(() => {}, 60000)";
  box.configure({ 'format-on-write': { formatters: { '*.x': ['node', '-e', script] } } });
  const batch = postToolBatch([toolCall('Write', { file_path: 'a.x', content: 'whole' })]);
  expect(
    (await runHookFile(dist('format-on-write', 'hook.cjs'), batch, box)).exitCode,
  ).toBeUndefined();
  expect(box.read('a.x')).toBe('whole');
});

it.each(['format-on-write', 'run-checks'])(
  '%s loads nothing heavy for a batch with no edit',
  async (recipe) => {
    using box = project({}, []);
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

it('explains its choice', () => {
  using box = project({ 'a.ts': '', 'a.py': '' }, []);
  expect(box.run('format-on-write', 'explain', 'a.ts')).toContain(
    `a.ts: prettier\n  Why:     ${box.path('.prettierrc')} is the nearest config\n  Program: ${box.path('node_modules/.bin/prettier')}`,
  );
  expect(box.run('format-on-write', 'explain', 'a.py')).toContain('a.py: not formatted');
});
