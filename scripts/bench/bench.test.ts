import { describe, expect, it } from 'vitest';
import { isSilent, isStopped } from './hooks';
import { measure } from './measure';
import { fillBlock } from './page';
import { inTurn, median, medianInterval, medianRatio } from './statistics';
import { atMost, both, toTable } from './table';

describe('statistics', () => {
  it('takes medians by value, and ratios round by round', () => {
    expect([median([100, 9, 20]), median([4, 1, 2, 3])]).toEqual([20, 2.5]);
    expect(medianRatio([20, 600, 40], [10, 300, 100])).toBe(2);
  });

  it('puts the 95% interval of 100 values between the 40th and the 61st', () => {
    expect(medianInterval(Array.from({ length: 100 }, (_, index) => index + 1))).toEqual([40, 61]);
  });

  it('gives every item every place equally often', () => {
    const orders = Array.from({ length: 6 }, (_, round) => inTurn(['a', 'b', 'c'], round));
    for (const place of [0, 1, 2])
      expect(orders.map((order) => order[place]).sort()).toEqual([...'aabbcc']);
  });
});

describe('measuring', () => {
  it('warms each scenario up, and then interleaves them', () => {
    const seen = [];
    const got = measure(2, { a: () => seen.push('a'), b: () => seen.push('b') });
    expect([seen.join(''), got.a.times.length]).toEqual(['ababba', 2]);
  });

  it('takes a crash for neither silence nor a verdict', () => {
    const crash = { code: 1, stdout: '', stderr: 'TypeError' };
    expect(() => isSilent(crash)).toThrow();
    expect(() => isStopped(crash)).toThrow('TypeError');
  });
});

describe('results', () => {
  it('never calls a target met when a part of it was missed or not measured', () => {
    const verdicts = [
      [1, 1],
      [3, undefined],
      [1, 3],
      [1, undefined],
    ].map(([time, memory]) => both(atMost(time, 2), atMost(memory, 2)).isMet);
    expect(verdicts).toEqual([true, false, false, undefined]);
  });

  it('leaves empty columns out of a table', () => {
    expect(toTable([{ figure: 'a | b', measured: '1' }])).toBe(
      '| Figure | Measured |\n| - | - |\n| a \\| b | 1 |',
    );
  });

  it('replaces one section of the page', () => {
    const block = (name, text) => `<!-- measured:${name} -->\n\n${text}\n\n<!-- /measured -->\n`;
    const page = block('guard', 'old') + block('belt', 'kept');
    expect(fillBlock(page, 'guard', '`$&`')).toBe(block('guard', '`$&`') + block('belt', 'kept'));
    expect(() => fillBlock(page, 'other', '')).toThrow('no block');
  });
});
