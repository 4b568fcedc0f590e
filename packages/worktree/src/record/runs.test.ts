import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deny } from '@hookbelt/agents';
import { createSandbox, event, postToolBatch, runRecipe, toolCall } from '@hookbelt/core/testing';
import { defineRecipe, on } from '@hookbelt/runner';
import { describe, expect, it } from 'vitest';
import { journalHooks, recordHooks } from './hooks';
import { workOwners } from './owners';
import { turnChanges } from './turn';

const DECLINED = "The user doesn't want to proceed with this tool use.";
const namesOf = (paths) => paths.map((path) => basename(path)).sort();

/** A turn in which the test plays the client, its transcript, the commands and the person. */
async function setUp(hooks = recordHooks()) {
  const box = createSandbox({ files: { clean: 'clean\n', dirty: '\n', '.gitignore': '*.db\n' } });
  box.write({ dirty: 'mine\n' });
  const seen = {};
  const look = async (event, context) => {
    seen.agents = namesOf((await workOwners(event, context)).agentsFiles);
    const { changes } = await turnChanges(event, context);
    seen.rewritable = namesOf(changes.flatMap(({ file, isShared }) => (isShared ? [] : file)));
  };
  const guard = (event, context) =>
    event.call.command === 'forbidden'
      ? deny('No.')
      : event.call.command === 'look'
        ? look(event, context)
        : undefined;
  const recipe = defineRecipe({
    name: 'asker',
    description: '',
    failure: 'continue',
    hooks: [on('beforeCall', { phase: 'guard' }, guard), ...hooks, on('stop', {}, look)],
  });
  const transcript = box.path('../transcript.jsonl');
  const send = (sent) => runRecipe(recipe, { ...sent, transcript_path: transcript }, box);
  const log = (entry) =>
    appendFileSync(transcript, `${JSON.stringify({ ...entry, timestamp: new Date() })}\n`);
  const sh = (command) => void spawnSync('bash', ['-c', command], { cwd: box.project });
  await send(event('UserPromptSubmit'));

  return {
    ...box,
    send,
    sh,
    /** Something that the person does, well apart from the steps around it. */
    async person(command, pause = 150) {
      await sleep(150);
      sh(command);
      await sleep(pause);
    },
    async announce(command, fields) {
      const call = toolCall('Bash', { command });
      await send(event('PreToolUse', { ...call, ...fields }));
      return call;
    },
    started: (call) => log({ type: 'call-started', toolUseId: call.tool_use_id }),
    ended: ({ tool_use_id }, fields = {}, content = '') =>
      log({
        ...fields,
        message: {
          content: [
            { type: 'tool_result', tool_use_id, content, is_error: 'toolDenialKind' in fields },
          ],
        },
      }),
    report: (calls, tool_response = '') =>
      send(postToolBatch(calls.map((call) => ({ ...call, tool_response })))),
    /** What a guard would take for the agent's alone. */
    async agentsFiles() {
      await this.announce('look');
      return seen.agents;
    },
    /** The same at Stop, and what a formatter would get. */
    async stop() {
      await send(event('Stop'));
      return seen;
    },
  };
}

const only = (...files) => ({ agents: files, rewritable: files });

