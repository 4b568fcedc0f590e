import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, preToolUse, runRecipe } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import recipe from './recipe';

const generated = {
  paths: ['src/generated/**'],
  level: 'deny',
  message: 'generated: edit schema.ts',
};

function setUp({ user, project }) {
  const sandbox = createSandbox({
    files: { '.env': 'A=1\n', '.env.test': 'A=1\n', 'data/people.csv': 'Ann\n' },
  });
  if (user) sandbox.configure({ 'guard-files': user }, 'user');
  if (project) sandbox.configure({ 'guard-files': project });
  const run = (tool, input) => runRecipe(recipe, preToolUse(tool, input), sandbox);
  return {
    ...sandbox,
    run,
    change: (file_path) => run('Write', { file_path, content: '' }),
    view: (file_path) => run('Read', { file_path }),
    bash: (command) => run('Bash', { command }),
  };
}

it("applies a team's rule, with its level and message, to tools and commands", async () => {
  using box = setUp({ project: { rules: [generated] } });
  const refusal = {
    decision: 'deny',
    reason: expect.stringContaining('generated: edit schema.ts'),
  };
  expect(await box.change('src/generated/api.ts')).toMatchObject(refusal);
  expect(await box.change('SRC\\Generated\\api.ts')).toMatchObject(refusal);
  expect(await box.bash('echo x >> src/generated/api.ts')).toMatchObject(refusal);
  expect((await box.view('src/generated/api.ts')).stdout).toBe('');
  expect((await box.change('src/schema.ts')).stdout).toBe('');
});

it('applies a rule about reading, to searches too', async () => {
  using box = setUp({ project: { rules: [{ paths: ['data/'], on: 'read' }] } });
  expect((await box.view('data/people.csv')).decision).toBe('ask');
  expect((await box.bash('grep -r Ann .')).decision).toBe('ask');
  expect((await box.change('data/people.csv')).stdout).toBe('');
});

it.each(['.git', 'store.git'])("applies rules in the project's worktrees (%s)", async (gitDir) => {
  using box = setUp({ project: { rules: [generated] } });
  if (gitDir === 'store.git') box.git('init', '-q', `--separate-git-dir=${join(box.root, gitDir)}`);
  const worktree = join(box.root, 'topic');
  box.git('worktree', 'add', '-q', worktree);
  expect((await box.change(join(worktree, 'src/generated/api.ts'))).decision).toBe('deny');
});

it('applies rules and exceptions when the project is reached through a symlink', async () => {
  using box = setUp({ project: { rules: [generated], except: ['./.env.test'] } });
  box.env.CLAUDE_PROJECT_DIR = join(box.root, 'link');
  symlinkSync(box.project, box.env.CLAUDE_PROJECT_DIR);
  expect((await box.change(box.path('src/generated/api.ts'))).decision).toBe('deny');
  expect((await box.change(join(box.root, 'link/.env.test'))).stdout).toBe('');
});

it('lifts asks and its own rules for an exception, but not for what a link points to', async () => {
  using box = setUp({
    project: { rules: [generated], except: ['.env.test', 'README.md', 'link'] },
  });
  symlinkSync('.env', box.path('link'));
  expect((await box.view('.env.test')).stdout).toBe('');
  expect((await box.change('src/generated/README.md')).stdout).toBe('');
  expect((await box.view('link')).decision).toBe('ask');
});

it("keeps .git, the user's rules and the home folder out of a repository's reach", async () => {
  using box = setUp({
    user: { rules: [{ paths: ['data/**'] }] },
    project: { rules: [], except: ['**', '/**', '.git/config', '~/.ssh/*'] },
  });
  const outcome = await box.change('.git/config');
  expect(outcome.decision).toBe('deny');
  expect(outcome.message).toMatch(/guard-files\.except.*ignored.*\.git\/config/);
  expect((await box.change('data/people.csv')).decision).toBe('ask');
  expect((await box.view('~/.ssh/id_rsa')).decision).toBe('ask');
});

it('lets the user make an exception inside .git', async () => {
  using box = setUp({ user: { except: ['.git/info/exclude'] }, project: { except: ['dist'] } });
  expect((await box.change('.git/info/exclude')).stdout).toBe('');
  expect((await box.change('.git/config')).decision).toBe('deny');
});

it('keeps the built-in list on when the config is wrong, and says what is', async () => {
  using box = setUp({ project: { rules: [{ paths: ['a'], level: 'block' }] } });
  expect(await box.change('.env')).toMatchObject({
    decision: 'ask',
    message: expect.stringContaining('guard-files.rules.0.level'),
  });
});
