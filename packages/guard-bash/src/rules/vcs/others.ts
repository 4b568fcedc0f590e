import { tableRule } from '../table/table-rule';
import { DISCARDS, SWEEPS } from './harms';

const advice = 'Commit or shelve the work first.';

export const otherSystems = tableRule({
  id: 'vcs.others',
  level: 'ask',
  summary:
    'Discarding work in Perforce, Fossil, Darcs and their like, or stored data in DVC or Dolt.',
  tools: [
    {
      programs: ['p4'],
      inert: '-n',
      valued: '-c -p -u -P -C',
      acts: [
        { verb: 'revert', without: '-a -k', harm: DISCARDS, advice },
        {
          verb: 'clean',
          harm: 'delete unopened changes and files that the depot lacks',
          advice: '`p4 clean -n` lists them.',
        },
        {
          verb: 'obliterate',
          with: '-y',
          harm: 'erase {} and their history from the depot',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['fossil', 'bzr', 'brz'],
      inert: '-n --dry-run',
      acts: [
        { verb: 'clean(-tree)?', harm: SWEEPS, safer: '{command} --dry-run' },
        { verb: 'revert', with: '--no-backup', harm: DISCARDS, safer: '{unforced}' },
      ],
    },
    {
      programs: ['darcs', 'pijul', 'tf', 'cm'],
      inert: '--dry-run',
      acts: [
        {
          verb: 'obliterate|unpull|revert|reset|undo|scorch',
          harm: 'discard changes that may have no other copy',
          advice,
        },
      ],
    },
    {
      programs: ['cvs'],
      inert: '-n',
      acts: [
        {
          verb: 'up(date)?',
          with: '-C',
          harm: 'replace every changed file, leaving only `.#` copies',
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['dolt'],
      acts: [
        { verb: 'reset', with: '--hard', harm: DISCARDS, advice },
        { verb: 'clean', without: '--dry-run', harm: 'delete every untracked table', advice },
      ],
    },
    {
      programs: ['repo'],
      acts: [
        {
          verb: 'sync',
          with: '--force-sync --force-checkout --force-remove-dirty',
          harm: DISCARDS,
          safer: '{unforced}',
        },
      ],
    },
    {
      programs: ['dvc'],
      inert: '--dry',
      acts: [
        {
          verb: 'gc',
          harm: 'delete the stored versions of data that the chosen commits do not use',
          safer: '{command} --dry',
        },
        {
          verb: 'destroy',
          harm: 'delete DVC’s files and its cache of data',
          advice: 'Push the data first.',
        },
        { verb: 'checkout|pull', with: '-f --force', harm: DISCARDS, safer: '{unforced}' },
      ],
    },
  ],
  examples: {
    stop: ['p4 revert //...', 'fossil clean -x', 'dvc gc --workspace --cloud'],
    pass: ['p4 revert -a', 'fossil clean -n', 'dvc pull'],
  },
});
