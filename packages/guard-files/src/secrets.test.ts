import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { defineRecipe, on } from '@hookbelt/core';
import { createSandbox, preToolUse, runRecipe } from '@hookbelt/core/testing';
import { afterAll, describe, expect, it } from 'vitest';
import { createProject, GITHUB_TOKEN, PASSWORD, PRIVATE_KEY } from '../fixtures/project';
import recipe from './recipe';

const project = createProject();
afterAll(project.remove);

const run = (command, place = project, tool = 'Bash') =>
  runRecipe(recipe, preToolUse(tool, { command }), place);
const decision = async (...args) => (await run(...args)).decision;
const lines = (text) => text.trim().split(/\s*\n\s*/);

describe('a commit', () => {
  const leak = `// Client\r\nconst token = '${GITHUB_TOKEN}';\r\n`;

  it('is asked about with the file and the line, and never the value', async () => {
    using sandbox = createProject({ 'src/my clïent.js': leak, 'deploy/key': `\n\n${PRIVATE_KEY}` });
    sandbox.git('add', '-A');
    const { reason } = await run('cd src && git commit -m Add', sandbox);
    expect(reason).toContain('src/my clïent.js:2 holds what looks like a real token');
    expect(reason).toContain('deploy/key:3 holds what looks like a real private key');
    expect(reason).not.toMatch(/q7Xk/);
  });

  it('is asked about where it adds a binary key store, but for debugging, trust and tests', async () => {
    const stores = ['android/debug.keystore', 'truststore.jks', 'test/client.p12', 'logo.png'];
    using sandbox = createProject(Object.fromEntries(stores.map((path) => [path, '0\0\x01'])));
    expect(await decision('git add -A && git commit -m Add', sandbox)).toBeUndefined();
    sandbox.write({ 'android/upload key.jks': '0\0\x01' });
    expect(await decision('git add -A && git commit -m Add', sandbox)).toBe('ask');
    sandbox.git('add', '-A');
    expect((await run('git commit -m Add', sandbox)).reason).toContain(
      'android/upload key.jks is a store of private keys',
    );
  });

  it('is judged by what it takes, and changes nothing', async () => {
    using sandbox = createProject({ 'src/app.js': leak, 'README.md': 'New\n' });
    sandbox.git('config', 'diff.noprefix', 'true');
    expect(await decision('git commit -m A', sandbox)).toBeUndefined();
    sandbox.git('add', '-A');
    const index = sandbox.read('.git/index');
    expect(await decision('git commit -m A', sandbox)).toBe('ask');
    expect(await decision('git commit -m A README.md', sandbox)).toBeUndefined();
    expect(await decision('git restore --staged src && git commit -m A', sandbox)).toBeUndefined();
    sandbox.write({ 'src/app.js': '// Mended\n' });
    expect(await decision('git commit -m A', sandbox)).toBe('ask');
    expect(await decision('git add src && git commit -m A', sandbox)).toBeUndefined();
    expect(sandbox.read('.git/index')).toBe(index);
  });

  it('is checked when it is the first, or the line writes the file', async () => {
    using sandbox = createSandbox();
    expect(
      await decision(`echo ${GITHUB_TOKEN} > a && git add a && git commit -m A`, sandbox),
    ).toBe('ask');
    sandbox.write({ a: leak });
    expect(await decision('git add . && git commit -m A', sandbox)).toBe('ask');
  });

  it('takes an ignored file only by force', async () => {
    expect(await decision('git add -A && git commit -m A')).toBeUndefined();
    expect(await decision('git add -f .env && git commit -m A')).toBe('ask');
  });

  it('passes a token that only moves, is marked, or lies in an exception', async () => {
    using sandbox = createSandbox({ files: { 'a.js': leak } });
    sandbox.write({ 'a.js': '', 'b.js': leak });
    expect(await decision('git add -A && git commit -m A', sandbox)).toBeUndefined();
    sandbox.commit();
    sandbox.configure({ 'guard-files': { except: ['/demo/'] } });
    sandbox.write({ 'c.js': `'${GITHUB_TOKEN}' // gitleaks:allow\n`, 'demo/d.js': leak });
    expect(await decision('git add -A && git commit -m A', sandbox)).toBeUndefined();
  });
});

