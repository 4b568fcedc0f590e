import { defineRule } from '../../rule';
import { deleted, deletesFiles, describeFiles, gitFor } from './describe';

export const untracked = defineRule({
  id: 'files.untracked',
  level: 'ask',
  summary: 'Sweeping up untracked files with a recursive delete, a glob or `find`.',
  match: deletesFiles,
  judge(_, command, world) {
    const losses = deleted('untracked', command, world);
    return (
      losses && {
        harm: `delete ${describeFiles(losses, 'untracked file', world)}`,
        safer: `${gitFor(losses[0].path, world)} stash --include-untracked`,
      }
    );
  },
  examples: {
    stop: ['rm *.txt', 'find . -name "*.txt" -delete', 'ls | grep notes | xargs rm'],
    pass: [
      'rm notes.txt',
      'find . -name "*.pyc" -delete',
      'mkdir scratch && cp notes.txt scratch && rm -rf scratch',
    ],
  },
});
