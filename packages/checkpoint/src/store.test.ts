import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  converse,
  event,
  postToolBatch,
  preToolUse,
  runRecipe,
  toolCall,
} from '@hookbelt/core/testing';
import { storesFolder } from '@hookbelt/worktree';
import { afterEach, expect, it, vi } from 'vitest';
import { createProject } from '../fixtures/project';
import recipe from './recipe';

afterEach(() => vi.useRealTimers());

const below = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const stored = ({ env }) => below(storesFolder(env));
const storedBytes = (project) =>
  stored(project).reduce(
    (sum, path) => sum + (statSync(path).isFile() ? statSync(path).size : 0),
    0,
  );

it('does nothing for a call that only reads', async () => {
  using project = createProject();
  await project.run('git status && ls');
  expect(existsSync(project.stateRoot)).toBe(false);
});

it("writes nothing to the repository, and keeps its store the owner's alone", async () => {
  using project = createProject();
  project.sh('echo 1 > app.js; git add .; echo 2 > app.js; echo 3 > .env; touch package.json');
  const state = () =>
    below(project.path('.git')).map((path) => `${path} ${statSync(path).ctimeMs}`);
  const before = state();
  await project.agent.prompt();
  await project.run('rm app.js .env');
  await project.cli('undo last');
  expect(state()).toEqual(before);
  expect(stored(project).filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

it('stores neither what git has nor what a tool rebuilds, and little for a small edit', async () => {
  using project = createProject();
  const large = () => randomBytes(250_000).toString('hex');
  project.commit({ 'committed.txt': large() });
  const text = large();
  project.write({
    'node_modules/a/b': large(),
    'dist/out.js': large(),
    'venv/.gitignore': '*',
    'venv/pyvenv.cfg': '',
    'venv/lib/site.py': large(),
    'data.txt': text,
    'twin.txt': text,
  });
  await project.agent.prompt();
  expect(storedBytes(project)).toBeLessThan(550_000);
  await project.run('./edit', () =>
    project.write({ 'data.txt': `${text.slice(0, 99_999)}!${text.slice(99_999)}` }),
  );
  expect(storedBytes(project)).toBeLessThan(590_000);
});

it('says once what it left out, and promises no copy of it', async () => {
  using project = createProject();
  project.configure({ checkpoint: { fileMegabytes: 0.001, pointFiles: 20 } }, 'user');
  project.sh(
    'head -c 2000 /dev/urandom > big.db; echo 1 > notes; mkdir -p src/many; cd src; echo 2 > mine; cd many; touch {1..30}',
  );
  const { message } = await project.agent.prompt();
  expect(message).toMatch(/does not save big\.db \(.*\); src.many \(too many files/);
  expect((await project.agent.prompt()).stdout).toBe('');
  expect((await project.run('rm -r big.db src')).message).toContain('There is no copy of big.db');
  await project.cli('undo last');
  expect(project.read('src/mine')).toBe('2\n');
});

it('never searches a home folder', async () => {
  using project = createProject({ git: false });
  const home = {
    ...project,
    project: project.home,
    env: { ...project.env, CLAUDE_PROJECT_DIR: project.home },
  };
  expect((await converse(recipe, home).prompt()).message).toContain('home folder');
  // The one object is the empty snapshot.
  expect(stored(project).filter((path) => /objects.\w/.test(path))).toHaveLength(1);
});

it('keeps within its size, and gives up a lost day of work last', async () => {
  using project = createProject();
  project.configure({ checkpoint: { storeMegabytes: 2 } }, 'user');
  project.write({ notes: 'a day of work' });
  await project.agent.prompt();
  const [, id] = /undo (\w+)/.exec((await project.run('rm notes')).message);
  for (let round = 0; round < 12; round++)
    await project.run('./make', () => project.write({ scratch: randomBytes(150_000) }));
  expect(storedBytes(project)).toBeLessThan(2 ** 20);
  await project.cli(`undo ${id}`);
  expect(project.read('notes')).toBe('a day of work');
});

it("removes another project's points when they expire, and no sooner", async () => {
  using project = createProject();
  project.write({ notes: 'only here', '../other/.git/x': '' });
  await project.agent.prompt();
  await project.run('rm notes');
  const other = {
    ...project,
    project: project.path('../other'),
    env: { ...project.env, CLAUDE_PROJECT_DIR: project.path('../other') },
  };
  const pointsAfter = async (days) => {
    vi.useFakeTimers({
      now: Date.now() + days * 86_400_000,
      toFake: ['Date'],
      shouldAdvanceTime: true,
    });
    await converse(recipe, other, `day ${days}`).prompt();
    return stored(project).filter((path) =>
      /proj.ct[^/]*\/(points|objects)\//.test(path.replace('projects', '')),
    ).length;
  };
  expect(await pointsAfter(10)).toBeGreaterThan(2);
  expect(await pointsAfter(5)).toBe(0);
});

it('restores no damaged content', async () => {
  using project = createProject();
  project.write({ notes: 'mine' });
  await project.agent.prompt();
  const id = project.git('hash-object', 'notes');
  await project.run('rm notes');
  writeFileSync(
    stored(project).find((path) => path.endsWith(id)),
    'mint',
  );
  expect(await project.cli('undo last')).toMatchObject({
    code: 1,
    text: expect.stringContaining('damaged'),
  });
  expect(project.exists('notes')).toBe(false);
});

it('lets the call run where nothing can be stored, and says so', async () => {
  using project = createProject();
  project.env.HOOKBELT_STATE_DIR = project.path('app.js/state');
  const { decision, message } = await runRecipe(
    recipe,
    preToolUse('Bash', { command: './run' }),
    project,
  );
  expect({ decision, message }).toEqual({ message: expect.stringContaining('could not save') });
});

it("keeps two conversations' points apart", async () => {
  using project = createProject();
  project.write({ notes: 'mine' });
  const other = converse(recipe, project, 'other');
  await Promise.all([project.agent.prompt(), other.prompt()]);
  await project.run('rm notes', async () => {
    project.sh('rm notes');
    await other.write({ theirs: 'theirs' });
  });
  await project.cli('undo last');
  expect(['notes', 'theirs'].map(project.read)).toEqual(['mine', 'theirs']);
});

it('gives each of several subagents at once a point that restores', async () => {
  using project = createProject();
  const names = ['one', 'two', 'three'];
  project.write(Object.fromEntries(names.map((name) => [name, name])));
  await project.agent.prompt();
  await Promise.all(
    names.map(async (name) => {
      const call = toolCall('Bash', { command: `rm ${name}` });
      await project.send(event('PreToolUse', { ...call, agent_id: name }));
      project.sh(`rm ${name}`);
      await project.send(postToolBatch([call], { agent_id: name }));
    }),
  );
  const points = await project.json('undo');
  for (const name of names) {
    await project.cli(`undo ${points.find(({ command }) => command === `rm ${name}`).id} ${name}`);
    expect(project.read(name)).toBe(name);
  }
});
