import { afterAll, expect, it } from 'vitest';
import { readLine, type Dialect } from '../read';
import { RULES } from '../rules';
import { needsInspection } from '../screen';
import { createFixture } from './fixture';
import { rulesStopping } from './verdict';

interface Cases {
  /** One case a line, with `⏎` for a line break inside it. */
  stop: string;
  pass: string;
  /** Files to add to the fixture's project. */
  files?: Record<string, string>;
}

/** Declares the tests for a reader: each case must be understood, and then stopped or let through. */
export function testLines(dialect: Dialect, { stop, pass, files = {} }: Cases): void {
  const fixture = createFixture();
  fixture.write(files);
  afterAll(fixture.remove);
  const linesOf = (text: string): string[] => text.trim().split(/\s*\n\s*/);
  const rulesOf = (line: string): Promise<string[]> =>
    rulesStopping(line.replaceAll('⏎', '\n'), fixture, dialect);

  it.each(linesOf(stop))('stops %s', async (line) => {
    const rules = await rulesOf(line);
    // The first reading has no disk, and must already see that a second is needed.
    const options = { cwd: fixture.project, env: fixture.env };
    const first = readLine(line.replaceAll('⏎', '\n'), dialect, options);
    expect(needsInspection(first, RULES)).toBe(true);
    expect(rules).not.toEqual([]);
    expect(rules).not.toContain('line.unreadable');
  });

  it.each(linesOf(pass))('lets through %s', async (line) => {
    expect(await rulesOf(line)).toEqual([]);
  });
}
