// What checkpoint adds to a call, and how its store grows.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Recipe } from '@hookbelt/core';
import {
  event,
  postToolBatch,
  runRecipe,
  toolCall,
  toStdin,
  type Sandbox,
} from '@hookbelt/core/testing';
import { path } from 'zx';
import { built, command, isSilent, NODE } from './hooks';
import { countChildren, measure, runUntimed, UNTIL_CACHED, type Scenario } from './measure';
import { largeProject, smallProject } from './projects';
import { median } from './statistics';
import { amount, atMost, duration, type Row, type Section } from './table';

const HOOK = [NODE, built('checkpoint', 'hook.cjs')];
const WORKING_SET = 1e6;

export const checkpoint: Section = async ({ pick }) => {
  const rows: Row[] = [];
  for (const files of pick([1000, 10_000, 100_000], [1000])) {
    using sandbox = await largeProject(files);
    rows.push(callRow(sandbox, files, pick(40, 3)));
  }
  using small = smallProject();
  const children = countChildren(call(small, 'git status'));
  rows.push({
    figure: 'Processes that a read-only call starts',
    measured: String(children),
    target: atMost(children, 0),
  });
  for (const files of [1, 100, 1000]) rows.push(await storeRow(files, pick(500, 10)));
  return rows;
};

function callRow(sandbox: Sandbox, files: number, rounds: number): Row {
  sandbox.write({ 'src/app.ts': 'modified\n', 'notes.txt': 'untracked\n', '.env': 'PORT=1\n' });
  isSilent(runUntimed(HOOK, sandbox, toStdin(event('UserPromptSubmit'), sandbox)));
  const edit = (): void => sandbox.write({ 'src/made.ts': `// ${crypto.randomUUID()}\n` });
  const scenarios = {
    status: ((run) => assert.equal(run(['git', 'status'], sandbox).code, 0)) satisfies Scenario,
    reads: call(sandbox, 'git status'),
    writes: call(sandbox, './generate', edit),
  };
  const got = measure(rounds, scenarios, UNTIL_CACHED);
  assert.match(command(sandbox, 'checkpoint', 'undo'), /generate\n +1 file: src.made\.ts/);

  const added = median(got.writes.times.map((ms, round) => ms - (got.reads.times[round] ?? 0)));
  const status = median(got.status.times);
  return {
    figure: `Added to a call in ${amount(files)} files, where \`git status\` takes ${duration(status)}`,
    measured: duration(added),
    peakMb: got.writes.peakMb,
    target: atMost(added, Math.round(2.5 * status + 15), ' ms'),
  };
}

function call(sandbox: Sandbox, line: string, carryOut?: () => void): Scenario {
  return (run) => {
    const made = toolCall('Bash', { command: line });
    isSilent(run(HOOK, sandbox, toStdin(event('PreToolUse', made), sandbox)));
    carryOut?.();
    isSilent(run(HOOK, sandbox, toStdin(postToolBatch([made]), sandbox)));
  };
}

/** Each point changes one line, somewhere in a megabyte of untracked text that does not repeat. */
async function storeRow(files: number, points: number): Promise<Row> {
  const module = pathToFileURL(built('checkpoint', 'index.js')).href;
  const { default: recipe } = (await import(module)) as { default: Recipe };
  using sandbox = smallProject();
  const line = (): string => `const id = '${crypto.randomUUID()}';\n`;
  const length = Math.ceil(WORKING_SET / files / line().length);
  const texts = Array.from({ length: files }, () => Array.from({ length }, line));
  const save = (index: number): void =>
    sandbox.write({ [`work/file-${index}.ts`]: texts[index]?.join('') ?? '' });
  texts.forEach((_, index) => save(index));

  await runRecipe(recipe, event('UserPromptSubmit'), sandbox);
  for (let point = 0; point < points; point++) {
    const made = toolCall('Bash', { command: './edit' });
    await runRecipe(recipe, event('PreToolUse', made), sandbox);
    const index = (point * 7) % files;
    texts[index]?.splice((point * 7919) % length, 1, `// ${point}\n${line()}`);
    save(index);
    await runRecipe(recipe, postToolBatch([made]), sandbox);
  }
  const listed = JSON.parse(command(sandbox, 'checkpoint', 'undo', '--json')) as unknown[];
  assert.equal(listed.length, points + 1);

  const blocks = readdirSync(sandbox.stateRoot, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(path.join(sandbox.stateRoot, name)).blocks)
    .reduce((sum, count) => sum + count, 0);
  const megabytes = (blocks * 512) / 1e6;
  return {
    figure: `The store after ${points} points over 1 MB in ${amount(files)} ${files === 1 ? 'file' : 'files'}`,
    measured: `${megabytes.toFixed(1)} MB`,
    target: atMost(megabytes, 20, ' MB'),
  };
}
