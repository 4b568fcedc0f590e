import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createSandbox } from '@hookbelt/core/testing';
import { describe, expect, it } from 'vitest';
import { bash, clientBinary, runClient } from './client';
import { hookbelt } from './hookbelt';

const DIST = join(import.meta.dirname, '../../guard-bash/dist');
const PLUGIN = '../.claude/skills/guard-bash';

function dirtyProject() {
  const sandbox = createSandbox({ files: { 'src/app.ts': 'committed\n' } });
  sandbox.write({ 'src/app.ts': 'uncommitted\n', 'ideas.md': 'ideas\n' });
  sandbox.env.PATH = dirname(clientBinary()) + delimiter + sandbox.env.PATH;
  sandbox.env.CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC = '1';
  const run = (...args) =>
    spawnSync(process.execPath, [join(DIST, 'bin.js'), ...args], {
      cwd: sandbox.project,
      env: sandbox.env,
      encoding: 'utf8',
    });
  const events = () => Object.keys(JSON.parse(sandbox.read('../.claude/settings.json')).hooks);
  return { ...sandbox, run, events };
}

function installed() {
  const project = dirtyProject();
  expect(project.run('install', '--user', '--in-process')).toMatchObject({ status: 0, stderr: '' });
  return project;
}

describe('in the real client', () => {
  it('gives the command hook’s verdicts, reasons and undo', async () => {
    using project = installed();
    const { results } = await runClient(project, [
      bash('cd src'),
      bash('git checkout app.ts'),
      bash('rm -rf ../.git'),
      bash('rm ../ideas.md'),
    ]);

    expect(results.map(({ isError }) => isError)).toEqual([false, true, true, false]);
    expect(results[1].text).toMatch(/git\.discard-changes.*src\/app\.ts/);
    expect(results[2].text).toContain('files.catastrophe');
    project.run('undo', JSON.parse(project.run('undo', '--json').stdout)[0].id);
    expect([project.read('src/app.ts'), project.read('ideas.md')]).toEqual([
      'uncommitted\n',
      'ideas\n',
    ]);
  });

  it('needs no process for an everyday command, and refuses the rest when its hook is gone', async () => {
    using project = installed();
    rmSync(project.path(`${PLUGIN}/hook.cjs`));
    const { results } = await runClient(project, [
      bash('git status && echo ran'),
      bash('rm ideas.md'),
    ]);
    expect(results).toMatchObject([
      { isError: false, text: expect.stringContaining('ran') },
      { isError: true, text: expect.stringContaining('guard-bash could not judge this call') },
    ]);
    expect(project.exists('ideas.md')).toBe(true);
  });

  it('follows the config as it changes, and tells the person of a mistake', async () => {
    using project = installed();
    const custom = [{ id: 'team.touch', level: 'deny', program: 'touch', message: 'Hands off.' }];
    const configure = () => (
      project.configure({ 'guard-bash': { custom, rules: { 'no.such': 'off' } } }),
      bash('true')
    );
    const { results, stdout } = await runClient(project, [
      bash('touch a'),
      configure,
      bash('touch b'),
    ]);
    expect(results.map(({ isError }) => isError)).toEqual([false, false, true]);
    expect(stdout).toContain('there is no such rule');
  });

  it('stops an everyday command by a config that is new, and asks other hooks once', async () => {
    using project = installed();
    const hooks = [{ type: 'command', command: 'echo asked >> asked.log' }];
    project.write({
      '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }),
    });
    const under = (level, command) => () => {
      const custom = [{ id: 'team.touch', level, program: 'touch', message: 'Hands off.' }];
      project.configure({ 'guard-bash': level ? { custom } : {} });
      return bash(command);
    };
    await runClient(project, [
      bash('touch a'),
      under('deny', 'touch b'),
      under(undefined, 'touch c'),
      under('ask', 'touch d'),
    ]);
    expect([...'abcd'].filter((name) => project.exists(name))).toEqual(['a', 'c']);
    expect(project.read('asked.log')).toBe('asked\n'.repeat(4));
  });

  it('leaves other hooks their say', async () => {
    using project = installed();
    const hooks = [{ type: 'command', command: 'echo "the team says no" >&2; exit 2' }];
    project.write({
      '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }),
    });
    const { results } = await runClient(project, [bash('true'), bash('git checkout .')]);
    expect(results.map(({ text }) => text)).toEqual(
      Array(2).fill(expect.stringContaining('the team says no')),
    );
  });

  it('is also a plugin that validates and loads', async () => {
    using project = dirtyProject();
    const plugin = join(DIST, 'in-process');
    expect(
      spawnSync(clientBinary(), ['plugin', 'validate', plugin], { env: project.env }).status,
    ).toBe(0);
    const { results } = await runClient(project, [bash('git checkout .')], {
      args: ['--plugin-dir', plugin],
    });
    expect(results[0].text).toContain('git.discard-changes');
  });
});

it('is shown by doctor to load, kept by update, and reported once it is disabled', async () => {
  using project = installed();
  const doctor = () => hookbelt(project, ['doctor'], { env: { PATH: project.env.PATH } });
  expect((await hookbelt(project, ['update'])).code).toBe(0);
  expect(project.events()).toEqual(['PreSkillShellCommand']);
  expect(await doctor()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/guard-bash module +user +loads in Claude Code/),
  });

  spawnSync(clientBinary(), ['plugin', 'disable', 'guard-bash@skills-dir'], { env: project.env });
  expect(await doctor()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('does not list guard-bash@skills-dir as enabled'),
  });
});

describe('install', () => {
  it('switches between the two forms, and uninstall leaves nothing', () => {
    using project = installed();
    expect(project.events()).toEqual(['PreSkillShellCommand']);
    expect(project.run('install', '--user', '--in-process').stdout).toContain('already installed');

    project.run('install', '--user');
    expect([project.events().sort(), project.exists(PLUGIN)]).toEqual([
      ['PreSkillShellCommand', 'PreToolUse'],
      false,
    ]);

    project.run('install', '--user', '--in-process');
    project.run('uninstall', '--user');
    expect(project.exists('../.claude') ? readdirSync(project.path('../.claude')) : []).toEqual([]);
  });

  it('does the same through hookbelt', async () => {
    using project = dirtyProject();
    const run = (...args) => hookbelt(project, args, { env: { PATH: project.env.PATH } });
    expect((await run('guard-bash', 'install', '--user', '--in-process')).code).toBe(0);
    expect(project.events()).toEqual(['PreSkillShellCommand']);
    const { results } = await runClient(project, [bash('git checkout .')]);
    expect(results[0].text).toContain('git.discard-changes');

    await run('guard-bash', 'install', '--user');
    expect([project.events().sort(), project.exists(PLUGIN)]).toEqual([
      ['PreSkillShellCommand', 'PreToolUse'],
      false,
    ]);

    expect(await run('add', 'guard-bash', '--in-process')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('needs --user'),
    });
    expect(await run('add', 'audit-log', '--user', '--in-process')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('audit-log has no in-process form'),
    });
    expect(project.exists('.claude')).toBe(false);
  });

  it('refuses a project, and a client that is too old', () => {
    using project = dirtyProject();
    expect(project.run('install', '--in-process')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('needs --user'),
    });

    project.write({ '../bin/claude': '#!/bin/sh\necho "2.1.99 (Claude Code)"\n' });
    chmodSync(project.path('../bin/claude'), 0o755);
    project.env.PATH = project.path('../bin') + delimiter + project.env.PATH;
    expect(project.run('install', '--user', '--in-process')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('2.1.99 is too old'),
    });
    expect(project.exists('../.claude')).toBe(false);
  });
});
