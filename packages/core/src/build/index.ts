import { rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { FIRST_PART } from '../boot/boot';
import { writePluginManifest } from './claude-plugin';
import { toHookFile } from './hook-file';
import { manifestOf } from './manifest';
import { finishOutputs } from './plugin';

/** Bundled CommonJS packages call `require`, which an ES module lacks. Node has `getBuiltinModule` from 20.16. */
function requireBanner(): string {
  // A name for each package: a bundler cannot see a banner, so it would not rename a bundled one.
  const create = `__createRequire_${manifestOf('.').name.replace(/\W/g, '_')}`;
  return `import { createRequire as ${create} } from 'node:module';
const require = ${create}(import.meta.url);
process.getBuiltinModule ??= require;`;
}

/** tsup options for ES modules that bundle all they use, with licence notices and types. */
export function libraryBuild(entry: Record<string, string>, overrides: Options = {}): Options {
  const { bin, ...typed } = entry;
  return {
    entry,
    format: 'esm',
    target: 'node20',
    removeNodeProtocol: false,
    dts: Object.keys(typed).length > 0 && {
      entry: typed,
      // Types are bundled too, except Node's own.
      resolve: [/^(?!node:)/],
      // Checking them is tsc's job, and would be most of the build's time.
      compilerOptions: { noCheck: true },
    },
    banner: { js: requireBanner() },
    esbuildPlugins: [finishOutputs()],
    esbuildOptions(options) {
      // jsonc-parser's main file hides its imports from bundlers.
      options.mainFields = ['module', 'main'];
      options.legalComments = 'none';
      // As a literal, a pattern with `\p{…}` is dropped when unused. Rewritten as a call, it stays.
      options.supported = { 'regexp-unicode-property-escapes': true };
    },
    ...overrides,
  };
}

/**
 * tsup options for a recipe: `index.js`, `bin.js` and `hook.cjs` in `dist`, and a plugin manifest.
 * `module` is the entry of a form that runs inside the client, and so may use nothing of Node's.
 */
export function recipeBuild({ module }: { module?: string } = {}): Options[] {
  // tsup's own `clean` would race, since the builds all write here at once.
  rmSync('dist', { recursive: true, force: true });
  const bare = { dts: false, banner: {} };
  const builds = [
    libraryBuild({ index: 'src/index.ts', bin: 'src/bin.ts' }),
    libraryBuild(
      { hook: 'src/hook.ts' },
      {
        ...bare,
        esbuildPlugins: [
          finishOutputs({ entry: FIRST_PART, fileName: 'hook.cjs', merge: toHookFile }),
        ],
      },
    ),
    // The client checks a module by the names in it, so those stay.
    ...(module
      ? [libraryBuild({ module }, { ...bare, splitting: false, minifyWhitespace: true })]
      : []),
  ];

  let unfinished = builds.length;
  const onSuccess = async (): Promise<void> => {
    if (--unfinished <= 0) await writePluginManifest();
  };
  return builds.map((build) => ({ ...build, onSuccess }));
}
