// Calls that share their time with the person, a background process or another agent.
import { appendFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { converse, event, postToolBatch, toolCall } from '@hookbelt/core/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createProject } from '../fixtures/project';
import recipe from './recipe';

const NOTES = 'Ring the bank\nBuy more milk\n';
const DESTROY = 'rm plan; echo junk > notes';

/** A turn in which the test plays the client and its transcript. */
async function setUp() {
  const project = createProject();
  project.write({ notes: NOTES, plan: 'First the parser\n' });
  const transcript = project.path('../transcript.jsonl');
  const send = (sent, agent_id) => project.send({ ...sent, agent_id, transcript_path: transcript });
  const log = (entry) =>
    appendFileSync(transcript, `${JSON.stringify({ ...entry, timestamp: new Date() })}\n`);
  await send(event('UserPromptSubmit'));
  const [{ id: turn }] = await project.json('undo');
  return {
    ...project,
    send,
    turn,
    before: project.tree(),
    async announce(command, agent) {
      const call = toolCall('Bash', { command });
      await send(event('PreToolUse', call), agent);
      return call;
    },
    started: ({ tool_use_id }) => log({ type: 'call-started', toolUseId: tool_use_id }),
    ended: ({ tool_use_id }) =>
      log({ message: { content: [{ type: 'tool_result', tool_use_id }] } }),
    report: (calls, agent) =>
      send(postToolBatch(calls.map((call) => ({ ...call, tool_response: '' }))), agent),
    async filesOf(command) {
      const point = (await project.json('undo')).find((one) => one.command === command);
      return point?.files.map((path) => basename(path)).sort();
    },
  };
}

it('keeps what a slow test did to clean and new files, and replaces them only by force', async () => {
  using project = await setUp();
  await project.run('npm test', async () => {
    project.sh('rm package.json; echo junk > app.js; echo 1 > report');
    await sleep(1100);
  });
  expect((await project.json('diff')).files).toHaveLength(3);
  expect((await project.cli('undo last')).code).toBe(1);
  expect(['package.json', 'app.js', 'report'].map(project.read)).toEqual(['{}\n', 'junk\n', '1\n']);
  await project.cli('undo last', { force: true });
  expect(project.tree()).toEqual(project.before);
});

it('keeps what changed between a call and the end of its batch, and tells of the loss', async () => {
  using project = await setUp();
  const call = await project.announce('./wipe &');
  project.ended(call);
  await sleep(200);
  project.sh(DESTROY);
  const { message } = await project.report([call, toolCall('Bash', { command: 'sleep 1' })]);
  expect(message).toMatch(/deleted plan; overwrote notes\..* Add --force for notes\./);
  expect((await project.cli('undo last')).code).toBe(1);
  await project.cli('undo last', { force: true });
  expect(project.tree()).toEqual(project.before);
});

it.each(['undo', 'rewind'])(
  "does not blame a call for its batch's subagent, and %s takes back both",
  async (command) => {
    using project = await setUp();
    const first = await project.announce('touch first; echo more >> notes');
    project.sh(first.tool_input.command);
    project.ended(first);
    await sleep(5);
    const inner = await project.announce('./wipe', 'helper');
    project.sh(DESTROY);
    expect((await project.report([inner], 'helper')).message).toContain('`./wipe` deleted plan');
    expect((await project.report([first, toolCall('Agent', {})])).stdout).toBe('');
    expect(await project.filesOf(first.tool_input.command)).toEqual(['first', 'notes']);
    expect((await project.cli(`${command} ${project.turn}`)).code).toBe(0);
    expect(project.tree()).toEqual(project.before);
  },
);

it.each(['undo', 'rewind'])('lets %s take back two subagents that ran at once', async (command) => {
  using project = await setUp();
  const slow = await project.announce('./slow', 'one');
  for (const line of ['echo 1 >> notes; echo 1 > made', DESTROY]) {
    const call = await project.announce(line, 'two');
    project.sh(line);
    await project.report([call], 'two');
  }
  await project.report([slow], 'one');
  expect((await project.cli(`${command} ${project.turn}`)).code).toBe(0);
  expect(project.tree()).toEqual(project.before);
});

it("leaves a save during the wait to the person, though a subagent's call came between", async () => {
  using project = await setUp();
  const call = await project.announce('./script');
  await sleep(150);
  project.write({ typed: 'mine' });
  await sleep(150);
  project.started(call);
  await project.report([await project.announce('./nothing', 'helper')], 'helper');
  project.sh('touch own');
  await project.report([call]);
  expect(await project.filesOf('./script')).toEqual(['own']);
});

it('keeps what a command destroys after another conversation has edited it', async () => {
  using project = await setUp();
  const other = converse(recipe, project, 'other');
  await other.prompt();
  const { message } = await project.run('./wipe', async () => {
    await other.write({ plan: 'First the printer\n', notes: `${NOTES}more\n`, theirs: 'new' });
    project.sh(DESTROY);
  });
  expect(message).toContain('deleted plan; overwrote notes.');
  expect(await project.filesOf('./wipe')).toEqual(['notes', 'plan']);
});

it('tells of a loss in a worktree where nobody else is at work', async () => {
  using project = await setUp();
  project.sh('git worktree add -q trees/one; echo mine > trees/one/draft');
  expect((await project.run('rm trees/one/draft')).message).toContain('deleted trees/one/draft');
});

it.each([
  ['Bash', { command: 'touch own' }],
  ['Write', { file_path: 'own', content: '' }],
])('keeps what a command does after a %s call beside it has ended', async (tool, input) => {
  using project = await setUp();
  // As under the clients that report each call by itself.
  const report = (call) => project.send(event('PostToolUseFailure', { ...call, error: 'No' }));
  const [slow, quick] = [await project.announce('./wipe'), toolCall(tool, input)];
  await project.send(event('PreToolUse', quick));
  await report(quick);
  project.sh(DESTROY);
  expect((await report(slow)).message).toContain('`./wipe` deleted plan; overwrote notes.');
  await project.cli('undo last');
  expect(project.tree()).toEqual(project.before);
});

it('keeps the new files of a command that is reported after a later one', async () => {
  using project = await setUp();
  await project.announce('./generate');
  project.sh('echo 1 > made');
  const quick = await project.announce('./nothing');
  await project.send(event('PostToolUseFailure', { ...quick, error: 'No' }));
  expect(await project.filesOf('./generate')).toEqual(['made']);
});

it("keeps a turn's point beside that of a call which starts in the same millisecond", async () => {
  using project = createProject();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  await project.run('touch new');
  expect((await project.json('undo')).map(({ kind }) => kind).sort()).toEqual([
    'command',
    'prompt',
  ]);
});
