// `npm start`: builds, and then runs `hookbelt` with the arguments or, without any, gives a tour.
import { spawnSync } from 'node:child_process';
import { path, spinner, type ProcessOutput } from 'zx';
import { tour } from './tour';
import { root, run } from './workspace';

const bin = path.join(root, 'packages', 'cli', 'dist', 'bin.js');
const args = process.argv.slice(2);

const build = (): Promise<ProcessOutput> =>
  run`turbo run build --filter=hookbelt --concurrency=100%`;
const built = await (process.stderr.isTTY ? spinner('Building', build) : build());

if (!built.ok) {
  console.error(`${built.stdall}\nThe build failed.`);
  process.exitCode = 1;
} else if (args.length > 0) {
  // npm moves to the repository's root, but paths are meant from where the person typed them.
  const cwd = process.env.INIT_CWD ?? process.cwd();
  process.exitCode =
    spawnSync(process.execPath, [bin, ...args], { cwd, stdio: 'inherit' }).status ?? 1;
} else {
  tour(bin);
}
