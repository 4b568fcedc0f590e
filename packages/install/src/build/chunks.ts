// Splits a belt's code at each `import()`, and decides which pieces share a file.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { MAIN_FILE } from '@hookbelt/runner';
import { trimBarrels } from './barrels';
import { BUNDLING, type Esbuild, type Plugin } from './plugin';

export const FOLDER = 'dist/belt';
export const ENTRY = './stdin.js';

/** The parts of Claude Code's adapter that an event before a call seldom needs. They load on first use. */
const LATER_PARTS = ['results', 'transcript', 'edited-files', 'reasons', 'settings', 'wording'];

const holding =
  (...endings: string[]) =>
  ({ inputs }: Chunk): boolean =>
    inputs.some((input) => endings.some((ending) => input.endsWith(ending)));

const isLaterPart = holding(...LATER_PARTS.map((part) => `agents/src/claude/${part}.ts`));

/**
 * Code that is loaded together shares a file, since each further one takes time. A chunk goes into
 * the first file that has it, or that imports it as it starts. Any other is a file of its own.
 */
const SHARED_FILES: Record<string, (chunk: Chunk) => boolean> = {
  [MAIN_FILE]: ({ name }) => name === ENTRY,
  './after-call.cjs': isLaterPart,
  './before-call.cjs': holding('/before-call.ts', '/label.ts'),
  './worktree.cjs': (chunk) =>
    holding('src/save.ts')(chunk) ||
    (chunk.inputs.length > 0 && chunk.inputs.every((input) => input.includes('worktree/src/'))),
};

/** One file that esbuild made. Names are spelled as its imports spell them. */
export interface Chunk {
  name: string;
  text: string;
  /** What it imports as it starts. */
  imports: string[];
  exports: string[];
  /** The source files in it. */
  inputs: string[];
}

export async function splitIntoChunks(
  recipeModules: readonly string[],
  esbuild: Esbuild,
): Promise<Chunk[]> {
  const names = recipeModules.map((_, index) => `recipe${index}`);
  const contents = `import { exportsOf } from '@hookbelt/core/boot';
${recipeModules.map((path, index) => `import ${names[index]} from ${JSON.stringify(path)};`).join('\n')}
export const open = (file, require, loading) => exportsOf({ file, require, loading, recipes: [${names.join()}] });`;
  const { outputFiles, metafile } = await esbuild.build({
    ...BUNDLING,
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    outdir: FOLDER,
    metafile: true,
    write: false,
    plugins: [trimBarrels(), deferPromises, splitParsers, splitAdapter],
  });

  const chunks = outputFiles.map(({ path, text }): Chunk => {
    const {
      inputs = {},
      imports = [],
      exports = [],
    } = metafile.outputs[`${FOLDER}/${basename(path)}`] ?? {};
    return {
      name: `./${basename(path)}`,
      text,
      exports,
      imports: imports
        .filter(({ kind }) => kind === 'import-statement')
        .map((one) => `./${basename(one.path)}`),
      inputs: Object.keys(inputs).filter((input) => inputs[input]?.bytesInOutput),
    };
  });
  // esbuild makes a chunk for each `import()`, also for one in code that it then drops.
  return reachable(
    chunks,
    ({ name }) => name === ENTRY,
    ({ text }, to) => text.includes(to.name),
  );
}

/** Code that gives each of these modules a chunk of its own, through an `import()` that is never run. */
const splitOff = (paths: readonly string[]): string =>
  `const unused = () => [${paths.map((path) => `import('${path}')`).join()}];`;

/** Few events read YAML, TOML or JSONC. */
const splitParsers: Plugin = {
  name: 'hookbelt-split-parsers',
  setup(build) {
    const filter = /^(js-yaml|smol-toml|jsonc-parser)$/;
    build.onResolve({ filter, namespace: 'file' }, ({ path, resolveDir }) => ({
      path,
      namespace: 'parser',
      pluginData: resolveDir,
    }));
    build.onLoad({ filter, namespace: 'parser' }, ({ path, pluginData }) => ({
      contents: `export * from '${path}'; ${splitOff([path])}`,
      resolveDir: pluginData as string,
    }));
  },
};

const splitAdapter: Plugin = {
  name: 'hookbelt-split-adapter',
  setup(build) {
    build.onLoad({ filter: /agents[\\/]src[\\/]claude[\\/]neutral\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8') + splitOff(LATER_PARTS.map((part) => `./${part}`)),
      loader: 'ts',
    }));
  },
};

/** `which` requires `fs/promises` for its async form, and Node takes milliseconds to load that. */
const deferPromises: Plugin = {
  name: 'hookbelt-defer-promises',
  setup(build) {
    build.onResolve({ filter: /^(node:)?fs\/promises$/ }, ({ path, importer }) =>
      importer.includes('isexe') ? { path, namespace: 'deferred' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'deferred' }, () => ({
      contents: `exports.stat = (path) => require('node:fs').promises.stat(path);`,
    }));
  },
};

/** The chunks of each file. Only where imports load on first use can the main file leave one out. */
export function toFiles(chunks: readonly Chunk[], isLazy: boolean): Map<string, Chunk[]> {
  const shared = Object.entries(SHARED_FILES).map(([file, isStart]) => ({
    file,
    members: reachable(
      chunks,
      isStart,
      ({ imports }, to) => imports.includes(to.name) && !(isLazy && isLaterPart(to)),
    ),
  }));
  const files = new Map<string, Chunk[]>();
  for (const chunk of chunks) {
    // One with no code of its own only passes on the exports of its first import.
    const [deciding = chunk.name] = chunk.inputs.length === 0 ? chunk.imports : [];
    const { file = chunk.name.replace(/\.js$/, '.cjs') } =
      shared.find(({ members }) => members.some(({ name }) => name === deciding)) ?? {};
    files.set(file, [...(files.get(file) ?? []), chunk]);
  }
  return files;
}

/** Some chunks, and all that they lead to. */
function reachable(
  chunks: readonly Chunk[],
  isStart: (chunk: Chunk) => boolean,
  leadsTo: (from: Chunk, to: Chunk) => boolean,
): Chunk[] {
  const found = new Set(chunks.filter(isStart));
  for (const from of found) for (const chunk of chunks) if (leadsTo(from, chunk)) found.add(chunk);
  return [...found];
}
