// guard-bash on extreme commands, which only ever reach its stdin.
import { renameSync } from 'node:fs';
import { preToolUse } from '@hookbelt/core/testing';
import { answering, install, isSilent, isStopped, stops } from './hooks';
import { measure, type Output } from './measure';
import { addFiles, smallProject, SOURCE } from './projects';
import { median } from './statistics';
import { amount, atMost, both, timeRow, type Row, type Section } from './table';

const LEVELS = 1000;

/** Any verdict will do, and a crash throws. */
const answers = (output: Output): void => void isStopped(output);

export const limits: Section = ({ pick }) => {
  using sandbox = smallProject();
  const hook = install(sandbox, 'guard-bash');

  function verdict(figure: string, command: string, check = isSilent): Row {
    const { sample } = measure(pick(2, 1), {
      sample: answering(hook, sandbox, () => preToolUse('Bash', { command }), check),
    });
    const seconds = median(sample.times) / 1000;
    const target = both(atMost(seconds, 2, ' s'), atMost(sample.peakMb, 200, ' MB'));
    return timeRow(figure, sample, target);
  }

  const megabyteOf = (line: string): string => line.repeat(Math.ceil(1e6 / line.length));
  const nested = `${'echo $('.repeat(LEVELS)}true${')'.repeat(LEVELS)}`;
  const files = pick(200_000, 2000);
  addFiles(sandbox, 'data', files);

  const scripts = { loop: 'npm run again', again: 'npm run loop' };
  sandbox.write({ 'package.json': JSON.stringify({ scripts }) });

  const rows = [
    verdict('A script that calls itself', 'npm run loop', answers),
    verdict('100 KB of `mv a b; rm b;`', 'mv a b; rm b; '.repeat(1e5 / 14), answers),
    verdict('A 1 MB heredoc into a file', `cat > src/large.ts <<'EOF'\n${megabyteOf(SOURCE)}EOF`),
    verdict(`${amount(LEVELS)} levels of \`$(…)\``, nested, stops(/deep|nest/)),
    verdict(`Deleting ${amount(files)} untracked files`, 'rm -rf data', stops(/data\/part-/)),
    verdict(
      'The same, listed one by one by `find`',
      'find data -name "*.*" -delete',
      stops(/data\/part-/),
    ),
    verdict(
      'The same, by a loop over a glob',
      'for f in data/*/*; do rm "$f"; done',
      stops(/data/),
    ),
  ];
  renameSync(sandbox.path('data'), sandbox.path('node_modules'));
  return [
    ...rows,
    verdict(`Deleting ${amount(files)} files of build output`, 'rm -rf node_modules'),
  ];
};
