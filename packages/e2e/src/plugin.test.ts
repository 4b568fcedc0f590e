import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bash, runClient } from './client';
import { createMachine, RECIPES, ROOT, run } from './distribution';
import { clientCommand } from './plugin';

const packageOf = (folder) => join(ROOT, 'packages', folder);

it.each(RECIPES)('$name is a valid plugin, wired as install wires it', async ({ folder }) => {
  using person = createMachine();
  const verdict = await clientCommand(person, 'plugin', 'validate', '--strict', packageOf(folder));
  expect(verdict).toContain('Validation passed');

  await run(person, process.execPath, join(packageOf(folder), 'dist/bin.js'), 'install');
  const settings = person
    .read('.claude/settings.json')
    .replace(/\$\{CLAUDE_PROJECT_DIR\}[^"]+/g, () => '${CLAUDE_PLUGIN_ROOT}/dist/hook.cjs');
  const plugin = readFileSync(join(packageOf(folder), '.claude-plugin/plugin.json'), 'utf8');
  expect(JSON.parse(plugin).hooks).toEqual(JSON.parse(settings).hooks);
});

it('the marketplace is valid', async () => {
  using person = createMachine();
  const verdict = await clientCommand(person, 'plugin', 'validate', '--strict', ROOT);
  expect(verdict).toMatch(/marketplace\.json[^]*Validation passed/);
});

it('the real client loads a plugin, which stops a loss and lets the rest run', async () => {
  using person = createMachine({ files: { 'a.txt': 'committed\n' } });
  person.write({ 'a.txt': 'edited\n' });
  const { results } = await runClient(person, [bash('git reset --hard'), bash('cat a.txt')], {
    args: ['--plugin-dir', packageOf('guard-bash')],
  });
  expect(results).toEqual([
    { isError: true, text: expect.stringContaining('a.txt') },
    { isError: false, text: 'edited' },
  ]);
});