describe.each([
  ['a snapshot around each call', recordHooks],
  ['the journal', journalHooks],
])('with %s, a save is left to the person', (_, hooks) => {
  it.each([undefined, 'subagent'])(
    'after a call of which no more is heard (%s)',
    async (agent_id) => {
      using box = await setUp(hooks());
      await box.announce('npx degit --force some/template app', { agent_id });
      await box.person('mkdir app; echo 1 > app/notes; echo 1 >> clean');
      expect(await box.agentsFiles()).toEqual([]);
      expect(await box.stop()).toEqual(only());
    },
  );

  it('after a call that another hook refused', async () => {
    using box = await setUp(hooks());
    box.ended(await box.announce('touch notes'), { toolDenialKind: 'permission-rule' });
    await box.person('echo 1 > notes');
    expect(await box.agentsFiles()).toEqual([]);
  });

  it('after a call whose end only the transcript shows', async () => {
    using box = await setUp(hooks());
    const call = await box.announce('./script');
    box.started(call);
    box.sh('touch own');
    box.ended(call);
    await box.person('echo 1 > notes');
    expect(await box.agentsFiles()).toEqual(['own']);
  });

  it.each([
    ['echo 1 > notes; echo 1 >> clean', ''],
    ['rm clean', ''],
    ['echo 1 > notes', 'echo 2 >> notes'],
    ['echo 1 >> clean', 'mv clean moved'],
  ])('while a call waits for permission: %j, and then it runs %j', async (saving, command) => {
    using box = await setUp(hooks());
    box.write({ 'src/.keep.db': '' });
    await box.send(event('UserPromptSubmit'));
    const call = await box.announce('./script');
    await box.person(saving);
    box.started(call);
    box.sh(`echo 1 > src/own; ${command}`);
    box.ended(call);
    await box.report([call]);
    expect((await box.agentsFiles()).filter((name) => !command.includes(`mv ${name}`))).toEqual([
      'own',
    ]);
  });

  it.each([
    [' (note: the file had been modified on disk since you last read it)', []],
    ['', ['clean']],
  ])('while an edit of that file waits, where the client adds %j', async (note, agents) => {
    using box = await setUp(hooks());
    const call = toolCall('Edit', {
      file_path: box.path('clean'),
      old_string: 'a',
      new_string: 'b',
    });
    await box.send(event('PreToolUse', call));
    await box.person(note && 'echo 1 >> clean');
    box.started(call);
    box.sh('echo 2 >> clean');
    const content = `The file clean has been updated successfully.${note}`;
    box.ended(call, {}, content);
    await box.report([call], content);
    expect(await box.agentsFiles()).toEqual(agents);
  });

  it('while a call waits that they then decline', async () => {
    using box = await setUp(hooks());
    const call = await box.announce('./script');
    await box.person('echo 1 > notes');
    box.ended(call, { toolDenialKind: 'user-rejected' });
    await box.report([call], DECLINED);
    expect(await box.stop()).toEqual(only());
  });

  it('while a subagent waits, whose start is not recorded', async () => {
    using box = await setUp(hooks());
    const call = await box.announce('./script');
    await box.person('echo 1 > notes', 1200);
    await box.send(event('Notification'));
    box.sh('touch own');
    box.ended(call, { permissionDecision: { source: 'user_temporary' } });
    await box.report([call]);
    expect((await box.stop()).agents).not.toContain('notes');
  });

  it.each([
    ['npm test 2>&1 | tail > own', ['own', 'test.db']],
    ['sleep 60 && echo 1 > own', ['own', 'test.db']],
    ['./generate', ['clean', 'notes', 'own', 'test.db']],
  ])('while %j runs, unless it may have written the file', async (command, agents) => {
    using box = await setUp(hooks());
    const call = await box.announce(command);
    box.started(call);
    await box.person('echo 1 | tee -a notes clean dirty', 1000);
    box.sh('touch own test.db');
    box.ended(call);
    await box.report([call]);
    expect(await box.stop()).toEqual({ agents, rewritable: agents.slice(0, -1) });
  });
});

describe.each([
  ['a snapshot around each call', recordHooks],
  ['the journal', journalHooks],
])('with %s, a new file with an old time', (_, hooks) => {
  it.each([
    ['cp -p ../old .', ['old']],
    ['tar xf ../old.tar', ['old']],
    ['mv ../old .', []],
    ['cp clean /dev/null; perl -e \'rename "../old", "old"\'', []],
  ])("is the agent's only if it is a copy: %s", async (command, agents) => {
    using box = await setUp(hooks());
    await box.person('cd ..; echo 1 > old; touch -d 2020-01-01 old; tar cf old.tar old');
    await box.send(event('UserPromptSubmit'));
    const call = await box.announce(command);
    box.started(call);
    box.sh(command);
    box.ended(call);
    await box.report([call]);
    expect(await box.agentsFiles()).toEqual(agents);
  });
});

describe('a report of a batch', () => {
  it('confirms the calls that came before its last', async () => {
    using box = await setUp();
    const calls = [];
    for (const command of ['echo 1 > own', 'echo 2 >> own', 'touch last']) {
      calls.push(await box.announce(command));
      box.sh(command);
    }
    await box.report(calls);
    expect(await box.stop()).toEqual(only('last', 'own'));
  });

  it('credits nothing to a call that a guard refused', async () => {
    using box = await setUp();
    await box.person('echo 1 > notes');
    const call = toolCall('Bash', { command: 'forbidden' });
    expect((await box.send(event('PreToolUse', call))).decision).toBe('deny');
    await box.report([call], 'PreToolUse:Bash hook error: No.');
    expect(await box.stop()).toEqual(only());
  });

  it("leaves to the person what they save over an earlier call's edit", async () => {
    using box = await setUp();
    const write = toolCall('Write', { file_path: box.path('own'), content: '' });
    await box.send(event('PreToolUse', write));
    box.sh('touch own');
    const call = await box.announce('./script');
    await box.person('echo 1 > own');
    box.started(call);
    await box.report([write, call]);
    expect(await box.agentsFiles()).toEqual([]);
  });

  it('credits nothing to an edit that failed', async () => {
    using box = await setUp();
    const call = toolCall('Edit', {
      file_path: box.path('clean'),
      old_string: 'a',
      new_string: 'b',
    });
    await box.send(event('PreToolUse', call));
    await box.person('echo 1 > clean');
    await box.report([call], '<tool_use_error>File has been modified since read.</tool_use_error>');
    expect(await box.stop()).toEqual(only());
  });
});
