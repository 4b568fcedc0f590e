// The hooks that the real client is measured with, and the calls that it is given.
import type { Sandbox } from '@hookbelt/core/testing';
import { bash } from '../../packages/e2e/src/client';
import type { ToolUse } from '../../packages/e2e/src/model-server';
import { command, emptyScript, install, SAFETY_NET } from './hooks';
import { installBelt, smallProject, SOURCE } from './projects';

export const KINDS = ['Bash', 'Bash with git', 'Read', 'Edit'] as const;
export type Kind = (typeof KINDS)[number];

export interface Setup {
  name: string;
  install: (sandbox: Sandbox) => void;
  kinds: readonly Kind[];
  hasGuardBash?: boolean;
}

/** With `onFailure`, a hook that crashes fails the call, and so the benchmark. */
function addBashHook(sandbox: Sandbox, args: string[]): void {
  const hooks = [{ type: 'command', command: 'node', args, onFailure: 'block' }];
  const settings = { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } };
  sandbox.write({ '.claude/settings.json': JSON.stringify(settings) });
}

const kinds = ['Bash'] as const;

export const SETUPS = {
  bare: { name: 'No hook', install: () => undefined, kinds: KINDS },
  control: { name: 'No hook again, to show the noise', install: () => undefined, kinds },
  empty: {
    name: 'An empty Node hook',
    install: (sandbox) => addBashHook(sandbox, [emptyScript(sandbox)]),
    kinds,
  },
  guard: {
    name: 'guard-bash',
    install: (sandbox) => install(sandbox, 'guard-bash'),
    kinds,
    hasGuardBash: true,
  },
  inProcess: {
    name: 'guard-bash in-process',
    install: (sandbox) => command(sandbox, 'guard-bash', 'install', '--user', '--in-process'),
    kinds,
    hasGuardBash: true,
  },
  safetyNet: {
    name: 'cc-safety-net',
    install: (sandbox) => addBashHook(sandbox, SAFETY_NET),
    kinds,
  },
  belt: { name: 'The whole belt', install: installBelt, kinds: KINDS, hasGuardBash: true },
} satisfies Record<string, Setup>;

/** The client really runs these. They only read, and end quickly. */
const COMMANDS = [
  'ls -la src | head -5',
  'cat package.json',
  'grep -rn "total" src/app.ts 2>/dev/null | head -20',
  'test -f package.json && wc -l src/app.ts',
  'find src -name "app.*" | sort',
];

const fileOf = (turn: number): string => `src/file-${turn}.ts`;

/** Each turn has a file of its own, since the client does not read an unchanged file twice. */
export function callOf(kind: Kind, turn: number, sandbox: Sandbox): ToolUse {
  const file_path = sandbox.path(fileOf(turn));
  return {
    Bash: bash(COMMANDS[turn % COMMANDS.length] ?? ''),
    'Bash with git': bash('git log --oneline -3'),
    Read: { name: 'Read', input: { file_path } },
    Edit: { name: 'Edit', input: { file_path, old_string: '1', new_string: '2' } },
  }[kind];
}

export function projectWith(setup: Setup, turns: number): Sandbox {
  const files = Array.from({ length: turns }, (_, turn) => [fileOf(turn), SOURCE] as const);
  const sandbox = smallProject(Object.fromEntries(files));
  setup.install(sandbox);
  sandbox.commit();
  return sandbox;
}
