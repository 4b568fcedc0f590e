// format-on-write with Prettier, beside the one-liner that tutorials give.
import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { event, hasProgram, postToolBatch, toStdin, type Sandbox } from '@hookbelt/core/testing';
import { path } from 'zx';
import { root } from '../workspace';
import { answering, install, isSilent } from './hooks';
import { measure, runUntimed, type Run, type Scenario } from './measure';
import { smallProject, written } from './projects';
import { skipped, speedupRow, timeRow, type Row, type Section } from './table';

const ONE_LINER = 'jq -r .tool_input.file_path | xargs npx prettier --write';

const UNTIDY = 'export function total( prices:number[] ){return prices.reduce((a,b)=>a+b,0)}\n';
const TIDY = `export function total(prices: number[]) {
  return prices.reduce((a, b) => a + b, 0);
}
`;

export const format: Section = ({ pick }) => {
  // The one-liner fails on a path with a space.
  using sandbox = smallProject({ '.prettierrc': '{}\n' }, 'shop');
  mkdirSync(sandbox.path('node_modules/.bin'), { recursive: true });
  symlinkSync(path.join(root, 'node_modules/prettier'), sandbox.path('node_modules/prettier'));
  symlinkSync('../prettier/bin/prettier.cjs', sandbox.path('node_modules/.bin/prettier'));
  Object.assign(sandbox.env, { npm_config_offline: 'true', npm_config_update_notifier: 'false' });
  const hook = install(sandbox, 'format-on-write');
  answering(hook, sandbox, () => event('UserPromptSubmit'))(runUntimed);

  function compare(label: string, files: number, rounds: number, least: number): Row[] {
    const ours = formatting(sandbox, files, (run, calls) =>
      isSilent(run(hook, sandbox, toStdin(postToolBatch(calls), sandbox))),
    );
    const theirs = formatting(sandbox, files, (run, calls) => {
      for (const call of calls)
        run(['sh', '-c', ONE_LINER], sandbox, toStdin(event('PostToolUse', call), sandbox));
    });
    const [ourRow, theirRow] = [`${label}: format-on-write`, `${label}: the one-liner`];
    if (!hasProgram('jq'))
      return [timeRow(ourRow, measure(rounds, { ours }).ours), skipped(theirRow, 'jq')];

    const got = measure(rounds, { ours, theirs });
    return [
      timeRow(ourRow, got.ours),
      timeRow(theirRow, got.theirs),
      speedupRow(`${label}: format-on-write to the one-liner`, got.ours, got.theirs, least),
    ];
  }

  return [...compare('One file', 1, pick(9, 1), 2.5), ...compare('Five files', 5, pick(5, 1), 8)];
};

/** Writes untidy files, lets a hook at them, and checks that each ends up formatted. */
function formatting(
  sandbox: Sandbox,
  count: number,
  act: (run: Run, calls: ReturnType<typeof written>[]) => void,
): Scenario {
  const files = Array.from({ length: count }, (_, index) => `src/total-${index}.ts`);
  return (run) => {
    act(
      run,
      files.map((file) => written(sandbox, file, UNTIDY)),
    );
    for (const file of files) assert.equal(sandbox.read(file), TIDY);
  };
}
