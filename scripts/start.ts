// `npm start`: builds, and then runs `hookbelt` with the arguments or, without any, gives a tour.
import { spawnSync } from 'node:child_process';
import { $, path, spinner } from 'zx';
import { tour } from './tour';

const root = path.join(import.meta.dirname, '..');
const bin = path.join(root, 'packages', 'cli', 'dist', 'bin.js');
const args = process.argv.slice(2);

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
const quietly = $({ cwd: root, env, preferLocal: true, quiet: true, nothrow: true });
const build = (): Promise<{ ok: boolean; stdall: string }> =>
  quietly`turbo run build --filter=hookbelt`;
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
