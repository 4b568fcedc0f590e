import { chmodSync, cpSync, lstatSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { defineRecipe, on } from '@hookbelt/core';
import {
  converse,
  event,
  postToolBatch,
  postToolUse,
  preToolUse,
  runRecipe,
  toolCall,
} from '@hookbelt/core/testing';
import * as system from '@hookbelt/system';
import { noteRewritten, withLock } from '@hookbelt/worktree';
import { describe, expect, it, vi } from 'vitest';
import recipe from './recipe';
import { testProject } from '../fixtures/project';

const [MESSY, TIDY] = ['a  =  1', 'a = 1;\n'];

function setUp(files = {}, config, options) {
  const sandbox = testProject({ '.prettierrc': '{}', ...files }, ['prettier'], options);
  if (config) sandbox.configure({ 'format-on-write': config });
  return { ...sandbox, agent: converse(recipe, sandbox) };
}

describe('after edits', () => {
  it('leaves alone a file whose edit failed or was refused', async () => {
    using box = setUp({ 'a.ts': MESSY, 'b.ts': MESSY });
    const batch = postToolBatch([
      toolCall(
        'Edit',
        { file_path: 'a.ts', old_string: 'x', new_string: '1' },
        '<tool_use_error>String to replace not found',
      ),
      toolCall('Write', { file_path: 'b.ts', content: 'b' }, 'b.ts is protected.'),
    ]);
    await runRecipe(recipe, batch, box);
    expect(box.git('status', '--short')).toBe('');
  });

  it('answers a PostToolUse that was wired by hand', async () => {
    using box = setUp({ 'a.ts': MESSY });
    await runRecipe(recipe, postToolUse('Write', { file_path: 'a.ts', content: MESSY }), box);
    expect(box.read('a.ts')).toBe(TIDY);
  });

  it.each([true, false])(
    'formats a patch with a move and a delete (endsBatch: %s)',
    async (endsBatch) => {
      using box = setUp({ 'old.ts': MESSY, 'gone.ts': MESSY });
      const changes = [
        { action: 'write', path: 'a.ts', content: MESSY },
        { action: 'edit', path: 'old.ts', edits: [], movedTo: 'moved.ts' },
        { action: 'delete', path: 'gone.ts' },
      ];
      // Claude Code has no such call, so its event is turned into one on the way.
      const patch = {
        endsBatch,
        calls: [{ kind: 'change', id: '1', cwd: box.project, changes }],
        editedFiles: () => ['a.ts', 'old.ts', 'moved.ts', 'gone.ts'].map(box.path),
      };
      const asPatch = (hook) => ({
        ...hook,
        skip: (event) => hook.skip?.({ ...event, ...patch }),
        handle: (event, context) => hook.handle({ ...event, ...patch }, context),
      });
      const agent = converse({ ...recipe, hooks: recipe.hooks.map(asPatch) }, box);
      await agent.prompt();
      for (const file of ['old.ts', 'gone.ts']) rmSync(box.path(file));
      await agent.write({ 'a.ts': MESSY, 'moved.ts': MESSY });
      expect(box.read('a.ts')).toBe(endsBatch ? TIDY : MESSY);
      expect((await agent.stop()).stdout).toBe('');
      expect(['a.ts', 'moved.ts'].map(box.read)).toEqual([TIDY, TIDY]);
      expect(['old.ts', 'gone.ts'].map(box.exists)).toEqual([false, false]);
    },
  );

  it("keeps a symlink and a file's mode", async () => {
    using box = setUp({ 'real.ts': '' });
    chmodSync(box.path('real.ts'), 0o755);
    symlinkSync('real.ts', box.path('link.ts'));
    await box.agent.write({ 'link.ts': MESSY });
    expect(box.read('real.ts')).toBe(TIDY);
    expect(lstatSync(box.path('link.ts')).isSymbolicLink()).toBe(true);
    expect(statSync(box.path('real.ts')).mode & 0o777).toBe(0o755);
  });

  it("formats in a worktree by its own config, with the main checkout's Prettier", async () => {
    using box = setUp();
    box.git('worktree', 'add', '-q', '../tree');
    box.write({ '../tree/.prettierrc': '{"semi":false}' });
    await box.agent.write({ '../tree/a.ts': MESSY });
    expect(box.read('../tree/a.ts')).toBe('a = 1\n');
  });

  it('changes and records nothing in a dry run', async () => {
    using box = setUp();
    box.env.HOOKBELT_DRY_RUN = '1';
    await box.agent.prompt();
    expect((await box.agent.write({ 'a.ts': MESSY, 'b.ts': '(' })).context).toContain('b.ts');
    expect(box.read('a.ts')).toBe(MESSY);
    expect(box.exists(box.stateRoot)).toBe(false);
  });

  it('formats where no state can be kept', async () => {
    using box = setUp();
    box.env.HOOKBELT_STATE_DIR = box.path('.prettierrc/state');
    await box.agent.write({ 'a.ts': MESSY });
    expect(box.read('a.ts')).toBe(TIDY);
  });

  it('leaves a file that a check holds for Stop', async () => {
    using box = setUp();
    const lock = { env: box.env, waitUntil: 0, deadline: Date.now() + 100_000 };
    const outcome = await withLock([box.path('a.ts')], lock, () =>
      box.agent.write({ 'a.ts': MESSY }),
    );
    expect([outcome.stdout, box.read('a.ts')]).toEqual(['', MESSY]);
    await box.agent.stop();
    expect(box.read('a.ts')).toBe(TIDY);
  });
});

describe('at Stop', () => {
  it.each([true, false])(
    "formats what commands wrote, and not the person's files (git: %s)",
    async (git) => {
      using box = setUp({ 'old.ts': MESSY, 'changed.ts': '' }, undefined, { git });
      box.write({ 'before.ts': MESSY });
      await box.agent.prompt();
      const generated = `// Code generated by x. DO NOT EDIT.\n${MESSY}`;
      await box.agent.shell({
        'new/a b.ts': MESSY,
        'changed.ts': MESSY,
        'api.ts': generated,
        'vendor/a.ts': MESSY,
        'package-lock.json': '{ }',
      });
      box.write({ 'meanwhile.ts': MESSY });
      expect((await box.agent.stop()).stdout).toBe('');
      expect(['new/a b.ts', 'changed.ts'].map(box.read)).toEqual([TIDY, TIDY]);
      expect(
        ['old.ts', 'vendor/a.ts', 'before.ts', 'meanwhile.ts', 'api.ts', 'package-lock.json'].map(
          box.read,
        ),
      ).toEqual([MESSY, MESSY, MESSY, MESSY, generated, '{ }']);
    },
  );

  it('formats a file that was committed in the turn, and says so', async () => {
    using box = setUp();
    box.write({ 'mine.ts': MESSY });
    await box.agent.prompt();
    await box.agent.shell(() => box.commit({ 'a.ts': MESSY }));
    expect((await box.agent.stop()).message).toContain('formatted a.ts after the commit');
    expect(['a.ts', 'mine.ts'].map(box.read)).toEqual([TIDY, MESSY]);
  });

  it('does everything then, with when: "stop"', async () => {
    using box = setUp({}, { when: 'stop' });
    await box.agent.prompt();
    await box.agent.write({ 'a.ts': MESSY });
    expect(box.read('a.ts')).toBe(MESSY);
    await box.agent.stop();
    expect(box.read('a.ts')).toBe(TIDY);
  });

  it('sends the agent back over a syntax error once', async () => {
    using box = setUp();
    await box.agent.prompt();
    await box.agent.shell({ 'a.ts': '(' });
    expect(await box.agent.stop()).toMatchObject({
      decision: 'block',
      reason: expect.stringContaining('a.ts'),
    });
    await box.agent.shell({ 'a.ts': '((' });
    expect(await box.agent.stop({ again: true })).toMatchObject({
      decision: undefined,
      message: expect.stringContaining('a.ts'),
    });
  });

  it('does not repeat an error that the model has seen', async () => {
    using box = setUp();
    await box.agent.prompt();
    await box.agent.write({ 'a.ts': '(' });
    expect((await box.agent.stop()).stdout).toBe('');
  });

  it.each([
    ['stop', TIDY],
    ['permission_denied', MESSY],
  ])('formats what a call had written when it was interrupted (%s)', async (reason, expected) => {
    using box = setUp();
    await box.agent.prompt();
    await runRecipe(recipe, preToolUse('Bash', { command: './generate.sh' }), box);
    box.write({ 'a.ts': MESSY, 'b.ts': MESSY });
    await runRecipe(recipe, event('Interrupt', { reason }), box);
    box.write({ 'b.ts': 'mine  =  1', 'c.ts': MESSY });
    await box.agent.prompt();
    await box.agent.stop();
    expect(['a.ts', 'b.ts', 'c.ts'].map(box.read)).toEqual([expected, 'mine  =  1', MESSY]);
  });

  it("formats again after a later recipe's fixes, but not after the person's", async () => {
    using box = setUp();
    const fix = async (event, context) => {
      box.write({ 'edited.ts': 'fixed  =  1', 'made.ts': 'fixed  =  1' });
      await noteRewritten(event, context, 'any');
    };
    const fixer = defineRecipe({
      name: 'fixer',
      description: '',
      failure: 'continue',
      hooks: [on('stop', {}, fix)],
    });
    const agent = converse([recipe, fixer], box);
    await agent.prompt();
    await agent.write({ 'edited.ts': MESSY, 'shared.ts': MESSY });
    await agent.shell({ 'made.ts': MESSY });
    box.write({ 'shared.ts': 'mine  =  1' });
    await agent.stop();
    expect(['edited.ts', 'made.ts', 'shared.ts'].map(box.read)).toEqual([
      'fixed = 1;\n',
      'fixed = 1;\n',
      'mine  =  1',
    ]);
  });

  it("keeps the person's later change to a file that the agent had edited", async () => {
    using box = setUp();
    await box.agent.prompt();
    await box.agent.write({ 'a.ts': MESSY });
    // The turn is interrupted, so there is no Stop.
    box.write({ 'a.ts': 'mine  =  1' });
    const aMinuteLater = new Date(Date.now() + 60_000);
    utimesSync(box.path('a.ts'), aMinuteLater, aMinuteLater);
    await box.agent.prompt();
    await box.agent.stop();
    expect(box.read('a.ts')).toBe('mine  =  1');
  });
});

describe('a formatter in trouble', () => {
  const damage = "require('fs').writeFileSync(process.argv[1], 'half');";
  it.each([
    ['fails', `${damage} process.exit(3)`, 'exited with code 3', 20],
    ['hangs', `${damage} setInterval(() => {}, 1000)`, 'ended after 1 s', 1],
    ['is killed', `${damage} process.kill(process.pid, 'SIGKILL')`, 'killed', 20],
    ['empties the file', "require('fs').writeFileSync(process.argv[1], '')", 'emptied', 20],
  ])('leaves the file whole when it %s', async (_, script, told, timeout) => {
    using box = setUp({}, { formatters: { '*.x': ['node', '-e', script] }, timeout });
    const outcome = await box.agent.write({ 'a.x': '\uFEFFwhole\r\n' });
    expect(box.read('a.x')).toBe('\uFEFFwhole\r\n');
    expect(outcome).toMatchObject({
      exitCode: 0,
      context: undefined,
      message: expect.stringContaining(told),
    });
  });

  it.each([
    ['wrote nothing', ''],
    ['had half written the file', damage],
  ])("keeps the person's save when it fails and %s", async (_, first) => {
    const script = `${first} fs.writeFileSync('started', ''); setInterval(() => fs.existsSync('saved') && process.exit(3), 20)`;
    using box = setUp({}, { formatters: { '*.x': ['node', '-e', script] } });
    const outcome = box.agent.write({ 'a.x': 'by the agent' });
    await vi.waitUntil(() => box.exists('started'), { timeout: 60_000 });
    box.write({ 'a.x': 'typed meanwhile', saved: '' });
    const copy = /held before is in (.*)\.$/.exec((await outcome).message)[1];
    expect([box.read('a.x'), box.read(copy)]).toEqual(['typed meanwhile', 'by the agent']);
  });

  it.each([
    'flag provided but not defined: -apply-ignore\nusage: shfmt\n  --to-json  print syntax tree',
    "error: unexpected argument '--x' found, on line 1",
    'Usage: tool [--syntax NAME]',
  ])('does not blame the file for %j', async (text) => {
    const script = `console.error(${JSON.stringify(text)}); process.exit(2)`;
    using box = setUp({}, { formatters: { '*.x': ['node', '-e', script] } });
    expect(await box.agent.write({ 'a.x': 'fine' })).toMatchObject({
      context: undefined,
      message: expect.stringContaining('could not use node'),
    });
  });

  it("is not blamed when the hook's own time runs out", async () => {
    const hang = `${damage} setInterval(() => {}, 1000)`;
    using box = setUp({}, { formatters: { '*.x': ['node', '-e', hang] } });
    const hurried = { ...recipe, hooks: recipe.hooks.map((hook) => ({ ...hook, timeout: 6 })) };
    const agent = converse(hurried, box);
    expect((await agent.write({ 'a.x': 'whole' })).stdout).toBe('');
    expect((await agent.stop()).message).toContain('left a.x unformatted: time ran out');
    expect(box.read('a.x')).toBe('whole');
  });

  it("keeps the person's rewrite when the hook's own time runs out", async () => {
    const script = "fs.writeFileSync('started', ''); setInterval(() => {}, 1000)";
    using box = setUp({}, { formatters: { '*.x': ['node', '-e', script] } });
    const hurried = { ...recipe, hooks: recipe.hooks.map((hook) => ({ ...hook, timeout: 6 })) };
    const outcome = converse(hurried, box).write({ 'a.x': 'by the agent' });
    await vi.waitUntil(() => box.exists('started'), { timeout: 60_000 });
    box.write({ 'a.x': 'typed meanwhile' });
    expect((await outcome).message).toContain('left as it is now');
    expect(box.read('a.x')).toBe('typed meanwhile');
  });

  describe('that is ended with the hook', () => {
    const WHOLE = 'by the agent';
    /** `first` is what the formatter has done by then, and `meanwhile` what the person has. */
    async function interrupt(first, meanwhile = {}) {
      const script = `${first} fs.writeFileSync('started', ''); setInterval(() => fs.existsSync('ended') && process.exit(), 20)`;
      const box = setUp({}, { formatters: { '*.x': ['node', '-e', script] } });
      const outcome = box.agent.write({ 'a.x': WHOLE });
      await vi.waitUntil(() => box.exists('started'), { timeout: 60_000 });
      box.write(meanwhile);
      // A real signal would end the test's own process, so what it would leave is put back.
      const notes = join(system.stateRoot(box.env), 'formatting');
      cpSync(notes, box.path('../notes'), { recursive: true });
      const left = box.read('a.x');
      expect((await converse(recipe, box, 'other').prompt()).stdout).toBe('');
      box.write({ ended: '' });
      await outcome;
      cpSync(box.path('../notes'), notes, { recursive: true });
      box.write({ 'a.x': left });
      return box;
    }

    it.each([
      ['the same every time', damage],
      [
        'only its start',
        "fs.writeFileSync(process.argv[1], fs.existsSync('ended') ? 'by the agent' : 'by t');",
      ],
    ])('is rolled back at the next prompt, where it wrote %s', async (_, first) => {
      using box = await interrupt(first);
      expect((await box.agent.prompt()).message).toContain('back as it was');
      expect(box.read('a.x')).toBe(WHOLE);
    });

    it.each([
      ['while it ran', '', { 'a.x': 'by the' }, {}],
      ['since', damage, {}, { 'a.x': 'by the' }],
    ])('keeps what the person saved %s, and says so once', async (_, first, meanwhile, later) => {
      using box = await interrupt(first, meanwhile);
      box.write(later);
      const copy = /half written\. .* is in (.*)\.$/.exec((await box.agent.prompt()).message)[1];
      expect([box.read('a.x'), box.read(copy)]).toEqual(['by the', WHOLE]);
      expect((await box.agent.stop()).stdout).toBe('');
    });
  });

  it('is told to the person once when it is missing', async () => {
    using box = setUp({}, { formatters: { '*.x': 'no-such-formatter {file}' } });
    expect((await box.agent.write({ 'a.x': 'a', 'b.x': 'b' })).message).toMatch(
      /^[^\n]*no-such-formatter[^\n]*not installed[^\n]*$/,
    );
    expect((await box.agent.write({ 'c.x': 'c' })).stdout).toBe('');
  });

  it("prefers the project's virtualenv to PATH", async () => {
    using box = setUp({ 'ruff.toml': '', '.venv/bin/ruff': '#!/bin/sh\necho own' });
    chmodSync(box.path('.venv/bin/ruff'), 0o755);
    await box.agent.write({ 'x/a.py': 'a' });
    expect(box.read('x/a.py')).toBe('own\n');
  });

  it.each([
    ['blak', 'expected one of'],
    ['a {file} && b', 'No shell runs it'],
  ])('names the mistake in %s', async (value, told) => {
    using box = setUp({}, { formatters: { '*.py': value } });
    expect((await box.agent.prompt()).message).toContain(told);
  });
});
