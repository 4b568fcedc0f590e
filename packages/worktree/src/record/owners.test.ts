import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import {
  converse,
  createSandbox,
  postToolBatch,
  preToolUse,
  runRecipe,
  toolCall,
} from '@hookbelt/core/testing';
import { defineRecipe, on } from '@hookbelt/runner';
import { describe, expect, it } from 'vitest';
import { recordHooks } from './hooks';
import { workOwners } from './owners';
import { turnChanges } from './turn';
import { turnStart } from './turn-start';

/** A project in which `before` is the person's work, and a way to ask the record from a hook. */
async function setUp(before = '') {
  const box = createSandbox({
    files: { clean: 'clean\n', 'src/a': 'a\n', '.env.example': 'KEY=\n', '.gitignore': '.env\n' },
  });
  let question;
  const hooks = [
    ...recordHooks(),
    on('beforeCall', { kinds: ['read'] }, (...given) => question(...given)),
  ];
  const recipe = defineRecipe({ name: 'asker', description: '', failure: 'continue', hooks });
  const send = (sent) => runRecipe(recipe, { ...sent, session_id: 'test' }, box);
  const sh = (command) => spawnSync('bash', ['-c', command], { cwd: box.project, env: box.env });
  const ask = (read) =>
    new Promise((resolve, reject) => {
      question = (...given) => Promise.resolve(read(...given)).then(resolve, reject);
      send(preToolUse('Read', { file_path: 'clean' })).then(({ message }) =>
        reject(new Error(message)),
      );
    });
  const agent = converse(recipe, box);
  sh(before);
  await agent.prompt();
  return {
    ...box,
    agent,
    sh,
    ask,
    async run(command, input) {
      await send(preToolUse('Bash', { command, ...input }));
      sh(command);
      await send(postToolBatch([toolCall('Bash', { command, ...input }, '')]));
    },
    async edit(name) {
      const input = { file_path: box.path(name), content: 'edited\n' };
      await send(preToolUse('Write', input));
      box.write({ [name]: input.content });
      await send(
        postToolBatch([toolCall('Write', input, `File created successfully at: ${name}`)]),
      );
    },
    owners: () => ask(workOwners),
    changes: async () =>
      (await ask(turnChanges)).changes
        .map(({ file, by }) => `${file.slice(box.project.length + 1)} ${by}`)
        .sort(),
  };
}

describe('whose work a file holds', () => {
  it.each([
    ['', [], 'clean', 'none'],
    ['', [], 'missing', 'none'],
    ['', [], '../.gitconfig', 'person'],
    ['', [], '.git', 'person'],
    ['echo 1 > .env', [], '.env', 'person'],
    ['', ['cp .env.example .env'], '.env', 'agent'],
    ['', ['echo 1 >> clean', 'echo 2 >> clean', 'git add clean'], 'clean', 'agent'],
    ['', ['mkdir tmp; echo 1 > tmp/x'], 'tmp', 'agent'],
    ['echo 1 > src/mine', ['echo 2 > src/x'], 'src', 'person'],
    ['echo 1 >> clean', ['echo 2 >> clean'], 'clean', 'person'],
    ['echo 1 >> clean', ['git commit -am Save', 'echo 2 >> clean'], 'clean', 'agent'],
    ['echo 1 >> clean', ['git commit -am Save; echo 2 >> clean'], 'clean', 'agent'],
    ['echo 1 >> clean', ['git stash', 'git stash pop'], 'clean', 'person'],
    ['', ['echo 1 >> clean', 'git stash', 'git stash pop'], 'clean', 'agent'],
    ['echo 1 >> clean; git stash', ['git stash pop'], 'clean', 'person'],
    ['echo 1 >> clean; git commit -am Save', ['git reset HEAD~'], 'clean', 'person'],
    ['echo 1 > notes', ['mv notes x; echo 2 >> x'], 'x', 'person'],
    ['', ['echo 1 > own', 'touch -d 2020-01-01 own', 'mv own x'], 'x', 'agent'],
    ['touch -d 2020-01-01 clean', ['sed -i.bak s/c/k/ clean'], 'clean.bak', 'agent'],
    ['echo 1 >> clean', ['sed -i.bak s/c/k/ clean'], 'clean.bak', 'person'],
    ['echo 1 > notes', ['cp notes x', 'rm notes'], 'x', 'person'],
    ['echo 1 > ../data; touch -d 2020-01-01 ../data', ['mv ../data x'], 'x', 'person'],
  ])('%j, then the agent runs %j: %s is %s', async (before, commands, path, owner) => {
    using box = await setUp(before);
    for (const command of commands) await box.run(command);
    expect((await box.owners()).of(box.path(path))).toBe(owner);
  });

  it.each([
    ['', '', 'clean', 'agent'],
    ['', '', 'new/file', 'agent'],
    ['', 'echo 1 >> clean', 'clean', 'person'],
    ['echo 1 >> clean', 'git commit -am Save', 'src/a', 'agent'],
    ['mkdir old; echo 1 > old/notes', 'mv old new', 'new/notes', 'person'],
    ['echo 1 >> clean; git commit -am Save', 'git reset HEAD~', 'clean', 'person'],
  ])(
    '%j, the person runs %j in mid-turn, and %s is edited: %s',
    async (before, meanwhile, path, owner) => {
      using box = await setUp(before);
      box.sh(meanwhile);
      await box.edit(path);
      expect((await box.owners()).of(box.path(path))).toBe(owner);
    },
  );

  it("stays the agent's across turns, until the person types in it", async () => {
    using box = await setUp();
    await box.run('echo 1 > x');
    await box.agent.prompt();
    expect((await box.owners()).agentsFiles).toEqual([box.path('x')]);
    box.sh('echo 2 >> x');
    await box.run('echo 3 >> x');
    expect((await box.owners()).personsFiles).toEqual([box.path('x')]);
  });
});

