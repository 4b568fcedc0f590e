import { spawnSync } from 'node:child_process';
import { hasProgram } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import { glob } from 'zx';
import { root } from './workspace';

it.skipIf(!hasProgram('actionlint'))('the GitHub workflows pass actionlint', () => {
  const files = glob.sync('.github/workflows/*.yml', { cwd: root });
  expect(files).not.toEqual([]);
  const result = spawnSync('actionlint', files, { cwd: root, encoding: 'utf8' });
  expect(result).toMatchObject({ status: 0, stdout: '' });
});
