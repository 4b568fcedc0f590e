// The time that hooks add to a tool call in the real client.
import assert from 'node:assert/strict';
import type { Sandbox } from '@hookbelt/core/testing';
import { sleep } from 'zx';
import { bash } from '../../packages/e2e/src/client';
import { callOf, KINDS, projectWith, SETUPS, type Kind, type Setup } from './client-setups';
import { holdClient, type HeldClient } from './lockstep';
import { differences, inTurn, median, medianInterval } from './statistics';
import { atMost, duration, type Row, type Section } from './table';

/** Untimed calls of each kind. */
const WARM_UP = 5;

/** Lets a client finish what it does after a request, before the next one is timed. */
const SETTLE_MS = 10;

interface Timing {
  setup: Setup;
  kind: Kind;
  ms: number;
}

export const client: Section = async ({ pick }) => {
  // Only Bash calls need enough turns to show a millisecond.
  const turnsOf = (kind: Kind): number => (kind === 'Bash' ? pick(40, 5) : pick(5, 1));
  // One client process may be a little faster than the next, so there are several sets of them.
  const timings: Timing[] = [];
  for (let set = 0; set < pick(8, 1); set++) timings.push(...(await timeCalls(turnsOf)));

  const times = (setup: Setup, kind: Kind): number[] =>
    timings.filter((one) => one.setup === setup && one.kind === kind).map(({ ms }) => ms);
  const added = (setup: Setup, kind: Kind = 'Bash'): number[] =>
    differences(times(setup, kind), times(SETUPS.bare, kind));

  function row(setup: Setup, kind: Kind): Row {
    const figure = `${setup.name}: ${kind}`;
    if (setup === SETUPS.bare) return { figure, measured: duration(median(times(setup, kind))) };
    const ms = median(added(setup, kind));
    const [low, high] = medianInterval(added(setup, kind));
    const measured = `${ms < 0 ? '' : '+'}${duration(ms)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
    return {
      figure,
      measured,
      target: setup === SETUPS.inProcess ? atMost(ms, 3, ' ms') : undefined,
    };
  }

  const share = (100 * median(added(SETUPS.inProcess))) / median(added(SETUPS.safetyNet));
  return [
    ...Object.values<Setup>(SETUPS).flatMap((setup) => setup.kinds.map((kind) => row(setup, kind))),
    {
      figure: 'guard-bash in-process, as a share of what cc-safety-net adds',
      measured: `${share.toFixed(1)}%`,
      target: atMost(share, 10, '%'),
    },
  ];
};

/** Starts a client for each setup. They take turns at the same call, while the others wait. */
async function timeCalls(turnsOf: (kind: Kind) => number): Promise<Timing[]> {
  const held = [];
  for (const setup of Object.values<Setup>(SETUPS)) {
    const sandbox = projectWith(setup, WARM_UP + turnsOf('Read'));
    held.push({ setup, sandbox, client: await holdClient(sandbox) });
  }

  const timings: Timing[] = [];
  // Kind by kind, so that the conversations that are compared are equally long.
  for (const kind of KINDS) {
    const players = held.filter(({ setup }) => setup.kinds.includes(kind));
    for (let turn = 0; turn < WARM_UP + turnsOf(kind); turn++) {
      for (const { setup, sandbox, client } of inTurn(players, turn)) {
        await sleep(SETTLE_MS);
        const ms = await client.call(callOf(kind, turn, sandbox));
        if (turn >= WARM_UP) timings.push({ setup, kind, ms });
      }
    }
  }
  await Promise.all(held.map(({ setup, sandbox, client }) => finish(setup, sandbox, client)));
  return timings;
}

/** A guard that never loaded would look fast. So each must refuse one last call, and no other. */
async function finish(setup: Setup, sandbox: Sandbox, client: HeldClient): Promise<void> {
  const custom = [{ id: 'bench.alive', level: 'deny', program: 'pwd', message: 'Still here.' }];
  sandbox.configure({ 'guard-bash': { custom } }, 'local');
  await client.call(bash('pwd'));

  const { results } = await client.finish();
  const errors = results.filter(({ isError }) => isError).map(({ text }) => text);
  assert.deepEqual(
    errors.map((text) => text.includes('bench.alive')),
    setup.hasGuardBash ? [true] : [],
    `${setup.name} had these calls fail: ${JSON.stringify(errors)}`,
  );
}
