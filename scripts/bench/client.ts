// The time that hooks add to a tool call in the real client, beside cc-safety-net's.
import { timeInClient, TURNS_IN_A_SET, type Setup } from './added-time';
import { CALLS, filesFor, SETUPS, type Kind } from './client-setups';
import { smallProject } from './projects';
import { atMost, duration, type Row, type Section } from './table';

const TURNS: Record<Kind, number> = {
  'read-only Bash': 20,
  'Bash that needs the parser': 10,
  Read: 10,
  Edit: 4,
  'Bash that writes': 6,
};

export const client: Section = async ({ pick }) => {
  const sets = pick(10, 1);
  const { added, rows } = await timeInClient<Kind>({
    setups: Object.values(SETUPS),
    project: () => smallProject(filesFor(sets * TURNS_IN_A_SET)),
    calls: CALLS,
    turns: (kind) => pick(TURNS[kind], 3),
    sets,
  });
  const { empty, emptyServer, safetyNet, guard, belt, resident, checkpoint } = SETUPS;

  /** cc-safety-net sees no Read, so that is compared with its read-only command. */
  function share(setup: Setup<Kind>, kind: Kind, limit?: number): Row {
    const theirs = added(safetyNet, kind === 'Read' ? 'read-only Bash' : kind);
    const percent = (100 * added(setup, kind)) / theirs;
    return {
      figure: `${setup.name}: ${kind}, as a share of cc-safety-net's`,
      measured: `${percent.toFixed(1)}%`,
      target: limit === undefined ? undefined : atMost(percent, limit, '%'),
    };
  }

  return [
    ...rows,
    share(empty, 'read-only Bash'),
    share(emptyServer, 'read-only Bash'),
    share(guard, 'read-only Bash', 50),
    share(belt, 'read-only Bash', 100),
    share(belt, 'Read', 100),
    share(resident, 'read-only Bash', 12.5),
    share(resident, 'Read', 12.5),
    share(resident, 'Bash that needs the parser', 16.6),
    {
      figure: "checkpoint's saving and comparing: a writing call, less a read-only one",
      measured: duration(
        added(checkpoint, 'Bash that writes') - added(checkpoint, 'read-only Bash'),
      ),
    },
  ];
};
