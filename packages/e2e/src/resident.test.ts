import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { event, postToolBatch, preToolUse, toolCall } from '@hookbelt/core/testing';
import { expect, it, vi } from 'vitest';
import { installBelt, linkHookbelt } from './belt';
import { bash, runClient } from './client';
import { cloneOf, createMachine } from './distribution';
import { judge, send, serverOf, untilTestEnds } from './entries';
import { hookbelt } from './hookbelt';

const SPEAKS_AFTER_CALLS = `export default ({ defineRecipe, on, context }) =>
  defineRecipe({ name: 'rule', failure: 'continue', hooks: [on('afterCalls', {}, () => context('Seen.'))] });`;
const DESTROYS = 'rm -rf .git';
const RULE = '.claude/rule.mjs';
const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 20 });

const ruleWith = (hooks) => `import fs from 'node:fs';
export default ({ defineRecipe, on, deny }) =>
  defineRecipe({ name: 'rule', failure: 'block', hooks: [${hooks}] });`;

/** Its formatter writes its own pid and its parent's, and then waits for a file. */
const STUCK = {
  'wait.sh':
    'echo $$ $PPID > started.tmp; mv started.tmp started; until [ -e go ]; do sleep 0.05; done',
  '.gitignore': 'started\ngo\n',
  '.claude/hookbelt.json': JSON.stringify({
    'format-on-write': { timeout: 100, formatters: { '**/*.txt': 'sh wait.sh {file}' } },
  }),
};

async function residentProject(recipes, files = {}) {
  const sandbox = untilTestEnds(createMachine({ files }));
  await installBelt(sandbox, recipes, 'project', 'resident');
  return sandbox;
}

async function startSlowEvent(sandbox) {
  sandbox.write({ 'a.txt': 'a\n' });
  const write = toolCall('Write', { file_path: sandbox.path('a.txt'), content: 'a\n' });
  const slow = send(sandbox, postToolBatch([{ ...write, tool_response: 'File created' }]));
  await until(() => expect(sandbox.exists('started')).toBe(true));
  return { slow, pids: sandbox.read('started').trim().split(' ') };
}

function logOf({ stateRoot }) {
  const log = join(stateRoot, 'audit-log');
  return readdirSync(log)
    .flatMap((day) => readFileSync(join(log, day), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line));
}

/** Gives the reply to the batch that ends a command. */
async function runCommand(sandbox, command, { carryOut } = {}) {
  const call = toolCall('Bash', { command });
  await send(sandbox, event('PreToolUse', call));
  // The worker has looked ahead by the time that it answers again.
  await send(sandbox, preToolUse('Bash', { command: 'pwd' }));
  await carryOut?.();
  return send(sandbox, postToolBatch([call]));
}

/** A process that has ended stays listed until some parent reaps it. */
const isAlive = (pid) =>
  readdirSync('/proc').includes(pid) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

