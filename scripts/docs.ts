// Fills the generated blocks of the named Markdown files, or of all. `--check` only reports stale ones.
import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { minimist, path } from 'zx';
import { fillBlocks } from './docs/blocks';
import { markdownFiles } from './docs/files';
import { root } from './workspace';

const argv = minimist(process.argv.slice(2), { boolean: ['check'] });
const named = argv._.map((file) => path.resolve(file));

for (const file of named.length > 0 ? named : await markdownFiles()) {
  const text = await readFile(file, 'utf8');
  if (!text.includes('<!-- generated:')) continue;
  const options = { ...(await resolveConfig(file)), filepath: file };
  const fresh = await format(await fillBlocks(text, file), options);
  if (fresh === text) continue;

  const name = path.relative(root, file);
  if (argv.check) {
    console.error(`${name} is stale. Run \`npx tsx scripts/docs.ts\`.`);
    process.exitCode = 1;
  } else {
    await writeFile(file, fresh);
    console.log(`Updated ${name}`);
  }
}
