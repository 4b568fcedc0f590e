import { afterAll, expect, it } from 'vitest';
import { createFixture } from '../fixtures/project';
import { rulesStopping, verdictOn } from '../fixtures/verdict';

const fixture = createFixture();
afterAll(fixture.remove);
fixture.write({
  'src/cache/store.ts': 'new work\n',
  'logs/id_rsa': 'placeholder\n',
  'out/index.html': 'built\n',
  'packages/web/out/index.html': 'built\n',
});

it.each(['src/cache', 'logs'])('takes untracked %s for more than output', async (folder) => {
  expect(await rulesStopping(`rm -r ${folder}`, fixture)).toEqual(['files.untracked']);
});

it('takes other untracked folders with such names for output', async () => {
  expect(await rulesStopping('rm -r out packages/web/out', fixture)).toEqual([]);
});

it('sets a secret aside where it cannot be committed', async () => {
  const { objections } = await verdictOn('rm .env', fixture);
  expect(objections[0].safer).toBe('mv -n .env ~/project-env.bak');
});
