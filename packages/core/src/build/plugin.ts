import { relative } from 'node:path';
import type { Options } from 'tsup';
import { licenceNotices } from './notices';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];
export type Esbuild = Parameters<Plugin['setup']>[0]['esbuild'];

/** Ends each output file with the licences of what it bundles, after an optional last step. */
export function finishOutputs(
  transform?: (code: string, esbuild: Esbuild) => Promise<string>,
): Plugin {
  return {
    name: 'hookbelt-finish',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(async ({ outputFiles = [], metafile }) => {
        for (const file of outputFiles) {
          const inputs =
            metafile?.outputs[relative('.', file.path).replaceAll('\\', '/')]?.inputs ?? {};
          const bundled = Object.keys(inputs).filter((input) => inputs[input]?.bytesInOutput);
          const code = transform ? await transform(file.text, build.esbuild) : file.text;
          file.contents = Buffer.from(code + licenceNotices(bundled));
        }
      });
    },
  };
}