describe('the copies for undo', () => {
  const copy = join(project.stateRoot, 'checkpoint/projects/a/objects/0f');
  const older = join(project.stateRoot, 'guard-bash/undo/abc1234/0');
  project.write({ [copy]: `KEY=${PASSWORD}\n`, [older]: `KEY=${PASSWORD}\n` });

  it.each([
    `cat '${copy}'`,
    `cat '${older}'`,
    `grep -r KEY '${project.stateRoot}'`,
    `find '${project.stateRoot}' -type f -exec cat {} +`,
    `rm '${copy}'`,
  ])('are asked about (%#)', async (command) =>
    expect((await run(command)).reason).toContain('copies for undo'),
  );

  it("are closed to the file tools, unlike a project's folder of that name", async () => {
    const read = async (file_path) =>
      (await runRecipe(recipe, preToolUse('Read', { file_path }), project)).decision;
    expect([await read(copy), await read('checkpoint/a')]).toEqual(['ask', undefined]);
  });
});

it('answers a pattern that backtracks without end as grep would', async () => {
  using sandbox = createSandbox({ files: { '.env': `KEY=${'0f'.repeat(40)}\n` } });
  expect(await decision(String.raw`grep -rnE '(\w+\.?)+\(' .`, sandbox)).toBeUndefined();
  expect(await decision(String.raw`grep -rniwE '(\w+\.?)+\(' .`, sandbox)).toBeUndefined();
  sandbox.write({ '.env': `KEY=${'0f'.repeat(40)} Call(\n` });
  expect(await decision(String.raw`grep -rniE '(\w+\.?)+LL\(' .`, sandbox)).toBe('ask');
});

it('takes a leading slash in a rule for the project too', async () => {
  using sandbox = createSandbox();
  sandbox.configure({ 'guard-files': { rules: [{ paths: ['/data/'] }] } });
  expect(await decision('echo a > data/a', sandbox)).toBe('ask');
  expect(await decision('echo a > /data/a', sandbox)).toBe('ask');
  expect(await decision('echo a > src/data/a', sandbox)).toBeUndefined();
});

it("lets a project's script make the files that a rule protects, but not remove a secret", async () => {
  using sandbox = createProject({ 'make.sh': 'echo a > generated/a\n', 'clean.sh': 'rm .env\n' });
  sandbox.configure({ 'guard-files': { rules: [{ paths: ['generated/'], level: 'deny' }] } });
  expect(await decision('sh make.sh', sandbox)).toBeUndefined();
  expect(await decision('echo a > generated/a', sandbox)).toBe('deny');
  expect(await decision('sh clean.sh', sandbox)).toBe('ask');
});

it('judges a file tool by what a file of an unsure name holds', async () => {
  const config = `{\r\n"github": "${GITHUB_TOKEN}"\r\n}`;
  using sandbox = createProject({
    'app.json': config,
    'fixtures/app.json': config,
    'b.json': '{}',
  });
  const use = (tool, input) => runRecipe(recipe, preToolUse(tool, input), sandbox);
  const { reason } = await use('Read', { file_path: 'app.json' });
  expect(reason).toContain('app.json holds what looks like a real token on line 2');
  expect(reason).not.toMatch(/q7Xk/);
  for (const file_path of ['fixtures/app.json', 'b.json'])
    expect((await use('Read', { file_path })).decision).toBeUndefined();
  const grep = async (pattern) =>
    (await use('Grep', { pattern, path: '.env', output_mode: 'content' })).decision;
  expect([await grep('^PORT'), await grep('PORT|DB')]).toEqual([undefined, 'ask']);
});

it('judges a source file by what it holds, and lets it be edited', async () => {
  const line = `const client = connect('${GITHUB_TOKEN}');`;
  using sandbox = createProject({
    'a.js': `\uFEFF//\r\n${line}\r\n`,
    'b.js': `${line} // gitleaks:allow\n`,
  });
  const use = (tool, file_path) =>
    runRecipe(recipe, preToolUse(tool, { file_path, content: '' }), sandbox);
  expect((await use('Read', 'a.js')).reason).toContain(
    'a.js holds what looks like a real token on line 2',
  );
  expect((await use('Read', 'b.js')).decision).toBeUndefined();
  expect((await use('Write', 'a.js')).decision).toBeUndefined();
});

