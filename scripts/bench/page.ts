import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { $, os, path } from 'zx';
import { root } from '../workspace';

const PAGE = path.join(root, 'docs', 'benchmark.md');

export const tidy = async (markdown: string): Promise<string> =>
  format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });

export function dateAndMachine(): string {
  const machine = [
    `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim() ?? os.arch()}`,
    `${Math.round(os.totalmem() / 2 ** 30)} GB`,
    `${os.type()} ${os.arch()}`,
    `Node ${process.versions.node}`,
    $.sync`git --version`.stdout.replace('version ', '').trim(),
  ];
  return `Measured on ${new Date().toISOString().slice(0, 10)}: ${machine.join(', ')}.`;
}

/** These are not `generated:` blocks, which scripts/docs.ts fills from the source at any time. */
export function fillBlock(page: string, section: string, content: string): string {
  const block = new RegExp(`(<!-- measured:${section} -->)[^]*?(<!-- /measured -->)`);
  if (!block.test(page)) throw new Error(`docs/benchmark.md has no block "measured:${section}".`);
  return page.replace(block, (_, start: string, end: string) => `${start}\n\n${content}\n\n${end}`);
}

export async function writeToPage(section: string, table: string): Promise<void> {
  const page = readFileSync(PAGE, 'utf8');
  writeFileSync(PAGE, await tidy(fillBlock(page, section, `${table}\n\n${dateAndMachine()}`)));
}
