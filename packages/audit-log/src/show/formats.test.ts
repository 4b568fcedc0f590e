import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csv, json } from './formats';
import { timeline } from './timeline';

const pieces = [
  '\x1b[2J',
  '\x9b',
  '\x07',
  '\r',
  '\n',
  '\t',
  '\u202e',
  '=1',
  '+',
  '-',
  '@',
  '"',
  ',',
  ';',
  ' ',
  '😀',
];
const hostile = fc
  .array(fc.constantFrom(...pieces), { minLength: 1 })
  .map((parts) => parts.join(''));
const callWith = (text) => ({
  ...Object.fromEntries(
    ['session_id', 'tool_use_id', 'project', 'cwd', 'tool', 'agent_id', 'agent_type', 'reason'].map(
      (field) => [field, text],
    ),
  ),
  time: '2026-03-12T13:00:00.000Z',
  input: { command: text },
  outcome: 'failed',
});
const forHostileCalls = (check) =>
  fc.assert(fc.property(hostile.map(callWith), check), { seed: 5, numRuns: 500 });
const CONTROL = /(?![\n\t])[\p{Cc}\u202e]/u;

it('lets no text drive the terminal or forge a line of the timeline', () => {
  forHostileCalls((call) => {
    const text = timeline({ hasColour: false, width: 80 }).format(call);
    expect(text).not.toMatch(CONTROL);
    expect(text.match(/\n/g)).toHaveLength(3);
  });
});

it('prints JSON that is harmless, and reads back exactly', () => {
  forHostileCalls((call) => {
    expect(json.format(call)).not.toMatch(CONTROL);
    expect(JSON.parse(json.format(call))).toEqual(call);
  });
});

it('starts no CSV cell with a formula, whether commas or semicolons divide them', () => {
  forHostileCalls((call) => {
    const text = csv.format(call);
    const [header, ...rows] = parse(csv.header + text);
    expect(rows).toEqual([expect.objectContaining({ length: header.length })]);
    for (const cell of [...rows[0], ...text.split(/[;\n]/)])
      expect(cell).not.toMatch(/^\s*[=+\-@]/);
    expect(text).not.toMatch(CONTROL);
  });
});