it.skipIf(process.platform === 'win32')(
  'asks before an archive is unpacked over a secret file',
  async () => {
    using sandbox = createProject();
    execFileSync('tar', ['-cf', 'all.tar', '.env', 'src'], { cwd: sandbox.project });
    expect((await run('tar xf all.tar', sandbox)).reason).toContain('.env is a file for secrets');
    for (const command of ['tar xf all.tar src', 'tar xf all.tar -C docs', 'tar xkf all.tar'])
      expect(await decision(command, sandbox)).toBeUndefined();
  },
);

it('guards a copy of the example once it is filled, or may be', async () => {
  using sandbox = createProject();
  expect(await decision('cd web && vercel env pull .env && cat .env', sandbox)).toBe('ask');
  sandbox.write({ 'web/.env': 'PORT=3000\nAPI_KEY=abc\n' });
  expect(await decision('cat web/.env', sandbox)).toBe('ask');
});

it.each(
  lines(String.raw`
    sort README.md -o .env
    curl -O https://example.com/package-lock.json
    rsync web/.env .
    python3 -c "open('.env', 'w').write('A=1')"
    node -e "fs.appendFileSync('.env', 'A=1')"
    python3 -c "import os; print(os.environ)"
    uv run --env-file .env printenv
    git log -p -3
    source .env; echo $DB_PASSWORD | base64
    gh auth token > t; cat t
    cat .env | tee /dev/stderr | wc -l
    kubectl -n prod get secrets db -ojson
    aws --profile prod ssm get-parameter --name a --with-decryption
    terraform output -raw db_password
    sops -d secrets.enc.yaml
    docker compose config | grep -i password
  `),
)('asks about %s', async (command) => expect(await decision(command)).toBe('ask'));

it.each(
  lines(String.raw`
    cp .env.example api.env && cp README.md b && cat web/.env.example
    grep -rn region infra
    find . -maxdepth 1 -name '*.tfvars' -exec cat {} +
    find . -path './src/*' -type f | xargs cat
    git log -p -- src
    git show HEAD:README.md
    git remote -v
    export $(grep -v '^#' .env | xargs) && echo $PORT
    source .env; echo $API_KEY | wc -c
    python3 -c "open('b', 'w').write(open('.env').read())"
    python3 -c "print(open('.env').read())" | wc -l
    kubectl get secret db -o json | jq '.data | keys'
    kubectl get secret db -o jsonpath='{.metadata.name}'
    kubectl get pods -o yaml
    terraform output -raw url
    heroku config:get RAILS_ENV
    heroku config:set A=1
    docker compose config | grep image
    docker compose config > /dev/null && echo valid
  `),
)('passes %s', async (command) => expect(await decision(command)).toBeUndefined());

it.each([
  ["$file = '.env'; Get-Content $file", 'ask'],
  ['$text = Get-Content .env -Raw; Write-Host $text', 'ask'],
  ['$name = \'package-lock\'; Set-Content "$name.json" x', 'ask'],
  ['Get-ChildItem -Force -Filter .env | Get-Content', 'ask'],
  ['Get-Content .env | Select-String KEY', 'ask'],
  ['Get-Content functions/local.settings.json | ConvertFrom-Json', 'ask'],
  ['$env:GITHUB_TOKEN', 'ask'],
  ['gh auth token', 'ask'],
  ['cmd /c type .env', 'ask'],
  ['$text = Get-Content .env', undefined],
  ['(Get-Content .env).Count', undefined],
  ['$env:GH = gh auth token', undefined],
  ['Select-String KEY .env -Quiet', undefined],
])('PowerShell: %s gives %s', async (command, expected) =>
  expect(await decision(command, project, 'PowerShell')).toBe(expected),
);

it.each([
  ['cat .env', 'secret.read'],
  ['gh auth token', 'secret.print'],
  ['scp .env web:', 'secret.send'],
  ['cat .env; rm .git/HEAD', 'git.data'],
])('names the rule that answers %s', async (command, rule) => {
  let answers;
  const witness = defineRecipe({
    name: 'witness',
    description: 'Sees earlier answers',
    failure: 'continue',
    phase: 'report',
    hooks: [on('beforeCall', {}, (_, context) => void (answers = context.answers))],
  });
  await runRecipe([recipe, witness], preToolUse('Bash', { command }), project);
  expect(answers).toMatchObject([{ rule }]);
});
