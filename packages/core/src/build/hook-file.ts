import { createHash } from 'node:crypto';
import { manifestOf } from './manifest';
import type { Esbuild } from './plugin';

/** `process.getBuiltinModule` came in Node 20.16. */
export const BUILTIN_SHIM = 'process.getBuiltinModule ??= require;';

/**
 * A cached script has neither `import()` nor `import.meta`. The published core needs the latter
 * only to require Node's own modules, for which any absolute path will do.
 */
export const AS_SCRIPT = {
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'process.execPath' },
};

/**
 * Turns a bundled hook into the file that gets installed: stamped with its version, skipped by the
 * project's linters, and with its code as a string, which `runCached` need not compile again.
 */
export async function toHookFile(bundle: string, esbuild: Esbuild): Promise<string> {
  const { name, version } = manifestOf('.');
  const source = `(function (require) {${bundle}\n})`;
  const id = `${name.replace(/^@.*\//, '')}-${createHash('sha256').update(source).digest('hex').slice(0, 16)}`;

  const { outputFiles } = await esbuild.build({
    stdin: {
      contents: `import { runCached } from '@hookbelt/core'; runCached(ID, SOURCE, REQUIRE);`,
      resolveDir: '.',
    },
    ...AS_SCRIPT,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'cjs',
    mainFields: ['module', 'main'],
    legalComments: 'none',
    write: false,
  });

  return `// ${name} ${version}. Generated: upgrade it with \`install\`, and do not edit it.
/* eslint-disable */
// prettier-ignore
((ID, REQUIRE, SOURCE) => {
${BUILTIN_SHIM}
${outputFiles[0]?.text ?? ''}})(${JSON.stringify(id)}, require, ${JSON.stringify(source)});
`;
}
