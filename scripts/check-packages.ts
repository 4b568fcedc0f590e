// Packs each built package, and has publint and attw judge the tarball.
import { rmSync } from 'node:fs';
import { path, tempdir } from 'zx';
import { publishedPackages, run } from './workspace';

const scratch = tempdir();
try {
  for (const { folder, name } of publishedPackages()) {
    const tarball = path.join(scratch, `${path.basename(folder)}.tgz`);
    await run({ nothrow: false })`pnpm --dir ${folder} pack --out ${tarball}`;
    const results = await Promise.all([
      run`publint run ${tarball} --strict`,
      // A hook is a program, and has no types.
      run`attw ${tarball} --profile esm-only --no-definitely-typed --exclude-entrypoints hook`,
    ]);
    for (const { stdall } of results.filter(({ ok }) => !ok)) {
      console.error(`${name}:\n${stdall}`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
