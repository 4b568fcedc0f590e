import { preToolUse, runRecipe } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import { createProject, GITHUB_TOKEN } from '../../fixtures/project';
import recipe from '../recipe';

const leak = { 'src/client.js': `const token = '${GITHUB_TOKEN}';\n` };

async function askedAmong(commands, sandbox) {
  const asked = [];
  for (const command of commands) {
    const { decision } = await runRecipe(recipe, preToolUse('Bash', { command }), sandbox);
    if (decision === 'ask') asked.push(command);
  }
  return asked;
}

it('finds a secret in an old commit that a log is told to look for', async () => {
  using sandbox = createProject(leak);
  sandbox.git('add', '-A');
  sandbox.git('commit', '-m', 'Add the client');
  expect(await askedAmong(['git diff-tree -p HEAD', 'git diff-tree -r HEAD'], sandbox)).toEqual([
    'git diff-tree -p HEAD',
  ]);
  for (let count = 0; count < 51; count++) sandbox.git('commit', '--allow-empty', '-m', 'Later');

  const leaking = ['git log -p -S ghp_', 'git log --all -p -Gtoken', 'git log -p --grep=client'];
  const harmless = ['git log -p -S TODO', 'git log -p --grep=Later', 'git log -S ghp_ --stat'];
  expect(await askedAmong([...leaking, ...harmless], sandbox)).toEqual(leaking);
});

it('finds a secret in a stash', async () => {
  using sandbox = createProject(leak);
  sandbox.git('stash', '-u');
  sandbox.write({ 'src/app.js': leak['src/client.js'] });
  sandbox.git('stash');

  const leaking = ['git stash list -p', 'git stash show -U3', 'git stash show -pu stash@{1}'];
  const harmless = ['git stash list', 'git stash show', 'git stash show -p stash@{1}'];
  expect(await askedAmong([...leaking, ...harmless], sandbox)).toEqual(leaking);
});
