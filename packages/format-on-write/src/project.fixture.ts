import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { createSandbox, type Sandbox, type SandboxOptions } from '@hookbelt/core/testing';

const own = (path: string): string => join(import.meta.dirname, '..', path);

const FROM_NPM = {
  prettier: own('../../node_modules/prettier/bin/prettier.cjs'),
  prettierd: own('node_modules/@fsouza/prettierd/bin/prettierd'),
  biome: own('node_modules/@biomejs/biome/bin/biome'),
  oxfmt: own('node_modules/oxfmt/bin/oxfmt'),
  dprint: own('node_modules/dprint/bin.cjs'),
};

/** A sandbox for tests, with real formatters from npm linked in as an install would leave them. */
export function testProject(
  files: Record<string, string>,
  tools: (keyof typeof FROM_NPM)[] = [],
  options: SandboxOptions = {},
): Sandbox {
  const sandbox = createSandbox({
    ...options,
    files: { '.gitignore': 'node_modules\n', ...files },
  });
  mkdirSync(sandbox.path('node_modules/.bin'), { recursive: true });
  for (const tool of tools)
    symlinkSync(realpathSync(FROM_NPM[tool]), sandbox.path(`node_modules/.bin/${tool}`));

  // The workspace's own copies must not stand in for a project's.
  const path = (sandbox.env.PATH ?? '')
    .split(delimiter)
    .filter((bin) => basename(dirname(bin)) !== 'node_modules');
  sandbox.env.PATH = path.join(delimiter);
  sandbox.env.RUSTUP_HOME = process.env.RUSTUP_HOME ?? join(homedir(), '.rustup');
  // A busy machine must not be taken for a hung formatter.
  sandbox.configure({ 'format-on-write': { timeout: 100 } }, 'user');
  return sandbox;
}
