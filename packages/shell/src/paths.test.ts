import { expect, it } from 'vitest';
import { baseName, dirName, isWithin, programName, resolvePath, UNKNOWN } from '.';

it.each([
  ['/p', 'a/../b//./c/', '/p/b/c'],
  ['/p', '../../..', '/'],
  ['/p', 'a\\b', '/p/a\\b'],
  ['/p', `${UNKNOWN}/a`, `${UNKNOWN}/a`],
  ['/p', `a/${UNKNOWN}/../b`, UNKNOWN],
  ['c:\\p', 'a\\b', 'C:/p/a/b'],
  ['C:/p', '/d/a', 'D:/a'],
])('resolves from %s the path %s', (cwd, path, resolved) => {
  expect(resolvePath(cwd, path)).toBe(resolved);
});

it.each([
  ['/a/b/', '/a', 'b'],
  ['a', '.', 'a'],
  ['/', '/', '/'],
])('takes %s apart as dirname and basename do', (path, folder, name) => {
  expect([dirName(path), baseName(path)]).toEqual([folder, name]);
});

it('tells a folder from one whose name only starts the same', () => {
  expect(['/p', '/p/a', '/pa'].map((path) => isWithin('/p', path))).toEqual([true, true, false]);
});

it('names a program without its folder or Windows ending', () => {
  expect(['/bin/git', 'C:\\bin\\Git.EXE'].map(programName)).toEqual(['git', 'git']);
});
