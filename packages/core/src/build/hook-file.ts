import { createHash } from 'node:crypto';
import { FIRST_PART, SAVING_PART, type Parts } from '../boot/boot';
import { toAscii } from './ascii';
import { manifestOf } from './manifest';
import type { Esbuild, Output } from './plugin';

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
  const eager = eagerChunks(outputs);
  const later = outputs.filter((output) => !eager.includes(output));
  const scripts = new Map([[FIRST_PART, await joinChunks(eager, esbuild)]]);
  for (const { name, text } of later)
    scripts.set(name, (await esbuild.transform(text, AS_SCRIPT)).code);
  scripts.set(SAVING_PART, await usingBoot('module.exports = saveCache;', esbuild));

  const parts: Parts = {};
  let code = '';
  for (const [name, script] of scripts) {
    const source = toAscii(`(function(module,require,__share){${script.trim()}})`);
    parts[name] = [code.length, code.length + source.length];
    code += source;
  }
  if (/[\n\r]/.test(code))
    throw new Error('The hook’s code has a line break that the minifier must keep.');

  const start = await usingBoot(
    `const text = String(CODE); boot(ID, PARTS, text.slice(text.indexOf('(function')), REQUIRE);`,
    esbuild,
  );

  const { name, version } = manifestOf('.');
  const id = `${name.replace(/^@.*\//, '')}-${createHash('sha256').update(code).digest('hex').slice(0, 16)}`;
  // `getBuiltinModule` is the quicker way to Node's modules, and came in Node 20.16.
  return `// ${name} ${version}. Generated: upgrade it with \`install\`, and do not edit it.
// The hook's code is the long comment below. Node skips that quickly, and the rest compiles from it
// only the parts that an event needs.
/* eslint-disable */
// prettier-ignore
((ID, PARTS, REQUIRE, CODE) => {
const require = (process.getBuiltinModule ??= REQUIRE);
${start}})(${JSON.stringify(id)}, ${JSON.stringify(parts)}, require, () => {
// ${code}
});
`;
}

async function usingBoot(code: string, esbuild: Esbuild): Promise<string> {
  const { outputFiles } = await esbuild.build({
    ...AS_SCRIPT,
    stdin: {
      contents: `import { boot, saveCache } from '@hookbelt/core/boot'; ${code}`,
      resolveDir: '.',
    },
    bundle: true,
    platform: 'node',
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

/** The entry, and all that it imports as it starts. */
function eagerChunks(outputs: readonly Output[]): Output[] {
  const names = new Set([FIRST_PART]);
  for (const name of names) {
    for (const imported of outputs.find((output) => output.name === name)?.imports ?? [])
      names.add(imported);
  }
  return outputs.filter(({ name }) => names.has(name));
}

/** Joins chunks in one scope, which starts quicker. Their exports are gathered only for a later part. */
async function joinChunks(chunks: readonly Output[], esbuild: Esbuild): Promise<string> {
  const shared = chunks.filter(({ name }) => name !== FIRST_PART);
  const imports = shared.map(({ name }, index) => `import * as chunk${index} from '${name}';`);
  const offers = shared.map(
    ({ name, exports }, index) =>
      `'${name}': () => ({ ${exports.map((key) => `get ${key}() { return chunk${index}.${key}; }`).join()} })`,
  );
  const textOf = (path: string): string | undefined =>
    chunks.find(({ name }) => name === path)?.text;

  const { outputFiles } = await esbuild.build({
    ...AS_SCRIPT,
    // The offers are made before the entry runs, which may load a later part at once.
    stdin: { contents: `import './offers.js'; import '${FIRST_PART}';` },
    bundle: true,
    platform: 'node',
    write: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'hookbelt-chunks',
        setup(build) {
          build.onResolve({ filter: /./ }, ({ path }) =>
            path === './offers.js' || textOf(path) !== undefined
              ? { path, namespace: 'chunk' }
              : { path, external: true },
          );
          build.onLoad({ filter: /./, namespace: 'chunk' }, ({ path }) => ({
            contents: textOf(path) ?? `${imports.join('')} __share({ ${offers.join()} });`,
          }));
        },
      },
    ],
  });
  return outputFiles[0]?.text ?? '';
}
