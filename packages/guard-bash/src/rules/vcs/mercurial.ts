import { tableRule } from '../table/table-rule';
import { DISCARDS, SWEEPS } from './harms';

const SHELVE = { safer: '{tool} shelve', advice: 'A shelf keeps the changes.' };

export const mercurial = tableRule({
  id: 'vcs.mercurial',
  level: 'ask',
  summary: 'Discarding changes, untracked files, shelves or commits in Mercurial or Sapling.',
  tools: [
    {
      programs: ['hg', 'chg', 'sl'],
      scope: '-R --repository --cwd',
      valued: '--config -r --rev -m --message -I --include -X --exclude -B --bookmark --to',
      inert: '--dry-run',
      acts: [
        { verb: 'update|up|checkout|co|goto|go', with: '-C --clean', harm: DISCARDS, ...SHELVE },
        {
          verb: 'revert',
          with: '-C --no-backup',
          without: '-n',
          harm: DISCARDS,
          ...SHELVE,
        },
        {
          verb: 'revert',
          with: '-a --all',
          without: '-n',
          harm: 'revert every changed file, leaving only `.orig` copies',
          ...SHELVE,
        },
        {
          verb: 'purge|clean',
          without: '-p --print -0 --print0',
          harm: SWEEPS,
          safer: '{command} --print',
        },
        {
          verb: 'remove|rm',
          with: '-f --force',
          without: '-A --after -n',
          harm: 'delete {} even with uncommitted changes',
          safer: '{unforced}',
        },
        {
          verb: '(debug)?strip|prune',
          without: '-k --keep',
          harm: 'remove commits and all their descendants from the repository',
          advice: '`--keep` leaves their changes in the working copy.',
        },
        {
          verb: 'rollback',
          without: '-n',
          harm: 'undo the last transaction, with no way back',
          safer: '{command} --dry-run',
        },
        {
          verb: 'shelve',
          with: '-d --delete --cleanup',
          harm: 'delete shelved changes',
          safer: '{tool} shelve --list',
        },
        {
          verb: 'push',
          with: '-f --force',
          harm: 'push past the check that protects the remote’s heads',
          safer: '{unforced}',
        },
      ],
    },
  ],
  examples: {
    stop: ['hg update --clean', 'hg purge', 'sl goto -C main', 'hg strip -r 12 --no-backup'],
    pass: ['hg update default', 'hg purge --print', 'hg revert src/app.ts', 'sl status'],
  },
});
