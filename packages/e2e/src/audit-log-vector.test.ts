import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createSandbox, preToolUse, runHookFile } from '@hookbelt/core/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

const PACKAGE = join(import.meta.dirname, '../../audit-log');
// Vector is not among the programs that CI can install, so its absence is always a skip.
const hasVector = spawnSync('vector', ['--version']).status === 0;

/** Fills in the values that a config marks as the reader's own. */
function fillIn(name, sandbox, url) {
  const config = readFileSync(join(PACKAGE, `vector/${name}.yaml`), 'utf8')
    .replace(/\/var\/lib\/vector|\/etc\/vector\/secrets/g, sandbox.root)
    .replace('/home/*/.local/state/hookbelt', sandbox.stateRoot)
    .replace(/https:\/\/\w+\.example\.com/, url);
  sandbox.write({ 'vector.yaml': config, [join(sandbox.root, 'datadog')]: 'made-up-key\n' });
  return sandbox.path('vector.yaml');
}

describe.runIf(hasVector)('with Vector', () => {
  it.each(['loki', 'datadog', 'http'])('%s.yaml is valid', (name) => {
    using sandbox = createSandbox();
    const args = ['validate', '--skip-healthchecks', fillIn(name, sandbox, 'http://127.0.0.1:1')];
    const { status, stdout } = spawnSync('vector', args, { env: sandbox.env, encoding: 'utf8' });
    expect(status, stdout).toBe(0);
  });

  it('ships a real log to an HTTP endpoint', async () => {
    const sandbox = createSandbox();
    for (const command of ['echo one', 'TOKEN=private echo two']) {
      await runHookFile(join(PACKAGE, 'dist/hook.cjs'), preToolUse('Bash', { command }), sandbox);
    }
    const received = [];
    const server = createServer(async (request, response) => {
      received.push(...(await text(request)).split('\n').filter(Boolean));
      response.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const config = fillIn('http', sandbox, `http://127.0.0.1:${server.address().port}`);
    const vector = spawn('vector', ['--config', config], { env: sandbox.env, stdio: 'ignore' });
    onTestFinished(() => {
      vector.kill('SIGKILL');
      server.close();
      sandbox.remove();
    });

    await vi.waitUntil(() => received.length >= 2, 60_000);
    expect(received.map((line) => JSON.parse(line).input.command).sort()).toEqual([
      'TOKEN=[REDACTED] echo two',
      'echo one',
    ]);
  });
});
