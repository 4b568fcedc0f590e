import { tableRule } from '../table/table-rule';

const harm = 'delete the virtual machine {} with its disks';

const RESET = {
  verb: '(factory-)?reset',
  harm: 'erase the virtual machine’s disk, with any volumes on it',
};

const REVERT = {
  harm: 'discard all that the virtual machine has written since a snapshot',
  advice: 'Take a new snapshot first.',
};

export const machines = tableRule({
  id: 'container.machines',
  level: 'ask',
  summary: 'Deleting or reverting a virtual machine, or taking down a Swarm stack.',
  tools: [
    {
      programs: ['vagrant'],
      acts: [
        { verb: 'destroy', harm, safer: '{tool} halt {*}' },
        { verb: 'snapshot (restore|pop)', ...REVERT },
      ],
    },
    {
      programs: ['colima', 'orb', 'orbctl', 'tart', 'prlctl', 'rdctl'],
      acts: [{ verb: 'delete', harm, safer: '{tool} stop {*}' }, RESET],
    },
    {
      programs: ['limactl', 'lxc', 'incus'],
      acts: [
        { verb: 'delete|remove|rm', harm, safer: '{tool} stop {*}' },
        { verb: 'disk delete', harm: 'destroy the virtual disk {}' },
        RESET,
      ],
    },
    {
      programs: ['ddev'],
      acts: [
        {
          verb: 'stop|remove|rm',
          with: '-R --remove-data',
          harm: 'delete the project’s database',
          safer: '{unforced}',
        },
      ],
    },
    {
      // Until it is purged, a deleted one can be recovered.
      programs: ['multipass'],
      acts: [
        { verb: 'delete', with: '-p --purge', harm, safer: '{tool} stop {*}' },
        { verb: 'purge', harm: 'erase every deleted virtual machine', safer: '{tool} list' },
      ],
    },

    {
      programs: ['virsh'],
      scope: '-c --connect --pool',
      acts: [
        {
          verb: 'undefine',
          with: '--remove-all-storage --storage',
          harm,
          safer: '{tool} shutdown {}',
        },
        { verb: 'snapshot-revert', ...REVERT },
        {
          verb: 'vol-(delete|wipe)',
          harm: 'destroy the virtual disk {}',
          safer: '{tool} vol-info {}',
        },
      ],
    },
    { programs: ['qm', 'pct'], acts: [{ verb: 'destroy', harm, safer: '{tool} shutdown {}' }] },
    {
      programs: ['VBoxManage', 'vboxmanage'],
      acts: [
        { verb: 'unregistervm', with: '--delete --delete-all', harm, safer: '{tool} list vms' },
        { verb: 'snapshot \\S+ restore(current)?', ...REVERT },
      ],
    },
    {
      programs: ['wsl'],
      inOrder: true,
      acts: [{ with: '--unregister', harm, safer: 'wsl --terminate {}' }],
    },
    {
      programs: ['docker'],
      scope: '-H --host -c --context',
      acts: [
        {
          verb: '(stack|service) (rm|remove|down)',
          harm: 'take down the services of {}',
          safer: '{tool} service ls',
        },
        {
          verb: 'swarm leave',
          with: '-f --force',
          harm: "pull a manager out of the swarm, which can lose the swarm's state",
          safer: '{tool} node ls',
        },
      ],
    },
  ],
  examples: {
    stop: ['vagrant destroy -f', 'wsl --unregister Ubuntu', 'docker stack rm shop'],
    pass: ['vagrant halt', 'colima stop', 'docker stack ls'],
  },
});
