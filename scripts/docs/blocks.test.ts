import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fillBlocks } from './blocks';
import { root } from '../workspace';

const readme = join(root, 'packages/cli/templates/recipe/README.md');
const block = (name, content) =>
  `Before\n<!-- generated:${name} -->\n${content}<!-- /generated -->\nAfter\n`;

it("replaces a config block with the recipe's table, and then leaves it alone", async () => {
  const filled = await fillBlocks(block('config', 'stale\n'), readme);
  expect(filled).toContain(
    '| `word` | string | `"FIXME"` | The word that the agent may not add. |',
  );
  expect(filled).toMatch(/^Before\n[^]*\nAfter\n$/);
  expect(filled).not.toContain('stale');
  expect(await fillBlocks(filled, readme)).toBe(filled);
});

it('refuses a block that nothing generates', async () => {
  await expect(fillBlocks(block('nonesuch', ''), readme)).rejects.toThrow('no block "nonesuch"');
});
