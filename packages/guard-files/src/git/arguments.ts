import { isKnown, parseOptions, type GitCall } from '@hookbelt/shell';

/** Far more than fits in a tool's result. */
const MOST_COMMITS = 50;

/** The options that only choose which commits a log shows. */
const CHOOSERS = '-S -G -L --grep --author --since --after --until --before --skip --diff-filter';
const CHOOSING_FLAGS = ['--all', '-g', '--walk-reflogs', '-i', '--pickaxe-regex', '--follow'];

export const VALUED = `-n --max-count ${CHOOSERS}`;

/** A call that prints changes, rebuilt from known options alone, so that running it changes nothing. */
export function safeArguments({
  verb,
  words,
}: GitCall): { verb: string; options: string[]; operands: string[] } | undefined {
  const { has, value, options, positionals, separator } = parseOptions(words, {
    valued: VALUED,
    attached: '-U',
  });
  if (
    !/^(diff|show|log|stash|format-patch)$/.test(verb) ||
    !positionals.every(isKnown) ||
    has('--no-index')
  )
    return undefined;
  const operands =
    separator === undefined ? positionals : positionals.toSpliced(separator, 0, '--');
  if (verb === 'stash')
    return positionals[0] === 'show'
      ? {
          verb: 'stash show',
          options: has('-u', '--include-untracked') ? ['-u'] : [],
          operands: operands.slice(1),
        }
      : undefined;
  const around = Number(value('-U', '--unified'));
  const unified = Number.isInteger(around) ? [`-U${around}`] : [];
  if (verb === 'diff')
    return {
      verb,
      options: [...unified, ...(has('--cached', '--staged') ? ['--cached'] : [])],
      operands,
    };
  // `HEAD:file` prints one file, and no changes.
  if (positionals.some((operand) => /^[^:]+:/.test(operand))) return undefined;

  const digits = options.map(({ name }) => /^-(\d)$/.exec(name)?.[1] ?? '').join('');
  const count = Math.min(
    Number(value('-n', '--max-count') ?? digits) || MOST_COMMITS,
    MOST_COMMITS,
  );
  if (verb === 'show') return { verb, options: ['--format='], operands };
  // Given one commit and no count, format-patch takes those since.
  const isSince = verb === 'format-patch' && digits === '' && /^[^. ]+$/.test(operands.join(' '));
  const choosing = options.flatMap(({ name, value }) => {
    if (!value) return CHOOSING_FLAGS.includes(name) ? [name] : [];
    return CHOOSERS.split(' ').includes(name) && isKnown(value.text) ? [name, value.text] : [];
  });
  // A stash is a merge, of which a log shows no changes by itself.
  const merges = operands.includes('refs/stash') ? ['-m', '--first-parent'] : [];
  return {
    verb: 'log',
    options: ['--format=', `-${count}`, ...choosing, ...merges],
    operands: isSince ? [`${operands.join('')}..`] : operands,
  };
}
