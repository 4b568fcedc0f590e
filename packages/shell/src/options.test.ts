import { expect, it } from 'vitest';
import { parseOptions } from '.';

it.each([
  ['-rf a --b=c', {}, '-r -f --b=c', 'a'],
  ['-vu me -ume --user me a', { valued: '-u --user' }, '-v -u=me -u=me --user=me', 'a'],
  ['-pa -p b', { attached: '-p' }, '-p=a -p', 'b'],
  ['--har', { abbreviated: '--hard' }, '--hard', ''],
  ['-a b -c', { inOrder: true }, '-a', 'b -c'],
  ['a - -- -b', {}, '', 'a - -b'],
  ['-force --lock=no', { singleDash: true }, '-force -lock=no', ''],
])('reads %j with %j', (line, spec, expectedOptions, operands) => {
  const { options, positionals } = parseOptions(
    line.split(' ').map((text) => ({ text })),
    spec,
  );
  expect(options.map(({ name, value }) => (value ? `${name}=${value.text}` : name)).join(' ')).toBe(
    expectedOptions,
  );
  expect(positionals.join(' ')).toBe(operands);
});
