import { createHash } from 'node:crypto';
import type { Part } from '../run/boot';
import { manifestOf } from './manifest';
import type { Esbuild, Output } from './plugin';

/** `process.getBuiltinModule` came in Node 20.16. */
export const BUILTIN_SHIM = 'process.getBuiltinModule ??= require;';

/**
 * A cached script has neither `import()` nor `import.meta`. The published core needs the latter
 * only to require Node's own modules, for which any absolute path will do. Without template
 * literals, minified code is one line.
 */
const AS_SCRIPT = {
  format: 'cjs',
  minify: true,
  legalComments: 'none',
  supported: { 'dynamic-import': false, 'template-literal': false },
  define: { 'import.meta.url': 'process.execPath' },
} as const;

/**
 * Turns a hook's chunks into the one file that gets installed: stamped with its version, skipped by
 * the project's linters, and with its code in a comment, from which `boot` compiles what it needs.
 */
export async function toHookFile(outputs: readonly Output[], esbuild: Esbuild): Promise<string> {
  const parts: Part[] = [];
  let code = '';
  for (const group of groupByFirstUse(outputs)) {
    const entries = group.map(async ({ name, text }) => {
      const script = await esbuild.transform(text, AS_SCRIPT);
      return `${JSON.stringify(name)}(module,require){${script.code.trim()}}`;
    });
    const source = `({${(await Promise.all(entries)).join()}})`;
    parts.push([group.map(({ name }) => name), code.length, code.length + source.length]);
    code += source;
  }
  if (/[\n\r\u2028\u2029]/.test(code))
    throw new Error('The hook’s code has a line break that the minifier must keep.');

  const { outputFiles } = await esbuild.build({
    ...AS_SCRIPT,
    stdin: {
      contents: `import { boot } from '@hookbelt/core'; const text = String(CODE); boot(ID, PARTS, text.slice(text.indexOf('({')), REQUIRE);`,
      resolveDir: '.',
    },
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    write: false,
  });

  const { name, version } = manifestOf('.');
  const id = `${name.replace(/^@.*\//, '')}-${createHash('sha256').update(code).digest('hex').slice(0, 16)}`;
  return `// ${name} ${version}. Generated: upgrade it with \`install\`, and do not edit it.
// The hook's code is the long comment below. Node skips that quickly, and the rest compiles from it
// only the parts that an event needs.
/* eslint-disable */
// prettier-ignore
((ID, PARTS, REQUIRE, CODE) => {
${BUILTIN_SHIM}
${outputFiles[0]?.text ?? ''}})(${JSON.stringify(id)}, ${JSON.stringify(parts)}, require, () => {
// ${code}
});
`;
}

/** The entry with all that it imports is one part. Each chunk behind an `import()` is its own. */
function groupByFirstUse(outputs: readonly Output[]): Output[][] {
  const eager = new Set(['./hook.js']);
  for (const name of eager) {
    for (const imported of outputs.find((output) => output.name === name)?.imports ?? [])
      eager.add(imported);
  }
  const isEager = ({ name }: Output): boolean => eager.has(name);
  return [
    outputs.filter(isEager),
    ...outputs.filter((output) => !isEager(output)).map((output) => [output]),
  ];
}
