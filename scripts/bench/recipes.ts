// What the other recipes cost on the events that they see most.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { event, postToolBatch, preToolUse, toolCall, type TestEvent } from '@hookbelt/core/testing';
import { answering, floor, install, isSilent, loggedCalls, stops } from './hooks';
import { measure, runUntimed, UNTIL_CACHED, type Scenario } from './measure';
import { largeProject, smallProject } from './projects';
import { differences, median } from './statistics';
import { amount, atMost, ratioRow, timeRow, type Row, type Section } from './table';

const IDLE = 1.15;

export const recipes: Section = async ({ pick }) => [
  ...everydayEvents(pick(100, 3)),
  ...(await promptInLargeRepository(pick(50_000, 500), pick(20, 3))),
  await serverThatHangs(),
];

function everydayEvents(rounds: number): Row[] {
  using sandbox = smallProject();
  const guardFiles = install(sandbox, 'guard-files');
  const format = install(sandbox, 'format-on-write');
  const checks = install(sandbox, 'run-checks');
  const gitContext = install(sandbox, 'git-context');
  const auditLog = install(sandbox, 'audit-log');
  const notify = install(sandbox, 'notify-stop');
  sandbox.commit({ '.env': 'PORT=3000\n' });

  const file_path = sandbox.path('src/app.ts');
  const edit = (file: string) => () =>
    preToolUse('Edit', { file_path: sandbox.path(file), old_string: '1', new_string: '2' });
  const shell = (): TestEvent => preToolUse('Bash', { command: 'npm test 2>&1 | tail -20' });
  const batch = (): TestEvent => postToolBatch([toolCall('Read', { file_path }, '1\texport')]);
  const prompt = (): TestEvent => event('UserPromptSubmit', { prompt_id: crypto.randomUUID() });

  answering(guardFiles, sandbox, edit('.env'), stops(/\.env/))(runUntimed);
  for (const hook of [format, checks]) answering(hook, sandbox, prompt)(runUntimed);

  const scenarios = {
    floor: floor(sandbox),
    read: answering(guardFiles, sandbox, () => preToolUse('Read', { file_path })),
    edit: answering(guardFiles, sandbox, edit('src/app.ts')),
    shell: answering(guardFiles, sandbox, shell),
    format: answering(format, sandbox, batch),
    checks: answering(checks, sandbox, batch),
    git: answering(gitContext, sandbox, () => preToolUse('Bash', { command: 'git log -5' })),
    attempt: answering(auditLog, sandbox, shell),
    notify: (run) => {
      answering(notify, sandbox, prompt)(runUntimed);
      answering(notify, sandbox, () => event('Stop'))(run);
    },
  } satisfies Record<string, Scenario>;
  const got = measure(rounds, scenarios, UNTIL_CACHED);
  assert.equal(loggedCalls(sandbox, 'unknown'), rounds + UNTIL_CACHED);

  return [
    timeRow('The floor', got.floor),
    ratioRow('guard-files: an ordinary Read', got.read, got.floor, IDLE),
    ratioRow('guard-files: an ordinary Edit', got.edit, got.floor, 1.3),
    ratioRow('guard-files: an everyday command', got.shell, got.floor, IDLE),
    ratioRow('format-on-write: a batch with no edit', got.format, got.floor, IDLE),
    ratioRow('run-checks: a batch with no edit', got.checks, got.floor, IDLE),
    ratioRow('git-context: before `git log`', got.git, got.floor, IDLE),
    ratioRow('notify-stop: the end of a short turn', got.notify, got.floor, IDLE),
    ratioRow('audit-log: logging one attempt', got.attempt, got.floor, 1.25),
  ];
}

async function promptInLargeRepository(files: number, rounds: number): Promise<Row[]> {
  using sandbox = await largeProject(files);
  const hook = install(sandbox, 'git-context');
  const prompt = (): TestEvent => event('UserPromptSubmit');
  const send = (name: 'SessionStart' | 'Stop'): void =>
    answering(
      hook,
      sandbox,
      () => event(name),
      ({ code }) => assert.equal(code, 0),
    )(runUntimed);
  sandbox.commit();
  send('SessionStart');

  const got = measure(rounds, {
    floor: floor(sandbox),
    status: (run) => assert.match(run(['git', 'status'], sandbox).stdout, /working tree clean/),
    prompt: answering(hook, sandbox, prompt, isSilent),
  });
  sandbox.git('switch', '-c', 'elsewhere');
  answering(hook, sandbox, prompt, ({ stdout }) => assert.match(stdout, /elsewhere/))(runUntimed);

  const aboveFloor = { ...got.prompt, times: differences(got.prompt.times, got.floor.times) };
  return [
    timeRow(`\`git status\` in ${amount(files)} files`, got.status),
    ratioRow('git-context: a prompt there, less the floor, to that', aboveFloor, got.status, 1.5),
  ];
}

async function serverThatHangs(): Promise<Row> {
  await using server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  // While a scenario runs this process is blocked, so connections open and are never answered.
  const { hung } = measure(1, {
    hung: (run) => {
      using sandbox = smallProject();
      const hook = install(sandbox, 'notify-stop');
      sandbox.configure({ 'notify-stop': { channels: [{ type: 'webhook', url }] } }, 'user');
      answering(
        hook,
        sandbox,
        () => event('Stop'),
        ({ stdout }) => assert.match(stdout, /webhook/),
      )(run);
    },
  });
  const target = atMost(median(hung.times) / 1000, 5, ' s');
  return timeRow('notify-stop: a webhook that never answers', hung, target);
}
