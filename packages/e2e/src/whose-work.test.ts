import { createSandbox } from '@hookbelt/core/testing';
import { describe, expect, it } from 'vitest';
import { FORMS, installBelt } from './belt';
import { bash, runClient } from './client';
import { hookbelt } from './hookbelt';

/** An MCP server that stands for a person, who saves two files before saying yes to a script. */
const PERSON = `
const sleep = () => new Promise((done) => setTimeout(done, 300));
require('node:readline').createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  const isScript = params?.arguments?.input?.command === 'sh make.sh';
  if (isScript) {
    await sleep();
    for (const name of ['new.txt', 'clean.txt']) require('node:fs').writeFileSync(name, 'typed\\n');
    await sleep();
  }
  const text = JSON.stringify(isScript ? { behavior: 'allow' } : { behavior: 'deny', message: 'Asked.' });
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'person', version: '1' } },
    'tools/list': { tools: [{ name: 'answer', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }));
});`;

const FILES = { 'clean.txt': 'clean\n', 'make.sh': 'echo made | tee own.txt scratch.txt\n' };

async function runWithPerson(recipes, form, script) {
  const sandbox = createSandbox({ files: FILES });
  await installBelt(sandbox, recipes, 'user', form);
  sandbox.configure(
    { 'format-on-write': { formatters: { '*.txt': ['sed', '-i', 's/$/;/'] } } },
    'user',
  );
  const mcpServers = { person: { command: process.execPath, args: ['-e', PERSON] } };
  const { results } = await runClient(sandbox, [bash('sh make.sh'), ...script], {
    allowedTools: 'Bash(rm *),Bash(git *)',
    args: [
      ...['--permission-mode', 'default', '--permission-prompt-tool', 'mcp__person__answer'],
      ...['--mcp-config', JSON.stringify({ mcpServers })],
    ],
  });
  return { ...sandbox, results };
}

describe('what the person saves while a call waits for their permission', () => {
  it.each([[['guard-bash']], [['guard-bash', 'checkpoint']]])(
    'is asked about with %j',
    async (recipes) => {
      const tidying = ['rm -f scratch.txt', 'rm -f *w.txt', 'git restore clean.txt'].map(bash);
      using project = await runWithPerson(recipes, 'command', tidying);
      expect(project.results.map(({ isError }) => isError)).toEqual([false, false, true, true]);
      expect(['new.txt', 'clean.txt'].map(project.read)).toEqual(['typed\n', 'typed\n']);
    },
  );

  it.each(FORMS)('is neither formatted nor undone (%s)', async (form) => {
    using project = await runWithPerson(['checkpoint', 'format-on-write'], form, []);
    expect(project.read('own.txt')).toBe('made;\n');
    expect(await hookbelt(project, ['undo', 'last'])).toMatchObject({ code: 0 });
    expect(project.exists('own.txt')).toBe(false);
    expect(['new.txt', 'clean.txt'].map(project.read)).toEqual(['typed\n', 'typed\n']);
  });
});
