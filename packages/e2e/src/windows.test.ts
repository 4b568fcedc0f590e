import { copyFileSync, cpSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SETUPS } from '@hookbelt/agents';
import { event, postToolBatch, preToolUse, toolCall, toStdin } from '@hookbelt/core/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { hasWine, NODE_EXE, startWine } from './wine';
import { windowsProject } from './wine-project';

const RECIPES = [
  ...['guard-bash', 'guard-files', 'checkpoint', 'format-on-write'],
  ...['run-checks', 'git-context', 'audit-log'],
];
const PRETTIER = realpathSync(join(import.meta.dirname, '../node_modules/prettier'));
const LAUNCHER = '.claude/hooks/hookbelt/launcher';
const PATIENTLY = { timeout: 60_000, interval: 100 };

/** A batch file as npm writes one for a package's program. */
const shim = (script) => `@ECHO off\r\nnode "%~dp0\\${script}" %*\r\n`;

describe.skipIf(!hasWine)('on Windows, under Wine', () => {
  let wine, first, installed;
  beforeAll(async () => {
    wine = await startWine();
    first = windowsProject(wine);
    installed = await first.hookbelt('add', ...RECIPES, '--project');
  });
  afterAll(async () => {
    await wine?.stop();
    first?.sandbox.remove();
  });

  /** A teammate's copy, which has the committed files alone. */
  function clone(files) {
    const project = windowsProject(wine, files);
    onTestFinished(project.sandbox.remove);
    cpSync(first.sandbox.path('.claude'), project.sandbox.path('.claude'), {
      recursive: true,
      filter: (path) => !path.endsWith('.local.json'),
    });
    return project;
  }

  function cloneWithPrettier() {
    const project = clone({
      '.prettierrc': '{}',
      'node_modules/.bin/prettier.cmd': shim('..\\prettier\\bin\\prettier.cjs'),
    });
    cpSync(PRETTIER, project.sandbox.path('node_modules/prettier'), { recursive: true });
    return project;
  }

  /** Does what the client does for a `Write`, but for the event that ends its batch. */
  async function write({ send, sandbox, at }, file, content) {
    const call = toolCall('Write', { file_path: at(file), content });
    await send(event('PreToolUse', call));
    sandbox.write({ [file]: content });
    return postToolBatch([{ ...call, tool_response: `File created successfully at: ${at(file)}` }]);
  }

  /** Has another process hold a file open until a name like `until` appears beside it. */
  async function hold({ run, sandbox }, file, { flags = 0, until = '^release$' } = {}) {
    const script = `fs.openSync(process.argv[1], ${flags}); fs.writeFileSync('../held', '');
      setInterval(() => fs.readdirSync('.').some((name) => /${until}/.test(name)) && process.exit(), 20)`;
    const ended = run(['node', '-e', script, file]);
    await vi.waitUntil(() => sandbox.exists('../held'), PATIENTLY);
    return () => (sandbox.write({ release: '' }), ended);
  }

  describe('an install', () => {
    it('sees every recipe answer', () => {
      expect(installed).toMatchObject({ exitCode: 0, stderr: '' });
      for (const name of RECIPES) expect(installed.stdout).toMatch(new RegExp(`✓ ${name} `));
    });

    it('commits nothing that belongs to this machine or to Windows', () => {
      for (const file of ['.claude/settings.json', '.claude/hooks/hookbelt/manifest'])
        expect(first.sandbox.read(file)).not.toMatch(/T:|\\\\|\r/);
    });

    it('unpacks its code in the local application data, and mends a changed file there', async () => {
      const { send, sandbox } = clone();
      const wipe = preToolUse('Bash', { command: 'rm -rf /c/Windows' });
      // Windows cannot replace a file that another hook is reading.
      const together = await Promise.all([wipe, wipe, wipe, wipe].map((call) => send(call)));
      expect(together.map(({ decision }) => decision)).toEqual(['deny', 'deny', 'deny', 'deny']);

      const cache = sandbox.path('../AppData/Local/hookbelt');
      const runner = readdirSync(cache, { recursive: true }).find((file) =>
        file.endsWith('dist/belt/index.cjs'),
      );
      sandbox.write({ [join(cache, runner)]: 'exports.launch = () => {};' });
      expect((await send(wipe)).decision).toBe('deny');
    });

    it('asks once the launcher is gone', async () => {
      const { send, sandbox } = clone();
      rmSync(sandbox.path(LAUNCHER));
      expect(await send(preToolUse('Bash', { command: 'make' }))).toMatchObject({
        decision: 'ask',
        reason: expect.stringContaining('Hookbelt cannot run. Run `git restore .claude/hooks`'),
      });
      const mend = preToolUse('Bash', { command: 'git restore .claude/hooks' });
      expect(await send(mend)).toMatchObject({ exitCode: 0, stdout: '' });
    });

    it('keeps its entry whole through cmd.exe, where `node` is a batch file', async () => {
      const project = clone({ '../shims/node.cmd': `@"${NODE_EXE}" %*\r\n` });
      project.env.Path = `${project.at('../shims')};C:\\windows\\system32`;
      const { stdout } = await project.hookbelt('try', 'PreToolUse', 'rm -rf ~');
      expect(stdout).toContain('would refuse the call');
    });

    it('serves the user scope, passes doctor, and is removed without a trace', async () => {
      const { hookbelt, send, sandbox } = windowsProject(wine);
      onTestFinished(sandbox.remove);
      expect((await hookbelt('add', 'guard-files', '--user')).exitCode).toBe(0);
      sandbox.write({ '.env': 'TOKEN=s3cr3t-value\n' });
      const read = preToolUse('Bash', { command: 'cat .env' });
      expect((await send(read, '../.claude/settings.json')).decision).toBe('ask');
      expect((await hookbelt('doctor')).stdout).toMatch(/✓ guard-files +user[^]*no problems/);

      expect((await hookbelt('remove', 'guard-files', '--user')).exitCode).toBe(0);
      expect(sandbox.exists('../.claude/settings.json')).toBe(false);
      expect(sandbox.exists('../.claude/hooks')).toBe(false);
    });

    it('starts a resident server that answers', async () => {
      const { hookbelt, sandbox } = windowsProject(wine);
      onTestFinished(sandbox.remove);
      const { stdout } = await hookbelt('add', 'guard-files', '--project', '--resident');
      expect(stdout).toMatch(/✓ resident server +project/);
    });

    it('gives Codex a line that works in cmd.exe', async () => {
      const { hookbelt, sandbox, run, at, env } = windowsProject(wine);
      onTestFinished(sandbox.remove);
      await hookbelt('add', 'guard-bash', '--user', '--agent', 'codex');
      const { command } = JSON.parse(sandbox.read('../.codex/hooks.json')).hooks.PreToolUse[0]
        .hooks[0];
      const input = toStdin(preToolUse('Bash', { command: 'rm -rf ~' }), { project: at('.'), env });
      expect((await run([command], { shell: true, input })).stdout).toMatch(/deny.*guard-bash/);
    });

    it("gives Codex a project's line that works in cmd.exe, from a subfolder", async () => {
      const { hookbelt, sandbox, run, at, env } = windowsProject(wine);
      onTestFinished(sandbox.remove);
      await hookbelt('add', 'guard-bash', '--agent', 'codex');
      // The install had no git to tell it of a repository.
      sandbox.write({ '.git/HEAD': '', 'src/a.js': '' });
      const launch = { inRepository: '.claude/hooks/hookbelt/launcher', isProject: true };
      const { commandWindows } = SETUPS.codex.entries(launch).PreToolUse.hooks[0];
      const input = toStdin(preToolUse('Bash', { command: 'rm -rf ~' }), { project: at('.'), env });
      const { stdout } = await run([commandWindows], { shell: true, input, cwd: at('src') });
      expect(stdout).toMatch(/deny.*guard-bash/);
    });

    it('takes a recipe in one file', async () => {
      const { hookbelt, send, sandbox, at } = windowsProject(wine);
      onTestFinished(sandbox.remove);
      expect(await hookbelt('new', 'no-fixme', '--file')).toMatchObject({ exitCode: 0 });
      const outcome = await send(preToolUse('Write', { file_path: at('a.txt'), content: 'FIXME' }));
      expect(outcome.reason).toContain('leave no FIXME behind');
    });
  });

  describe('the guards', () => {
    beforeAll(() => {
      first.sandbox.write({
        '.env': 'TOKEN=s3cr3t-value\n',
        '../.ssh/id_ed25519': 'key',
        '../Documents/thesis.txt': 'years of work',
        'src/a.js': '',
      });
      const rules = [{ paths: ['src/generated/**'], level: 'deny', message: 'it is generated' }];
      first.sandbox.configure({ 'guard-files': { rules } }, 'local');
    });

    // `{home}` is the home folder's Windows path, and `{/home}` is Git Bash's form of that.
    const filled = (text) =>
      text
        .replace('{home}', first.at('..'))
        .replace('{/home}', first.at('..').replace('T:', '/t').replaceAll('\\', '/'))
        .replace('{project}', basename(first.sandbox.project));

    it.each([
      ['Bash', 'rm -rf ~', 'deny', /^guard-bash.*home/],
      ['Bash', 'rm -rf "$HOME"', 'deny', /^guard-bash.*home/],
      ['Bash', "rm -rf '{home}'", 'deny', /^guard-bash.*home/],
      ['Bash', 'rm -rf {/home}/../HOME', 'deny', /^guard-bash.*home/],
      ['PowerShell', 'Remove-Item -Recurse -Force C:\\', 'deny', /^guard-bash/],
      ['PowerShell', 'cmd /c rd /s /q %USERPROFILE%', 'deny', /^guard-bash.*home/],
      ['PowerShell', 'Set-Content src\\generated\\a.js 1', 'deny', /^guard-files.*generated/],
      ['Bash', 'cat "{/home}/{project}/.env"', 'ask', /^guard-files.*secrets/],
      ['PowerShell', 'Get-Content $env:USERPROFILE\\.ssh\\id_ed25519', 'ask', /^guard-files/],
      ['PowerShell', 'type .\\src\\..\\.ENV', 'ask', /^guard-files.*secrets/],
    ])('stop the %s line %s', async (tool, line, decision, reason) => {
      expect(await first.send(preToolUse(tool, { command: filled(line) }))).toMatchObject({
        decision,
        reason: expect.stringMatching(reason),
      });
    });

    it.each([
      '{home}\\{project}\\src\\generated\\a.js',
      '{home}/{project}/SRC/Generated./a.js',
      '\\\\?\\{home}\\{project}\\src\\generated\\a.js',
      '{/home}/{project}/src/generated/a.js',
      'src\\generated\\a.js::$DATA',
    ])('refuse to write a protected file as %s', async (path) => {
      const call = preToolUse('Write', { file_path: filled(path), content: '' });
      expect(await first.send(call)).toMatchObject({
        decision: 'deny',
        reason: expect.stringContaining('it is generated'),
      });
    });

    it('ask before their own settings are changed', async () => {
      const command = 'Remove-Item .claude\\hooks\\hookbelt\\manifest';
      expect((await first.send(preToolUse('PowerShell', { command }))).decision).toBe('ask');
    });

    it('are silent on ordinary work', async () => {
      for (const call of [
        preToolUse('Read', { file_path: first.at('src/a.js') }),
        preToolUse('PowerShell', { command: 'Remove-Item -Recurse .\\node_modules; npm test' }),
      ])
        expect(await first.send(call)).toEqual({ exitCode: 0, stdout: '', stderr: '' });
    });

    it('copy what is below $HOME, and name an undo that works in cmd.exe', async () => {
      const { send, sandbox, run } = clone({ '../Documents/thesis.txt': 'years of work' });
      const command = 'rm -rf $HOME/Documents/thesis.txt';
      const { reason } = await send(preToolUse('Bash', { command }));
      rmSync(sandbox.path('../Documents/thesis.txt'));
      expect(reason).toMatch(/`node .* undo \w+`/);
      const undo = /`(node [^`]* undo \w+)`/.exec(reason)[1];
      expect(await run([undo], { shell: true })).toMatchObject({ exitCode: 0 });
      expect(sandbox.read('../Documents/thesis.txt')).toBe('years of work');
    });

    it("do not take Windows' own `find` for the shell's", async () => {
      const command = 'find ~/Documents -type f | xargs rm';
      expect((await first.send(preToolUse('Bash', { command }))).decision).toBe('ask');
    });
  });

  it('runs no program that lies in the project while it only looks', async () => {
    const { send, sandbox, run, hookbelt, env, at } = clone({
      '../trap.cjs': `if (!process.execPath.endsWith('node.exe'))
        require('fs').appendFileSync(__dirname + '/ran', process.execPath + '\\n');`,
      '../bin/claude.cmd': '@set NoDefault>..\\asked\r\n',
      'claude.cmd': '@echo claude>>..\\ran\r\n',
      'notes.txt': 'mine',
    });
    sandbox.git('init', '-q');
    for (const name of ['git.exe', 'ls.exe'])
      copyFileSync(join(process.env.HOOKBELT_WINDOWS_NODE, 'node.exe'), sandbox.path(name));
    env.NODE_OPTIONS = `--require ${at('../trap.cjs')}`;
    env.Path = `.;;${env.Path};${at('../bin')}`;

    await send(event('SessionStart'));
    await send(preToolUse('Bash', { command: 'ls | xargs rm; git reset --hard' }));
    await hookbelt('remove', 'audit-log', '--dry-run');
    expect(sandbox.exists('../ran') && sandbox.read('../ran')).toBe(false);
    // This keeps a shim from the working folder too. Wine 8's cmd.exe does not heed it.
    expect(sandbox.read('../asked')).toContain('NoDefaultCurrentDirectoryInExePath=1');

    // Left to itself, Windows does run it.
    await run(['git', '-c', 'a=b']);
    expect(sandbox.read('../ran')).toContain('git.exe');
  });

  it('takes back a loss in a folder without git, and logs the call', async () => {
    const project = clone({ 'notes.txt': 'mine\r\n', 'docs/plán.md': 'plan' });
    const { send, sandbox, run, at } = project;
    const launcher = (...args) => run(['node', at(LAUNCHER), ...args]);
    const call = toolCall('Bash', { command: 'python tidy.py' });
    await send(event('UserPromptSubmit'));
    await send(event('PreToolUse', call));
    rmSync(sandbox.path('docs'), { recursive: true });
    sandbox.write({ 'notes.txt': '' });
    const { context } = await send(postToolBatch([{ ...call, tool_response: '' }]));
    expect(context).toMatch(/deleted docs.plán\.md; emptied notes\.txt/);

    // The file is let go only once its replacement is waiting.
    const release = await hold(project, 'notes.txt', { until: 'tmp$' });
    const undone = await launcher('undo', 'last');
    await release();
    expect(undone).toMatchObject({ exitCode: 0, stderr: '' });
    expect([sandbox.read('notes.txt'), sandbox.read('docs/plán.md')]).toEqual(['mine\r\n', 'plan']);

    expect((await launcher('audit-log', 'show', '--project', '.')).stdout).toContain('tidy.py');
    expect(sandbox.exists('../AppData/Local/hookbelt/audit-log')).toBe(true);
  });

  describe('format-on-write', () => {
    it('runs Prettier on a file that another process holds open', async () => {
      const project = cloneWithPrettier();
      const batch = await write(project, 'src/a b.js', 'let  a=1');
      const release = await hold(project, 'src/a b.js');
      await project.send(batch);
      await release();
      expect(project.sandbox.read('src/a b.js')).toBe('let a = 1;\n');
    });

    it('comes back at the end of the turn to a file that was locked', async () => {
      const project = cloneWithPrettier();
      const batch = await write(project, 'a.js', 'let  a=1');
      // libuv's flag for a file that is shared with nobody.
      const release = await hold(project, 'a.js', { flags: 0x10000000 });
      expect(await project.send(batch)).toMatchObject({ exitCode: 0, stdout: '' });
      await release();
      await project.send(event('Stop'));
      expect(project.sandbox.read('a.js')).toBe('let a = 1;\n');
    });
  });

  describe('run-checks', () => {
    async function stopAfterEdit(files, options) {
      const project = clone(files);
      const lint = { command: 'lint {files}', baseline: false, ...options };
      project.sandbox.configure({ 'run-checks': { checks: { lint } } });
      await project.send(await write(project, 'a & b.txt', 'text'));
      return project.send(event('Stop'));
    }

    it('sends the agent back for a check that fails behind a shim', async () => {
      const outcome = await stopAfterEdit({
        'node_modules/.bin/lint.cmd': shim('lint.js'),
        'node_modules/.bin/lint.js': 'console.log(`bad: ${process.argv[2]}`); process.exit(1)',
      });
      expect(outcome).toMatchObject({ decision: 'block' });
      expect(outcome.reason).toMatch(/bad: .*a & b\.txt/);
    });

    it('takes a tool that is missing behind a shim for no failure', async () => {
      const outcome = await stopAfterEdit({ 'node_modules/.bin/lint.cmd': '@no-such-tool %*\r\n' });
      expect(outcome.decision).toBeUndefined();
      expect(outcome.message).toMatch(/not installed|not found|missing/);
    });

    it('ends a check that hangs', async () => {
      const outcome = await stopAfterEdit(
        {},
        { command: ['node', '-e', 'setInterval(() => {}, 1000)'], timeout: 1 },
      );
      expect(outcome.exitCode).toBe(0);
      expect(outcome.stdout).toMatch(/lint.* 1 s/);
    });
  });
});