describe('branches and stashes', () => {
  it.each([
    ['', 'git checkout -b b; echo 1 > x; git add x; git commit -m x', true],
    ['git branch b', 'touch x', false],
    ['git branch old', 'git branch -m old b', false],
    ['echo 1 > mine', 'git checkout -b b; git add mine; git commit -m x', false],
  ])("%j, then %j: branch b is the agent's: %s", async (before, command, expected) => {
    using box = await setUp(before);
    await box.run(command);
    expect((await box.owners()).isAgentsBranch('b', box.project)).toBe(expected);
    await box.agent.prompt();
    expect((await box.owners()).isAgentsBranch('b', box.project)).toBe(false);
  });

  it.each([
    ['echo 1 > mine', 'echo 1 >> clean; git stash', true],
    ['echo 1 > mine', 'echo 1 >> clean; git stash -u', false],
    ['echo 1 >> clean', 'git stash', false],
    ['echo 1 >> clean', 'echo 1 > own; git stash push -u own', true],
    ['echo 1 >> clean; git stash', 'touch x', false],
  ])("%j, then %j: the stash is the agent's: %s", async (before, command, expected) => {
    using box = await setUp(before);
    await box.run(command);
    expect((await box.owners()).isAgentsStash('stash@{0}', box.project)).toBe(expected);
  });
});

describe("the turn's changes", () => {
  const OTHER =
    'git checkout -qb o; echo o >> clean; echo o > new; git add .; git commit -m o; git checkout main; echo 1 >> src/a; git commit -am a';

  it.each([
    'git cherry-pick o',
    'git cherry-pick -n o',
    'git merge --squash o',
    'git pull --no-rebase --no-edit . o',
    'git rebase o',
    'git checkout o -- clean new',
  ])('puts down to git what %s brings, and only that', async (command) => {
    using box = await setUp(OTHER);
    await box.run(`${command}; echo 1 > own`);
    expect(await box.changes()).toEqual(['clean git', 'new git', 'own command']);
  });

  it("keeps the agent's work through a stash, and never takes up the person's", async () => {
    using box = await setUp('echo mine >> src/a');
    for (const command of ['echo 1 >> clean', 'git stash', 'git stash pop']) await box.run(command);
    expect(await box.changes()).toEqual(['clean command']);
  });

  it('trusts no change in a repository that git refuses to read', async () => {
    using box = await setUp();
    box.env.GIT_TEST_ASSUME_DIFFERENT_OWNER = '1';
    await box.agent.prompt();
    await box.run('echo 1 > own');
    expect(await box.changes()).toEqual(['own git']);
  });

  it('leaves out what the person types while a background command runs', async () => {
    using box = await setUp();
    await box.run('touch own', { run_in_background: true });
    box.sh('echo "half a li" >> clean');
    await box.run('touch later');
    expect(await box.changes()).toEqual(['later command', 'own command']);
  });
});

describe("the turn's start", () => {
  it('is read without touching the repository', async () => {
    using box = await setUp(
      'echo mine >> src/a; echo 1 > .env; rm .env.example; git config core.splitIndex true',
    );
    await box.run('echo 2 > clean; echo 2 > src/a; echo 2 > new; git add .; git commit -m Edit');
    const state = () =>
      readdirSync(box.project, { recursive: true }).map(
        (name) => `${name} ${statSync(box.path(name)).ctimeMs}`,
      );
    const before = state();
    const start = await box.ask((event, context) => turnStart(event, context, box.project));
    expect(['clean', 'src/a', 'new'].map((name) => start.read(name)?.toString())).toEqual([
      'clean\n',
      'a\nmine\n',
      undefined,
    ]);
    expect(state()).toEqual(before);
  });
});
