import { tableRule } from '../table/table-rule';

const harm = 'delete backups or snapshots, which may be the only copy of older files';
const advice = 'List them first, and keep the newest.';

export const backups = tableRule({
  id: 'system.backups',
  level: 'ask',
  summary: 'Deleting the machine’s backups or snapshots, or emptying its trash.',
  tools: [
    {
      programs: ['tmutil'],
      acts: [
        {
          verb: 'delete(localsnapshots)?|thinlocalsnapshots|removedestination',
          harm,
          advice: 'See what is there with `tmutil listbackups`.',
        },
      ],
    },
    {
      programs: ['timeshift'],
      acts: [{ with: '--delete --delete-all', harm, safer: '{tool} --list' }],
    },
    {
      programs: ['snapper'],
      scope: '-c --config',
      acts: [{ verb: 'delete|remove|rm', harm, safer: '{tool} list' }],
    },
    {
      programs: ['velero', 'barman', 'pgbackrest'],
      acts: [{ verb: '(backup |stanza-)?delete', harm, advice }],
    },
    {
      // Without one of these options, they only list what would go.
      programs: ['kopia', 'wal-g'],
      acts: [
        {
          verb: '(snap(shot)? )?delete',
          with: '--confirm --delete --unsafe-ignore-source',
          harm,
          safer: '{unforced}',
          advice,
        },
      ],
    },
    {
      programs: ['trash-empty'],
      inert: '--dry-run --version',
      acts: [{ harm: 'empty the trash for good', safer: 'trash-list' }],
    },
    {
      programs: ['gio'],
      acts: [
        {
          verb: 'trash',
          with: '--empty',
          harm: 'empty the trash for good',
          safer: '{tool} trash --list',
        },
      ],
    },
  ],
  examples: {
    stop: ['sudo tmutil deletelocalsnapshots /', 'timeshift --delete-all', 'gio trash --empty'],
    pass: ['tmutil listbackups', 'gio trash notes.txt'],
  },
});
