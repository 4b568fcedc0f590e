import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import type { Writable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import type { Env } from '@hookbelt/core';
import { createSandbox, toOutcome, toStdin } from '@hookbelt/core/testing';
import type { Outcome, Sandbox, TestEvent } from '@hookbelt/core/testing';
import { onTestFinished } from 'vitest';

export const GUARDS = ['guard-bash', 'guard-files'];
export const RECIPES = [
  ...GUARDS,
  ...['audit-log', 'format-on-write', 'git-context', 'notify-stop', 'run-checks'],
];

const PROJECT = {
  'a.txt': 'a\n',
  '.gitignore': '.env\nnode_modules\n',
  '.env': 'API_KEY=made-up-value\n',
  // A formatter and a check that cost less than real ones: one squeezes spaces, one fails on "BUG".
  'tidy.sh': 'text=$(tr -s " " < "$1") && printf "%s\\n" "$text" > "$1"\n',
  'check.sh': '! grep -H BUG "$@"\n',
};

export const CONFIG = {
  'format-on-write': { timeout: 100, formatters: { '**/*.txt': 'sh tidy.sh {file}' } },
  'run-checks': { checks: { bugs: { command: 'sh check.sh {files}', files: '**/*.txt' } } },
};

/** A project with every recipe installed and given something to do. */
export interface Belt extends Sandbox {
  /** What notify-stop has posted. */
  alerts: Record<string, unknown>[];
  /** The audit log's lines. */
  log: () => string[];
  install: (scope?: string) => void;
}

export async function createBelt(files: Record<string, string> = {}): Promise<Belt> {
  const box = createSandbox({ files: { ...PROJECT, ...files } });
  const alerts: Belt['alerts'] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => response.end(void alerts.push(body as Belt['alerts'][0])));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    box.remove();
  });

  function install(scope = '--project'): void {
    for (const recipe of RECIPES) {
      const bin = join(import.meta.dirname, '../..', recipe, 'dist/bin.js');
      execFileSync(process.execPath, [bin, 'install', scope], { cwd: box.project, env: box.env });
    }
  }

  function log(): string[] {
    const folder = join(box.env.HOOKBELT_STATE_DIR ?? box.stateRoot, 'audit-log');
    const days = existsSync(folder) ? readdirSync(folder).sort() : [];
    return days
      .flatMap((day) => readFileSync(join(folder, day), 'utf8').split('\n'))
      .filter(Boolean);
  }

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const channels = [{ type: 'webhook', url, includeMessage: true }];
  box.configure({ 'notify-stop': { minTurnSeconds: 0, channels } }, 'user');
  box.configure(CONFIG);
  install();
  box.commit();
  return { ...box, alerts, log, install };
}

/** The circumstances that a hook starts in. */
export interface Conditions extends Pick<SpawnOptions, 'uid' | 'gid'> {
  env?: Env;
  /** Only these recipes get the event. */
  recipes?: string[];
  /** A line of `sh` that runs first, in the hook's own process. */
  before?: string;
  nodeFlags?: string[];
  feed?: (stdin: Writable, event: string) => unknown;
}

interface Group {
  matcher?: string;
  hooks: { args: [string]; if?: string }[];
}

/** Gives an event to the hooks that the project's settings name, side by side as the client does. */
export async function send(
  belt: Belt,
  event: TestEvent,
  conditions: Conditions = {},
): Promise<Record<string, Outcome>> {
  const settings = JSON.parse(belt.read('.claude/settings.json').trim()) as {
    hooks: Record<string, Group[]>;
  };
  const stdin = toStdin(event, belt);
  const tool = String(event.tool_name);
  const recipes = (settings.hooks[event.hook_event_name] ?? [])
    .filter(({ matcher = '' }) => !('tool_name' in event) || new RegExp(matcher).test(tool))
    .flatMap(({ hooks }) => hooks)
    .filter((hook) => hook.if === undefined || stdin.includes('"command":"git '))
    .map(({ args }) => basename(args[0], '.cjs'))
    .filter((recipe) => conditions.recipes?.includes(recipe) ?? true);

  const run = async (recipe: string): Promise<[string, Outcome]> => [
    recipe,
    await runHook(belt, recipe, stdin, conditions),
  ];
  return Object.fromEntries(await Promise.all(recipes.map(run)));
}

async function runHook(
  belt: Belt,
  recipe: string,
  event: string,
  { env, before = ':', nodeFlags = [], feed, uid, gid }: Conditions,
): Promise<Outcome> {
  const node = [process.execPath, ...nodeFlags, belt.path(`.claude/hooks/hookbelt/${recipe}.cjs`)];
  const child = spawn('/bin/sh', ['-c', `${before} && exec "$@"`, 'sh', ...node], {
    cwd: belt.project,
    env: { ...belt.env, TMPDIR: belt.root, ...env },
    timeout: 100_000,
    uid,
    gid,
  });
  // A hook that is killed, or refuses its input, stops reading.
  child.stdin.on('error', () => undefined);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
    feed ? feed(child.stdin, event) : child.stdin.end(event),
  ]);
  return toOutcome({ exitCode: child.exitCode ?? undefined, stdout, stderr });
}