it('hands a recipe the same events as a command hook gets from the real client', async () => {
  const names = [
    'UserPromptSubmit',
    'PreToolUse',
    'PostToolUse',
    'PostToolUseFailure',
    'PostToolBatch',
    'Stop',
  ];
  const record = `(event) => fs.appendFileSync(process.env.HOME + '/resident', JSON.stringify(event) + '\\n')`;
  const hooks = [{ type: 'command', command: 'cat >> "$HOME/command"; echo >> "$HOME/command"' }];
  const sandbox = await residentProject([`./${RULE}`], {
    [RULE]: ruleWith(names.map((name) => `on('${name}', {}, ${record})`).join()),
    '.claude/settings.json': JSON.stringify({
      hooks: Object.fromEntries(names.map((name) => [name, [{ hooks }]])),
    }),
  });
  await runClient(sandbox, [bash('echo "é \u2028 ${cwd}"'), bash('exit 3')], {
    prompt: '{"a": 1}',
  });

  const [resident, command] = ['resident', 'command'].map((form) =>
    readFileSync(join(sandbox.home, form), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
  expect(new Set(command.map((one) => one.hook_event_name))).toEqual(new Set(names));
  expect(resident).toEqual(command);
});

it('applies a changed config, script, recipe file and recipe list from the next event', async () => {
  const refusing = (word) =>
    ruleWith(`on('beforeCall', {}, ({ call }) => call.command === '${word}' && deny('No.'))`);
  const sandbox = await residentProject(['guard-bash', `./${RULE}`], {
    [RULE]: refusing('one'),
    'package.json': '{ "scripts": { "go": "echo" } }',
  });
  const commands = ['one', 'two', 'npm run go', 'make ship', 'cat .env'];
  const decisions = async () =>
    (await Promise.all(commands.map((line) => judge(sandbox, line)))).map(
      ({ decision }) => decision !== undefined,
    );
  sandbox.write({ '.env': 'API_KEY=made-up-value\n' });
  expect(await decisions()).toEqual([true, false, false, false, false]);

  sandbox.write({
    [RULE]: refusing('two'),
    'package.json': `{ "scripts": { "go": "${DESTROYS}" } }`,
  });
  sandbox.configure({
    'guard-bash': { custom: [{ id: 'ship', program: 'make', message: 'No.' }] },
  });
  await installBelt(sandbox, ['guard-files']);
  expect(await decisions()).toEqual([false, true, true, true, true]);
});

it('runs another pinned version from the next event, and asks while there is none', async () => {
  using origin = createMachine({ files: { '.gitignore': 'node_modules\n' } });
  origin.write({ 'package.json': '{ "devDependencies": { "hookbelt": "*" } }' });
  linkHookbelt(origin);
  await installBelt(origin, ['guard-bash'], 'project', 'resident');
  origin.commit();
  const clone = untilTestEnds(cloneOf(origin));
  const cannotRun = { decision: 'ask', reason: expect.stringContaining('npm install') };
  expect(await judge(clone, DESTROYS)).toMatchObject(cannotRun);
  expect((await judge(clone, 'npm install')).stdout).toBe('');

  linkHookbelt(clone);
  expect((await judge(clone, DESTROYS)).decision).toBe('deny');
  rmSync(clone.path('node_modules/hookbelt'));
  expect(await judge(clone, DESTROYS)).toMatchObject(cannotRun);

  const belt = clone.path('node_modules/hookbelt/dist/belt');
  cpSync(origin.path('node_modules/hookbelt/dist/belt'), belt, { recursive: true });
  expect((await judge(clone, DESTROYS)).decision).toBe('deny');
  const code = readFileSync(`${belt}/index.cjs`, 'utf8');
  writeFileSync(`${belt}/index.cjs`, `${code}\nprocess.env.HOOKBELT_DEBUG = '1';`);
  await judge(clone, 'ls');
  expect(readdirSync(clone.stateRoot)).toContain('debug');
});

it('goes on when its unpacked code is cleared away, or a checkout takes the belt', async () => {
  const sandbox = await residentProject(['guard-bash']);
  expect((await judge(sandbox, 'ls')).stdout).toBe('');
  rmSync(join(sandbox.home, '.cache'), { recursive: true });
  expect((await judge(sandbox, DESTROYS)).decision).toBe('deny');
  rmSync(sandbox.path('.claude/hooks'), { recursive: true });
  expect((await judge(sandbox, DESTROYS)).decision).toBe('deny');
  await hookbelt(sandbox, ['pause', 'guard-bash']);
  expect((await judge(sandbox, DESTROYS)).decision).toBeUndefined();
});

it('judges calls while a slow event is still under way', async () => {
  const sandbox = await residentProject(['guard-bash', 'format-on-write'], STUCK);
  const { slow } = await startSlowEvent(sandbox);
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => judge(sandbox, DESTROYS)));
  expect(outcomes.map(({ decision }) => decision)).toEqual(Array(8).fill('deny'));
  sandbox.write({ go: '' });
  expect((await slow).exitCode).toBe(0);
});

it.runIf(process.platform === 'linux').each([
  ['the client closes its input', ({ server }) => server.stdin.end()],
  ['the client interrupts it', ({ server }) => server.kill('SIGINT')],
  ['it is killed', ({ server }) => server.kill('SIGKILL')],
  ['the call is cancelled', ({ cancel }) => cancel()],
])('leaves no child in mid-call when %s', async (_, end) => {
  const sandbox = await residentProject(['guard-bash', 'format-on-write'], STUCK);
  const { pids } = await startSlowEvent(sandbox);
  end(serverOf(sandbox));
  await until(() => expect(pids.filter(isAlive)).toEqual([]));
});

