import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createSandbox } from '@hookbelt/core/testing';
import { expect, it } from 'vitest';
import { bash, runClient } from './client';

const write = (file, content) => ({ name: 'Write', input: { file_path: file, content } });
const env = { npm_config_update_notifier: 'false' };

/** A project whose checks are the ones that `install` proposed. */
function project() {
  const sandbox = createSandbox({
    files: {
      'package.json': '{"scripts":{"test":"node test.js"}}',
      'test.js':
        "require('fs').appendFileSync('../runs', 'x'); require('assert').equal(require('./src/sum')(1, 2), 3, 'the sum is wrong');",
      '../runs': '',
    },
  });
  const bin = join(import.meta.dirname, '../../run-checks/dist/bin.js');
  execFileSync('node', [bin, 'install'], { cwd: sandbox.project, env: sandbox.env });
  return sandbox;
}
const sum = (operator) => write('src/sum.js', `module.exports = (a, b) => a ${operator} b;`);

it('sends the agent back over a failing test, and lets it stop after the fix', async () => {
  using box = project();
  const { requests, sessionId } = await runClient(box, [sum('-'), 'Done.', sum('+'), 'Fixed.'], {
    env,
  });
  expect(JSON.stringify(requests[2].messages)).toContain('the sum is wrong');
  expect(requests).toHaveLength(4);

  box.write({ 'src/sum.js': 'changed by the person' });
  await runClient(box, [bash('ls')], { env, args: ['--resume', sessionId] });
  expect(box.read('../runs')).toBe('xx');
});

it('lets go of an agent that changes nothing, and tells the person', async () => {
  using box = project();
  const { requests, stdout } = await runClient(box, [sum('-'), 'Done.', 'It is not my change.'], {
    env,
  });
  expect(requests).toHaveLength(3);
  expect(stdout).toContain('still failing');
});

it('lets go of an agent that keeps failing', async () => {
  using box = project();
  const script = ['-', '*', '/', '%', '&'].flatMap((operator) => [sum(operator), 'Done.']);
  expect((await runClient(box, script, { env })).requests).toHaveLength(8);
});

it('checks what a shell command wrote and committed', async () => {
  using box = project();
  const command =
    "mkdir src && echo 'module.exports = () => 0' > src/sum.js && git add src && git commit -qm Sum";
  expect((await runClient(box, [bash(command)], { env })).seenByModel).toContain(
    'the sum is wrong',
  );
});
