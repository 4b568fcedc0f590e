import { parseOptions } from '../options';
import type { Call, Model } from '../run/frame';
import type { State } from '../run/state';
import { afterSubshell } from '../run/subshell';
import type { Word } from '../types';
import { sourcesOf, UNKNOWN } from '../unknown';
import { inNewShell, joinWords } from './shells';

/** Up to this many items each get a command of their own. */
const SEPARATE_ITEMS = 100;

const XARGS = {
  valued: '-a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -s',
  attached: '-i -l -e',
  inOrder: true,
};
const PARALLEL = { valued: '-j --jobs -P -n -N -S --joblog --colsep', inOrder: true };

/** `xargs` and GNU `parallel`. */
export const runXargs: Model = (call) => {
  const { program, words, stdin } = call.command;
  if (program !== 'xargs' && program !== 'parallel') return undefined;
  const { has, value, operands, positionals } = parseOptions(
    words,
    program === 'xargs' ? XARGS : PARALLEL,
  );
  if (operands.length === 0) return undefined;

  const placeholder =
    value('-I', '-J', '-i', '--replace') ??
    (has('-i', '--replace') || program === 'parallel' ? '{}' : undefined);
  const delimiter = has('-0', '--null') ? '\0' : value('-d', '--delimiter')?.replace('\\n', '\n');
  const readItems = (): Word[] => {
    const text = has('-a', '--arg-file') ? UNKNOWN : (stdin?.text() ?? UNKNOWN);
    const items = (delimiter ?? placeholder) ? text.split(delimiter ?? '\n') : splitAtBlanks(text);
    return items
      .map((item) => (delimiter ? item : item.trimStart()))
      .filter(Boolean)
      .map((item) => ({ text: item, from: stdin?.from ?? [] }));
  };

  if (program === 'xargs') {
    const isOneEach = value('-n', '--max-args', '-L') === '1';
    if (placeholder) return startForItems(call, operands, placeholder, readItems());
    return startForItems(call, [...operands, { text: '\0' }], '\0', readItems(), !isOneEach);
  }

  const listAt = positionals.indexOf(':::');
  const template = listAt < 0 ? operands : operands.slice(0, listAt);
  const items = listAt < 0 ? readItems() : operands.slice(listAt + 1);
  if (template.length === 1 && template[0]?.text.includes('{}')) {
    return startForItems(call, [{ text: 'sh' }, { text: '-c' }, ...template], '{}', items);
  }
  if (template.length === 0) return items.flatMap((item) => inNewShell(call, joinWords([item])));
  return startForItems(
    call,
    template.some(({ text }) => text.includes('{}')) ? template : [...template, { text: '{}' }],
    '{}',
    items,
  );
};

function splitAtBlanks(text: string): string[] {
  return (text.match(/(?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s"'\\]+)+/g) ?? []).map((item) =>
    item.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, '$1$2$3'),
  );
}

/** Starts a command with each item in the placeholder's stead, or once with all of them. */
export function startForItems(
  call: Call,
  template: readonly Word[],
  placeholder: string,
  items: readonly Word[],
  isBatch = false,
): State[] {
  const fill = (group: readonly Word[]): Word[] =>
    template.flatMap((word) =>
      word.text.includes(placeholder)
        ? group.map((item) => ({
            ...item,
            text: word.text.replaceAll(placeholder, () => item.text),
          }))
        : [word],
    );
  const unknown = { text: UNKNOWN, from: sourcesOf(items) };
  // A long list is judged as one command where that means the same.
  const canBatch =
    template
      .filter(({ text }) => text.includes(placeholder))
      .every(({ text }) => text === placeholder) && !template.some(({ text }) => text === '-c');
  const groups =
    isBatch || (items.length > SEPARATE_ITEMS && canBatch)
      ? [items]
      : [
          ...items.slice(0, SEPARATE_ITEMS),
          ...(items.length > SEPARATE_ITEMS ? [unknown] : []),
        ].map((item) => [item]);

  if (items.length === 0) {
    call.start(fill([unknown]), call.state, { stdin: undefined, unreachable: true });
    return [{ ...call.state, status: 'either' }];
  }
  return [
    groups.reduce(
      (state, group) => afterSubshell(state, call.start(fill(group), state, { stdin: undefined })),
      call.state,
    ),
  ];
}