it.each([
  ['server', 'process.ppid'],
  ['worker', 'process.pid'],
])('blocks the call in which its %s is killed, and judges the next', async (_, pid) => {
  const kill = `process.kill(${pid}, 'SIGKILL') && new Promise((done) => setTimeout(done, 5000))`;
  const sandbox = await residentProject(['guard-bash', `./${RULE}`], {
    [RULE]: ruleWith(
      `on('beforeCall', {}, ({ call }) => call.command === 'touch made' && ${kill})`,
    ),
  });
  const { results } = await runClient(sandbox, [
    bash('touch made'),
    bash('echo fine'),
    bash(DESTROYS),
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([true, false, true]);
  expect([sandbox.exists('made'), results[2].text]).toEqual([
    false,
    expect.stringContaining('guard-bash'),
  ]);
});

it('asks before the agent changes the list that starts its server', async () => {
  const sandbox = await residentProject(['guard-bash', 'guard-files'], { 'other/.mcp.json': '{}' });
  sandbox.commit();
  const write = (file) => preToolUse('Write', { file_path: sandbox.path(file), content: '{}' });
  expect((await send(sandbox, write('.mcp.json'))).decision).toBe('ask');
  expect((await judge(sandbox, 'echo {} > .mcp.json')).decision).toBe('ask');
  expect((await send(sandbox, write('other/.mcp.json'))).decision).toBeUndefined();
});

it('tells each conversation for itself, as after /clear', async () => {
  const sandbox = await residentProject(['guard-bash']);
  sandbox.configure({ 'guard-bash': { misspelt: true } });
  const told = [];
  for (const session_id of ['one', 'one', 'two']) {
    const call = { ...preToolUse('Bash', { command: 'git push' }), session_id };
    told.push((await send(sandbox, call)).message !== undefined);
  }
  expect(told).toEqual([true, false, true]);
  expect((await send(sandbox, event('UserPromptSubmit'))).exitCode).toBe(0);
  const { server } = serverOf(sandbox);
  server.stdin.end();
  expect(await once(server, 'close')).toEqual([0, null]);
});

it('logs each call once and in order, and tells of a log that cannot be written', async () => {
  const sandbox = await residentProject(['audit-log']);
  const log = join(sandbox.stateRoot, 'audit-log');
  const calls = Array.from({ length: 20 }, () => toolCall('Bash', { command: 'ls' }));
  for (const call of calls) {
    await send(sandbox, event('PreToolUse', call));
    await send(sandbox, postToolBatch([call]));
  }
  await send(sandbox, event('Stop'));
  expect(logOf(sandbox).map(({ type, tool_use_id: id }) => [type, id])).toEqual(
    calls.flatMap(({ tool_use_id: id }) => [
      ['attempt', id],
      ['outcome', id],
    ]),
  );

  rmSync(log, { recursive: true });
  writeFileSync(log, '');
  const next = await send(sandbox, preToolUse('Bash', { command: 'ls' }));
  expect(next.message).toContain('calls are not being recorded');
});

it.runIf(process.platform === 'linux')(
  'lets the client go on after a call that only reads, and logs it before it ends',
  async () => {
    const sandbox = await residentProject(['audit-log', 'checkpoint', 'git-context']);
    const signalWorkers = (signal) => {
      const { pid } = serverOf(sandbox).server;
      const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8');
      for (const child of children.match(/\d+/g)) process.kill(Number(child), signal);
    };
    const reply = await runCommand(sandbox, 'ls', { carryOut: () => signalWorkers('SIGSTOP') });
    const { server } = serverOf(sandbox);
    signalWorkers('SIGCONT');
    server.stdin.end();
    await once(server, 'close');
    expect(reply.exitCode).toBe(0);
    expect(logOf(sandbox).map(({ type }) => type)).toEqual(['attempt', 'attempt', 'outcome']);
  },
);

it('answers at once where a recipe has a word to say after a call', async () => {
  const sandbox = await residentProject(['audit-log', 'checkpoint']);
  sandbox.write({ 'notes.txt': 'mine\n' });
  await send(sandbox, event('UserPromptSubmit'));
  const carryOut = () => rmSync(sandbox.path('notes.txt'));
  expect((await runCommand(sandbox, './tidy', { carryOut })).context).toContain('notes.txt');

  sandbox.write({ [RULE]: SPEAKS_AFTER_CALLS });
  await installBelt(sandbox, [`./${RULE}`], 'project', 'resident');
  await runCommand(sandbox, 'ls');
  expect((await runCommand(sandbox, 'ls')).context).toBe('Seen.');
});

it('gives the end of a checkout to the recipes that it brought', async () => {
  const sandbox = await residentProject(['audit-log'], { [RULE]: SPEAKS_AFTER_CALLS });
  sandbox.commit();
  await installBelt(sandbox, [`./${RULE}`], 'project', 'resident');
  sandbox.commit();
  sandbox.git('checkout', '-q', 'HEAD~');

  const carryOut = () => sandbox.git('checkout', '-q', '-');
  expect((await runCommand(sandbox, 'git checkout -', { carryOut })).context).toBe('Seen.');
});

it('keeps a late message for the next event of its own conversation', async () => {
  const sandbox = await residentProject(['audit-log', 'guard-bash', 'checkpoint']);
  const carryOut = () => hookbelt(sandbox, ['pause', 'checkpoint']);
  expect((await runCommand(sandbox, 'ls', { carryOut })).stdout).toBe('');
  await until(() => expect(logOf(sandbox).map(({ type }) => type)).toContain('pause'));

  const other = { session_id: 'after-clear' };
  const call = toolCall('Bash', { command: 'ls' });
  await send(sandbox, event('PreToolUse', { ...call, ...other }));
  await send(sandbox, event('PreToolUse', { ...toolCall('Bash', { command: 'pwd' }), ...other }));
  expect((await send(sandbox, postToolBatch([call], other))).stdout).toBe('');
  expect(await judge(sandbox, DESTROYS)).toMatchObject({
    decision: 'deny',
    message: expect.stringContaining('resume checkpoint'),
  });
});

it("logs in order where the user's server logs the attempts, and the project's the outcomes", async () => {
  const sandbox = await residentProject(['checkpoint']);
  await installBelt(sandbox, ['audit-log'], 'user', 'resident');
  // A failure's outcome waits for the transcript, for longer than this model takes to reply.
  await runClient(sandbox, Array(4).fill(bash('ls missing')));
  expect(logOf(sandbox).map(({ type }) => type)).toEqual(
    Array(4).fill(['attempt', 'outcome']).flat(),
  );
});
