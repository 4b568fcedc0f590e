// The fixtures are what release 70bcb83 wrote, with each copy of a hook cut to its first line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preToolUse, runHookFile } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import { linkHookbelt } from './belt';
import { createMachine } from './distribution';
import { judge } from './entries';
import { hookbelt } from './hookbelt';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures', name), 'utf8');
const INSTALLS = JSON.parse(fixture('released-installs.json'));
const CONFIG = fixture('released-hookbelt.json');
const DESTROYS = 'rm -rf .git';

function released(form, files) {
  const sandbox = createMachine();
  for (const [file, text] of Object.entries({ ...INSTALLS[form], ...files }))
    sandbox.write({
      [file]: text.replaceAll('{project}', sandbox.project).replaceAll('{home}', sandbox.home),
    });
  sandbox.commit();
  return sandbox;
}

async function installed(sandbox) {
  const { stdout } = await hookbelt(sandbox, ['list', '--json']);
  return JSON.parse(stdout)
    .installed.map(({ name, scope, form }) => `${name} ${scope} ${form}`)
    .sort();
}

async function update(sandbox) {
  expect(await hookbelt(sandbox, ['update'])).toMatchObject({ code: 0, stderr: '' });
  expect((await hookbelt(sandbox, ['doctor'])).stdout).toContain('no problems');
  expect((await hookbelt(sandbox, ['update'])).stdout).toBe('Already up to date.\n');
}

it('turns copies into one belt, and keeps the config and the state', async () => {
  using sandbox = released('copied', { '.claude/hookbelt.json': CONFIG });
  const log = join(sandbox.stateRoot, 'audit-log/kept.jsonl');
  sandbox.write({ [log]: '{}\n' });
  const before = await installed(sandbox);
  expect(before).toHaveLength(7);
  expect((await hookbelt(sandbox, ['doctor'])).stdout).toContain('[out-of-date]');

  await update(sandbox);
  expect(await installed(sandbox)).toEqual(before.map((one) => one.replace('released', 'archive')));
  sandbox.commit();
  expect(sandbox.git('ls-files')).not.toMatch(/\.cjs|schema/);
  const withoutLink = (text) => text.replace(/.*\$schema.*/, '');
  expect(withoutLink(sandbox.read('.claude/hookbelt.json'))).toBe(withoutLink(CONFIG));
  const { hooks } = JSON.parse(sandbox.read('.claude/settings.json'));
  expect(Object.values(hooks).filter((groups) => groups.length !== 1)).toEqual([]);
  expect([sandbox.read(log), (await judge(sandbox, DESTROYS)).decision]).toEqual(['{}\n', 'deny']);
});

it("a pinned project's loader guards with the new package, and then becomes a pinned belt", async () => {
  using sandbox = released('pinned', {
    'package.json': '{ "devDependencies": { "hookbelt": "*" } }',
  });
  linkHookbelt(sandbox);
  const loader = sandbox.path('.claude/hooks/hookbelt/guard-bash.cjs');
  expect(
    (await runHookFile(loader, preToolUse('Bash', { command: DESTROYS }), sandbox)).decision,
  ).toBe('deny');
  await update(sandbox);
  expect(await installed(sandbox)).toEqual(['guard-bash project pinned']);
  expect((await judge(sandbox, DESTROYS)).decision).toBe('deny');
});

it('changes nothing while the project still pins the earlier release', async () => {
  using sandbox = released('pinned', {
    'package.json': '{ "devDependencies": { "hookbelt": "*" } }',
    'node_modules/hookbelt/package.json': '{ "name": "hookbelt", "version": "0.0.0" }',
    'node_modules/hookbelt/dist/bin.js': '',
  });
  expect((await hookbelt(sandbox, ['update'])).stderr).toContain('pins an earlier release');
  expect(sandbox.git('status', '--porcelain')).toBe('');
});

it('keeps a local install local', async () => {
  using sandbox = released('local');
  await update(sandbox);
  expect([await installed(sandbox), sandbox.git('status', '--porcelain')]).toEqual([
    ['guard-bash local archive'],
    '',
  ]);
  expect((await judge(sandbox, DESTROYS)).decision).toBe('deny');
});

it('takes out a committed copy that a local install ran too', async () => {
  using sandbox = released('copied', INSTALLS.local);
  sandbox.git('add', '--force', '.claude/hooks');
  await update(sandbox);
  expect(sandbox.exists('.claude/hooks/hookbelt/guard-bash.cjs')).toBe(false);
});

it("has doctor ask for a third party's copy to be added again, which update cannot do", async () => {
  const hooks = [{ type: 'command', command: 'node', args: ['.claude/hooks/hookbelt/theirs.cjs'] }];
  using sandbox = released('none', {
    '.claude/hooks/hookbelt/theirs.cjs': '// theirs 1.0.0. Generated',
    '.claude/settings.json': JSON.stringify({ hooks: { Stop: [{ hooks }] } }),
  });
  expect((await hookbelt(sandbox, ['doctor'])).stdout).toMatch(/out-of-date]\s+Fix: Add it again/);
});

it('takes --in-process to mean --resident', async () => {
  using sandbox = released('none');
  await hookbelt(sandbox, ['add', 'guard-bash', '--user', '--in-process']);
  expect(sandbox.read('../.claude/settings.json')).toContain('"server": "hookbelt-user"');
});

it('takes an in-process module out, and puts the guard in a resident belt', async () => {
  using sandbox = released('in-process');
  await update(sandbox);
  expect(await installed(sandbox)).toEqual(['guard-bash user archive']);
  expect(sandbox.exists('../.claude/skills')).toBe(false);
  expect(sandbox.read('../.claude/settings.json')).toContain('"server": "hookbelt-user"');
});

it("moves a released plugin's recipe into the belt, and turns the plugin off", async () => {
  const id = 'guard-bash@hookbelt';
  using sandbox = released('none', {
    '../plugin/dist/hook.cjs': '',
    '../.claude/settings.json': JSON.stringify({ enabledPlugins: { [id]: true } }),
    '../.claude/plugins/installed_plugins.json': JSON.stringify({
      plugins: { [id]: [{ installPath: '{home}/plugin', version: '0.0.0' }] },
    }),
  });
  expect(await installed(sandbox)).toEqual(['guard-bash user plugin']);
  await update(sandbox);
  expect(await installed(sandbox)).toEqual(['guard-bash user archive']);
});

it.each(Object.keys(INSTALLS))('uninstall takes a %s install out', async (form) => {
  using sandbox = released(form);
  await hookbelt(sandbox, ['uninstall']);
  expect([sandbox.exists('.claude'), sandbox.exists('../.claude')]).toEqual([false, false]);
});
