import { afterAll, expect, it } from 'vitest';
import { createFixture } from './fixture';
import { rulesStopping, verdictOn } from './verdict';

interface Cases {
  /** One command a line. */
  stop: string;
  pass: string;
  /** Files to add to the fixture's project. */
  files?: Record<string, string>;
}

const linesOf = (text: string): string[] => text.trim().split(/\s*\n\s*/);

/** Declares the tests for one family of rules. No line is ever run. */
export function testFamily(family: string, { stop, pass, files = {} }: Cases): void {
  const fixture = createFixture();
  fixture.write(files);
  afterAll(fixture.remove);

  it.each(linesOf(stop))('stops %s', async (line) => {
    const { objections } = await verdictOn(line, fixture);
    const objection = objections.find(({ id }) => id.startsWith(`${family}.`));
    expect(objection?.harm).toMatch(/^[a-z][^{}\uFFFC]+\S$/);
    expect(objection?.safer).toBeTruthy();
    expect(await rulesStopping(objection?.safer ?? '', fixture), objection?.safer).toEqual([]);
  });

  it.each(linesOf(pass))('lets through %s', async (line) => {
    expect(await rulesStopping(line, fixture)).toEqual([]);
  });
}
