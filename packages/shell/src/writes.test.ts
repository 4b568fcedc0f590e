import { expect, it } from 'vitest';
import { analyze } from './analyze';
import { filesWrittenBy } from './writes';

it.each([
  ['curl -d x=1 -O https://example.com/a.sh', ['/p/a.sh']],
  ['curl -H https://example.com/b -O https://example.com/a.sh', ['/p/a.sh']],
  ['wget -d https://example.com/a.sh', ['/p/a.sh']],
  ['wget -H -P out https://example.com/a.sh?v=1', ['/p/out/a.sh']],
  ['wget -O - https://example.com/a.sh', []],
])('finds what %j saves', (line, paths) => {
  const [command] = analyze(line, { cwd: '/p', env: {} }).commands;
  expect(filesWrittenBy(command).map(({ path }) => path)).toEqual(paths);
});
