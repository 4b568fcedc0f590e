import { basename, join, relative } from 'node:path';
import type { Options } from 'tsup';
import { licenceNotices } from './notices';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];
export type Esbuild = Parameters<Plugin['setup']>[0]['esbuild'];

/** One file that esbuild made. Names are spelled as its imports spell them. */
export interface Output {
  name: string;
  text: string;
  /** What it imports as it starts. */
  imports: string[];
  exports: string[];
}

export interface Merge {
  /** The output that is run, as in `./hook.js`. */
  entry: string;
  fileName: string;
  merge: (outputs: readonly Output[], esbuild: Esbuild) => Promise<string>;
}

/** Ends each output file with the licences of what it bundles. With `into`, they become one file first. */
export function finishOutputs(into?: Merge): Plugin {
  return {
    name: 'hookbelt-finish',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(async ({ outputFiles = [], metafile }) => {
        const described = outputFiles.map((file) => {
          const {
            inputs = {},
            imports = [],
            exports = [],
          } = metafile?.outputs[relative('.', file.path).replaceAll('\\', '/')] ?? {};
          return {
            file,
            bundled: Object.keys(inputs).filter((input) => inputs[input]?.bytesInOutput),
            name: `./${basename(file.path)}`,
            text: file.text,
            exports,
            imports: imports
              .filter(({ kind }) => kind === 'import-statement')
              .map(({ path }) => `./${basename(path)}`),
          };
        });
        const [first] = outputFiles;
        if (!into || !first) {
          for (const { file, text, bundled } of described)
            file.contents = Buffer.from(text + licenceNotices(bundled));
          return;
        }
        // esbuild makes a chunk for each `import()`, also for one in code that it then drops.
        const used = described.filter(
          ({ name }) => name === into.entry || described.some(({ text }) => text.includes(name)),
        );
        const notices = licenceNotices(used.flatMap(({ bundled }) => bundled));
        first.contents = Buffer.from((await into.merge(used, build.esbuild)) + notices);
        first.path = join(first.path, '..', into.fileName);
        outputFiles.length = 1;
      });
    },
  };
}
