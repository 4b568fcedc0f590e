import { tableRule, type Act } from '../table/table-rule';
import { diskAmong, mayBeOnDisk } from './devices';

const REWRITE: Act = {
  when: (call, targets) => mayBeOnDisk(call, targets) || mayBeOnDisk(call, targets.slice(0, 1)),
  harm: (call, targets) =>
    `change the partitions of ${diskAmong(call, targets)}, which can lose all that they hold`,
  safer: 'lsblk -o NAME,SIZE,FSTYPE,MOUNTPOINT',
};
const PARTED_EDIT = /\b(mklabel|mktable|mkpart|rm|resize|resizepart)\b/;

export const diskPartition = tableRule({
  id: 'disk.partition',
  level: 'ask',
  summary: "Changing a disk's partition table.",
  tools: [
    {
      programs: ['fdisk', 'gdisk', 'cfdisk', 'cgdisk'],
      inert: '-l --list -x --list-details -s --getsz',
      // Piped keystrokes change nothing until `w` writes them.
      acts: [
        {
          ...REWRITE,
          when: (call, targets) =>
            mayBeOnDisk(call, targets) && /w|\uFFFC/.test(call.command.stdin?.text() ?? 'w'),
        },
      ],
    },
    {
      programs: ['sfdisk'],
      inert:
        '-l --list -d --dump -J --json -F --list-free -s --show-size -g -V --verify -n --no-act',
      acts: [REWRITE],
    },
    {
      programs: ['sgdisk'],
      valued: '-b --backup -i --info',
      inert: '-P --pretend',
      acts: [
        {
          ...REWRITE,
          with: '-Z --zap-all -z --zap -o --clear -d --delete -n --new -N --largest-new -l --load-backup -R --replicate -g --mbrtogpt',
        },
      ],
    },
    {
      programs: ['parted'],
      valued: '-a --align',
      acts: [
        {
          ...REWRITE,
          when: (call, targets) =>
            mayBeOnDisk(call, targets.slice(0, 1)) &&
            PARTED_EDIT.test(`${call.positionals.join(' ')} ${call.command.stdin?.text() ?? ''}`),
        },
      ],
    },
    { programs: ['gpart'], acts: [{ ...REWRITE, verb: 'destroy|delete', when: undefined }] },
  ],
  examples: {
    stop: ['parted /dev/sdb rm 2', 'sgdisk --zap-all /dev/nvme0n1', 'sfdisk /dev/sda < layout.txt'],
    pass: ['fdisk -l /dev/sda', 'sgdisk -p /dev/sda', 'parted -s disk.img mklabel gpt'],
  },
});
