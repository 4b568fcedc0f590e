import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createSandbox, event, preToolUse, runHookFile } from '@hookbelt/core/testing';
import { buildRecipe } from '../../core/fixtures/build-recipe';

const WITNESS = `
import { defineRecipe, message, on } from '@hookbelt/core';
import { onTurnEnd } from '@hookbelt/core/work';
export default defineRecipe({
  name: 'witness', description: 'Tells what came before', failure: 'continue', phase: 'report',
  hooks: [
    on('prompt', {}, () => undefined),
    on('beforeCall', {}, (_, { answers }) => message('saw ' + answers.map((one) => one.recipe + ':' + one.kind))),
    onTurnEnd({ timeout: 10 }, () => message('done')),
  ],
});`;

let built;
beforeAll(async () => {
  built = await buildRecipe('witness', WITNESS);
});
afterAll(() => built?.remove());

const ls = () => preToolUse('Bash', { command: 'ls' });

/** Writes a recipe in one file, and gives its listing. */
function fileRecipe(sandbox, name, failure, hook, top = '') {
  sandbox.write({
    [`${name}.mjs`]: `import fs from 'node:fs'; import { execSync } from 'node:child_process'; ${top}
export default ({ defineRecipe, on, deny, block, message }) =>
  defineRecipe({ name: '${name}', description: '', failure: '${failure}', hooks: [${hook}] });`,
  });
  return { name, guard: failure === 'block', module: sandbox.path(`${name}.mjs`) };
}

function launcher(sandbox, scope, recipes) {
  const belt = { agent: 'claude', scope, recipes, command: 'hookbelt' };
  const bundle = join(built.folder, 'dist/belt/index.cjs');
  sandbox.write({
    [`${scope}.cjs`]: `require(${JSON.stringify(bundle)}).runBelt(${JSON.stringify(belt)})`,
  });
  return (sent) => runHookFile(sandbox.path(`${scope}.cjs`), sent, sandbox);
}

describe("someone else's recipe", () => {
  const beside = (sandbox, failure, body, top) =>
    launcher(sandbox, 'project', [
      { name: 'witness' },
      fileRecipe(
        sandbox,
        'other',
        failure,
        `on('PreToolUse', { timeout: 4 }, () => { ${body} })`,
        top,
      ),
    ]);

  it('is heard by later phases', async () => {
    using sandbox = createSandbox({ git: false });
    expect(await beside(sandbox, 'block', `return deny('no')`)(ls())).toMatchObject({
      decision: 'deny',
      reason: 'no',
      message: 'saw other:deny',
    });
  });

  it.each([
    ['throws', `throw new Error('oops')`, /oops \(.*other\.mjs:3\)/],
    [
      'throws late',
      `return new Promise(() => setTimeout(() => { throw new Error('late') }))`,
      /late/,
    ],
    ['exits', 'process.exit(0)', /exited/],
    ['spins', 'for (;;);', /out of time/],
    ['hangs', 'return new Promise(() => {})', /out of time/],
    ['waits for a child', `execSync('exec sleep 600')`, /ETIMEDOUT|out of time/],
    ['returns a string', `return 'deny'`, /no answer/],
  ])('silences no other when it %s', async (_, body, cause) => {
    using sandbox = createSandbox({ git: false });
    const asGuard = await beside(sandbox, 'block', body)(ls());
    expect(asGuard).toMatchObject({
      decision: 'deny',
      reason: expect.stringMatching(cause),
      message: 'saw other:deny',
    });
    const asOther = await beside(sandbox, 'continue', body)(ls());
    expect(asOther).toMatchObject({
      exitCode: 0,
      decision: undefined,
      message: expect.stringMatching(/^other was skipped.*\nsaw/),
    });
  });

  it('cannot spoil the answer by printing', async () => {
    using sandbox = createSandbox({ git: false });
    const noise = `console.log('a'); process.stdout.write('b'); fs.writeSync(1, 'c'); execSync('echo d', { stdio: 'inherit' });`;
    expect(await beside(sandbox, 'block', `${noise} return deny('no')`, noise)(ls())).toMatchObject(
      { reason: 'no' },
    );
  });

  it.each([
    ['does not load', 'export default 1 +;'],
    ['is too new', `export default { name: 'other', failure: FAILURE, protocol: 99, hooks: [] };`],
    ['is too old', `export default { name: 'other', failure: FAILURE, protocol: 0, hooks: [] };`],
  ])('asks as a guard that %s, and is otherwise skipped with one notice', async (_, source) => {
    using sandbox = createSandbox({ git: false });
    const [guard, other] = ['block', 'continue'].map((failure) => {
      sandbox.write({ [`${failure}.mjs`]: source.replace('FAILURE', `'${failure}'`) });
      return { name: 'other', guard: failure === 'block', module: sandbox.path(`${failure}.mjs`) };
    });
    expect((await launcher(sandbox, 'project', [guard])(ls())).decision).toBe('ask');
    const send = launcher(sandbox, 'project', [other]);
    expect(await send(ls())).toMatchObject({
      decision: undefined,
      message: expect.stringContaining('other was skipped'),
    });
    expect((await send(ls())).stdout).toBe('');
  });
});

describe("the project's belt beside the user's", () => {
  async function setUp(sandbox) {
    const hook = `on('stop', {}, ({ wasSentBack }) => (wasSentBack ? undefined : block('red')))`;
    const belts = [
      launcher(sandbox, 'project', [fileRecipe(sandbox, 'checker', 'continue', hook)]),
      launcher(sandbox, 'user', [{ name: 'witness' }]),
    ];
    const send = async (sent) =>
      (await Promise.all(belts.map((belt) => belt(sent))))
        .flatMap(({ reason, message }) => [reason, message])
        .filter(Boolean);
    await send(event('UserPromptSubmit'));
    return send;
  }

  it('keeps the order of phases, and reports once', async () => {
    using sandbox = createSandbox({ git: false });
    sandbox.write({
      '.claude/settings.json': '{"hooks":{"Stop":[{"hooks":[{"command":"hookbelt"}]}]}}',
    });
    const send = await setUp(sandbox);
    expect(await send(event('Stop'))).toEqual(['red']);
    expect(await send(event('Stop', { stop_hook_active: true }))).toEqual(['done']);
  });

  it("leaves the user's recipes running when the project's entries are gone", async () => {
    using sandbox = createSandbox({ git: false });
    await setUp(sandbox);
    expect((await runHookFile(sandbox.path('user.cjs'), event('Stop'), sandbox)).message).toBe(
      'done',
    );
  });

  it("drops a plugin's recipes from a conversation that is resumed without it", async () => {
    using sandbox = createSandbox({ git: false });
    const project = launcher(sandbox, 'project', []);
    const plugin = launcher(sandbox, 'plugin', [{ name: 'witness' }]);
    await plugin(event('UserPromptSubmit'));
    expect((await project(event('Stop'))).message).toBe('done');
    await plugin(event('SessionEnd'));
    expect((await project(event('Stop'))).stdout).toBe('');
  });
});
