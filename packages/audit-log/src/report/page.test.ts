import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSandbox, hasProgram } from '@hookbelt/core/testing';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { listBars, totalOf } from './activity';
import { renderPage } from './page';
import { summarize } from './summary';

const START = Date.parse('2026-03-12T13:00:00Z');
const call = (minute, fields) => ({
  time: new Date(START + minute * 60_000).toISOString(),
  session_id: 'one',
  tool_use_id: `toolu_${minute}`,
  project: '/shop',
  tool: 'Bash',
  input: { command: 'ls' },
  outcome: 'succeeded',
  ...fields,
});
const run = () => [
  call(0, { input: { command: 'npm test' }, outcome: 'failed', reason: 'Exit code 1' }),
  call(1, { input: { command: 'npm test' }, outcome: 'failed', reason: 'Exit code 1' }),
  call(2, { tool: 'Edit', input: { file_path: '/shop/a.ts' } }),
  call(3, { tool: 'Write', input: { file_path: '/shop/.env' }, outcome: 'refused', reason: 'No.' }),
  call(4, { input: { command: 'npm test' }, duration_ms: 90_000 }),
  call(120, { input: { command: 'npm run build' }, outcome: 'failed', duration_ms: 5 }),
];

it('counts every call of a long log, and lists the latest with the early problems', () => {
  const rest = Array.from({ length: 20_000 }, (_, index) => call(200 + index));
  const { tally, activity, listed } = summarize([...run(), ...rest]);
  const bars = listBars(activity);
  expect(tally).toEqual({ succeeded: 20_002, failed: 3, refused: 1, unknown: 0 });
  expect(bars.length).toBeLessThan(100);
  expect(bars.reduce((sum, [, bar]) => sum + totalOf(bar), 0)).toBe(20_006);
  expect(listed).toHaveLength(3005);
  expect(listed[0].reason).toBe('Exit code 1');
});

describe.skipIf(!hasProgram('chromium'))('in Chromium', () => {
  const sandbox = createSandbox({ git: false });
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.PATH.split(delimiter)
        .map((folder) => join(folder, 'chromium'))
        .find(existsSync),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--host-resolver-rules=MAP * ~NOTFOUND',
      ],
    });
  });
  afterAll(async () => {
    await browser?.close();
    sandbox.remove();
  });

  async function open(calls, options, filters = '') {
    sandbox.write({ 'report.html': renderPage(summarize(calls), { filters, skippedLines: 0 }) });
    const page = await browser.newPage(options);
    const events = [];
    for (const name of ['request', 'console', 'pageerror', 'dialog'])
      page.on(name, () => events.push(name));
    await page.goto(pathToFileURL(sandbox.path('report.html')).href);
    const texts = async (selector) =>
      (await page.locator(selector).allInnerTexts()).map((text) =>
        text.replace(/\s+/g, ' ').trim(),
      );
    return { page, events, texts };
  }

  it('says what happened', async () => {
    const { texts } = await open(run());
    expect(await texts('.totals strong')).toEqual(['6', '2', '3', '1', '0']);
    expect(await texts('#refused .row')).toEqual(['Write .env No.']);
    expect(await texts('#failed .row')).toEqual([
      'npm run build',
      'npm test Exit code 1 succeeded later 2×',
    ]);
    expect(await texts('#slowest .row')).toEqual(['npm test 1m 30s', 'npm run build 5ms']);
    expect(await texts('#files .row')).toEqual(['a.ts 1 change']);
  });

  it('narrows the list by text, outcome, row and bar', async () => {
    const { page, texts } = await open(run());
    const listed = () => texts('details:visible summary code');
    await page.fill('#search', 'NPM');
    expect(await listed()).toHaveLength(4);
    await page.selectOption('#outcome', 'succeeded');
    expect(await listed()).toEqual(['Bash npm test']);
    await page.click('#files .row');
    expect(await listed()).toEqual(['Edit a.ts']);
    await page.click('.chart button:last-child');
    expect(await listed()).toEqual(['Bash npm run build']);
    await page.click('#clear');
    expect(await listed()).toHaveLength(6);
  });

  it('shows hostile text as text, even without its content security policy', async () => {
    const text = `"'></script></title><!--<img src=x onerror=alert(1)><script>alert(2)</script>`;
    const fields = [
      'session_id',
      'tool_use_id',
      'project',
      'cwd',
      'agent_id',
      'agent_type',
      'reason',
    ];
    const common = { ...Object.fromEntries(fields.map((field) => [field, text])), duration_ms: 1 };
    const calls = [
      call(0, {
        ...common,
        tool: text,
        input: { command: text, [text]: { html: text } },
        outcome: 'failed',
      }),
      call(1, { ...common, tool: 'Edit', input: { file_path: text }, output: { html: text } }),
    ];
    const { page, events, texts } = await open(calls, { bypassCSP: true }, text);
    await page.click('#failed .row');
    expect(await texts('#failed small')).toEqual([text]);
    expect(await page.locator('details:visible').count()).toBe(1);
    expect(await page.locator('img, script, [onerror]').count()).toBe(1);
    expect(events).toEqual(['request']);
  });

  it.each([
    ['light', 'rgb(245, 246, 248)'],
    ['dark', 'rgb(15, 18, 23)'],
  ])('fits a phone in %s, and loads nothing', async (colorScheme, background) => {
    const { page, events } = await open(run(), {
      colorScheme,
      viewport: { width: 380, height: 700 },
    });
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(background);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(380);
    expect(events).toEqual(['request']);
  });

  it('opens with no calls', async () => {
    const { events, texts } = await open([]);
    expect(await texts('h1')).toEqual(['No calls']);
    expect(events).toEqual(['request']);
  });
});
