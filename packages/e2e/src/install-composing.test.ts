import { join } from 'node:path';
import { event, preToolUse } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import { installBelt } from './belt';
import { bash, runClient } from './client';
import { cloneOf, createMachine, ROOT, run } from './distribution';
import { judge, send } from './entries';
import { hookbelt } from './hookbelt';

const binOf = (recipe) => join(ROOT, 'packages', recipe, 'dist/bin.js');
const manifestOf = (sandbox) => JSON.parse(sandbox.read('.claude/hooks/hookbelt/manifest'));

/** As the first core built one: a declaration with no protocol, and no runner beside it. */
const EARLY_PACKAGE = {
  '../no-yes/package.json': '{ "name": "no-yes", "version": "1.0.0", "type": "module" }',
  '../no-yes/dist/index.js': `export default { name: 'no-yes', description: '', failure: 'block', hooks: [{
    event: 'PreToolUse', tools: ['Bash'], timeout: 10,
    handle: (event) => event.tool_input.command === 'yes' ? { kind: 'deny', text: 'It never ends.' } : undefined,
  }] };`,
};
const ONE_FILE = `export default ({ defineRecipe, on, message }) => defineRecipe({
  name: 'hello', description: '', failure: 'continue', hooks: [on('stop', {}, () => message('Hello.'))] });`;

it('serves recipes from every source with one entry for each event, in a clone too', async () => {
  using lead = createMachine({
    files: { ...EARLY_PACKAGE, '.claude/hello.mjs': ONE_FILE, '.env': '' },
  });
  await run(lead, 'node', binOf('guard-bash'), 'install');
  await run(lead, 'node', binOf('guard-files'), 'install');
  expect((await hookbelt(lead, ['add', '../no-yes', '.claude/hello.mjs'])).code).toBe(0);
  lead.commit();

  using clone = cloneOf(lead);
  const { hooks } = JSON.parse(clone.read('.claude/settings.json'));
  expect(
    Object.values(hooks)
      .flat()
      .flatMap((group) => group.hooks),
  ).toHaveLength(Object.keys(hooks).length);
  async function expectAll() {
    expect((await judge(clone, 'rm -rf .git')).reason).toContain('guard-bash');
    expect(
      (await send(clone, preToolUse('Read', { file_path: clone.path('.env') }))).decision,
    ).toBe('ask');
    expect((await judge(clone, 'yes')).reason).toBe('It never ends.');
    expect((await send(clone, event('Stop', { prompt_id: crypto.randomUUID() }))).message).toBe(
      'Hello.',
    );
  }
  await expectAll();

  // The joint package takes over the built-in ones. The third party's code is only in the archive.
  await hookbelt(clone, ['add', 'audit-log']);
  expect(manifestOf(clone).packages.map(({ name }) => name)).toEqual(['hookbelt', 'no-yes']);
  await expectAll();
  await run(clone, 'node', binOf('guard-files'), 'uninstall');
  expect(manifestOf(clone).recipes.map(({ name }) => name)).toEqual([
    'guard-bash',
    'no-yes',
    'audit-log',
    'hello',
  ]);
});

it("runs a local recipe in the project's process", async () => {
  using sandbox = createMachine({ files: EARLY_PACKAGE });
  await hookbelt(sandbox, ['add', 'guard-bash']);
  sandbox.commit();
  await hookbelt(sandbox, ['add', '../no-yes', '--local']);
  expect(sandbox.git('status', '--porcelain')).toBe('');
  expect((await judge(sandbox, 'yes')).reason).toBe('It never ends.');
  expect((await judge(sandbox, 'rm -rf .git')).decision).toBe('deny');
});

it("keeps a repository's files out of the user's belt", async () => {
  using sandbox = createMachine({ files: { '.claude/hello.mjs': ONE_FILE } });
  const { code, stderr } = await hookbelt(sandbox, ['add', '.claude/hello.mjs', '--user']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('belongs to the project')]);
});

it('loses no recipe to four adds at once', async () => {
  using sandbox = createMachine();
  const names = ['guard-bash', 'guard-files', 'audit-log', 'git-context'];
  const runs = await Promise.all(names.map((name) => hookbelt(sandbox, ['add', name])));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(manifestOf(sandbox).recipes.map(({ name }) => name)).toEqual(names);
});

it.each([
  ['hooks-disabled', { disableAllHooks: true }],
  ['malformed', { hooks: { PreToolUse: [{ hooks: [{ type: 'command' }] }] } }],
])('add and install report %s, as init does', async (code, settings) => {
  using sandbox = createMachine({ files: { '.claude/settings.json': JSON.stringify(settings) } });
  const stdout = expect.stringContaining(`[${code}]`);
  expect(await hookbelt(sandbox, ['add', 'guard-bash'])).toMatchObject({ code: 1, stdout });
  await expect(run(sandbox, 'node', binOf('guard-files'), 'install')).rejects.toThrow(`[${code}]`);
});

it("stops running the user's recipe beside the project's once it is removed", async () => {
  using sandbox = createMachine();
  await installBelt(sandbox, ['audit-log'], 'user');
  await installBelt(sandbox, ['checkpoint']);
  const remove = () => hookbelt(sandbox, ['remove', 'audit-log', '--user']);
  await runClient(sandbox, [bash('echo before'), () => remove().then(() => bash('echo after'))]);

  const { stdout } = await hookbelt(sandbox, ['audit-log', 'show']);
  expect([stdout.includes('echo before'), stdout.includes('echo after')]).toEqual([true, false]);
});
