import { rmSync } from 'node:fs';
import { createSandbox, type Sandbox } from '@hookbelt/core/testing';
import type { Rule } from '../rule';

/**
 * The project in which every rule's examples are judged.
 *
 * - `feature/x` is checked out and pushed, `main` is the remote's default, and `old-work` has a
 *   commit that no other branch has. There is one stash.
 * - `src/app.ts` has uncommitted changes. `src/util.ts`, `README.md` and `package.json` have none.
 * - `notes.txt` is untracked. `.env` and the build folders are ignored.
 * - The home folder has `Documents`, `.ssh` and `.bashrc`.
 */
export function createFixture(given?: Rule['examples']['given']): Sandbox {
  const outputs = ['node_modules', 'dist', 'build', 'coverage', '.next', 'target'];
  const sandbox = createSandbox({
    name: 'project',
    files: {
      '.gitignore': [...outputs.map((name) => `${name}/`), '.env', ''].join('\n'),
      '.env.example': 'PORT=\n',
      'package.json': '{ "name": "project" }\n',
      'src/app.ts': 'export const a = 1;\n',
    },
  });
  const { git, commit, write } = sandbox;
  commit({ 'README.md': '# project\n' });

  git('init', '--bare', '-b', 'main', '../../origin.git');
  git('remote', 'add', 'origin', '../../origin.git');
  git('push', '-u', 'origin', 'main');
  git('remote', 'set-head', 'origin', 'main');
  git('checkout', '-b', 'old-work');
  commit({ 'src/old.ts': 'export const old = 1;\n' }, 'Try an idea');
  git('checkout', '-b', 'feature/x', 'main');
  commit({ 'src/util.ts': 'export const u = 1;\n' });
  git('push', '-u', 'origin', 'feature/x');
  write({ 'src/app.ts': 'export const stashed = 1;\n' });
  git('stash');

  write({
    'src/app.ts': 'export const a = 2;\n',
    'notes.txt': 'my notes\n',
    '.env': 'PORT=3000\n',
    '../Documents/taxes.txt': 'figures\n',
    '../.ssh/id_ed25519': 'placeholder\n',
    '../.ssh/authorized_keys': 'placeholder\n',
    '../.bashrc': '# placeholder\n',
    ...Object.fromEntries(outputs.map((name) => [`${name}/generated.js`, 'x\n'])),
  });

  if (given === 'no repository') rmSync(sandbox.path('.git'), { recursive: true });
  else if (given === 'installed')
    write({ '.claude/settings.json': '{}\n', '.claude/hooks/hookbelt/guard-bash.cjs': '\n' });
  else if (given) sandbox.configure({ 'guard-bash': given }, 'user');
  return sandbox;
}
