// How many hook processes the real client starts for one tool call.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { path } from 'zx';
import { callOf, projectWith, SETUPS, type Kind, type Setup } from './client-setups';
import { NODE } from './hooks';
import { holdClient } from './lockstep';
import { atMost, type Row, type Section } from './table';

export const processes: Section = async () => {
  const { empty, safetyNet, guard, inProcess, belt } = SETUPS;
  const rows: Row[] = [];
  for (const setup of [empty, safetyNet, guard, inProcess, belt]) {
    for (const [kind, hooks] of await hooksStarted(setup)) {
      const figure = `${setup.name}: ${kind}`;
      if (setup !== belt) {
        if (setup !== inProcess) assert.equal(hooks.length, 1, figure);
        rows.push({ figure, measured: String(hooks.length) });
        continue;
      }
      rows.push({ figure, measured: `${hooks.length}: ${tally(hooks)}` });
      if (kind !== 'Bash') continue;
      const count = hooks.filter((hook) => hook === 'git-context').length;
      rows.push({
        figure: 'Of those, git-context',
        measured: String(count),
        target: atMost(count, 0),
      });
    }
  }
  return rows;
};

function tally(names: readonly string[]): string {
  return [...new Set(names.toSorted())]
    .map((name) => {
      const times = names.filter((other) => other === name).length;
      return times > 1 ? `${name} ×${times}` : name;
    })
    .join(', ');
}

/** Puts a `node` on the client's PATH that notes each script before it runs it. */
async function hooksStarted(setup: Setup): Promise<Map<Kind, string[]>> {
  using sandbox = projectWith(setup, 1);
  const [bin, log] = [path.join(sandbox.root, 'bin'), path.join(sandbox.root, 'started.log')];
  const script = '#!/bin/sh\necho "$1" >> "$BENCH_LOG"\nexec "$BENCH_NODE" "$@"\n';
  mkdirSync(bin);
  writeFileSync(path.join(bin, 'node'), script, { mode: 0o755 });
  const PATH = [bin, sandbox.env.PATH].join(path.delimiter);
  const client = await holdClient(sandbox, { env: { PATH, BENCH_LOG: log, BENCH_NODE: NODE } });

  const started = new Map<Kind, string[]>();
  for (const kind of setup.kinds) {
    writeFileSync(log, '');
    await client.call(callOf(kind, 0, sandbox));
    const scripts = readFileSync(log, 'utf8').split('\n').slice(0, -1);
    started.set(
      kind,
      scripts.map((file) => path.parse(file).name),
    );
  }
  const { results } = await client.finish();
  assert.deepEqual(
    results.filter(({ isError }) => isError),
    [],
  );
  return started;
}
