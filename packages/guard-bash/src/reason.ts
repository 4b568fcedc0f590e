import type { Env } from '@hookbelt/core';
import { count, oneLine, truncate } from '@hookbelt/system';
import { maskSecrets } from '@hookbelt/secrets';
import { actionsOf, baseName, display, formatCommand, quote, type Command } from '@hookbelt/shell';
import type { Objection } from './judge';

const SHOWN = 3;
const GENERAL_ADVICE =
  'Check what it would reach and that a copy exists, or leave it to the person.';

/** What the model and the person read: each harm with its rule, and then a safer way. */
export function reasonFor(objections: readonly Objection[], env: Env): string {
  const distinct = [
    ...new Map(
      objections.map((objection) => [`${objection.id} ${objection.harm}`, objection]),
    ).values(),
  ];
  const lines = distinct.slice(0, SHOWN).flatMap((objection) => {
    const { id, harm, safer, advice, command } = objection;
    // Once a secret in it is masked, a command no longer works.
    const isUsable = safer !== undefined && maskSecrets(safer, { env }) === safer;
    const remedy = [isUsable && `Safer: \`${safer}\`.`, advice].filter(Boolean).join(' ');
    return [
      `guard-bash (${id}): ${subjectOf(objection, env)} would ${oneLine(display(harm))}.`,
      ...(command ? [...outputOf(command), ...chainTo(command, env)] : []),
      remedy || GENERAL_ADVICE,
    ];
  });
  if (distinct.length > SHOWN)
    lines.push(
      `There ${distinct.length === SHOWN + 1 ? 'is' : 'are'} ${count(distinct.length - SHOWN, 'more objection')}.`,
    );
  return maskSecrets([...new Set(lines)].join('\n'), { env });
}

function subjectOf({ command }: Objection, env: Env): string {
  if (!command) return 'This line';
  const writes = command.redirects.filter(
    ({ mode, path }) => mode !== 'read' && path !== '/dev/null',
  );
  const redirects = writes.map(
    ({ mode, target }) => `${mode === 'append' ? '>>' : '>'} ${display(quote(target.text))}`,
  );
  const text = [
    formatCommand({ path: command.path, args: command.args.slice(0, 50) }),
    ...redirects,
  ]
    .join(' ')
    .trim();
  // Masked before it is cut, so that no part of a secret is left unrecognised.
  return `\`${truncate(oneLine(maskSecrets(command.written ?? text, { env })), 120)}\``;
}

/** Names the setting behind a build's deletes, where no option takes its place. */
function outputOf(command: Command): string[] {
  const { folder, file } = command.output ?? {};
  if (!actionsOf(command).some(({ targets }) => targets[0]?.text === folder) || !folder) return [];
  const source = file ? `the output folder in ${baseName(file)}` : 'its default output folder';
  return [`It empties ${baseName(folder)}, ${source}.`];
}

/** How the line gets to a command that it does not spell out: through scripts, targets and aliases. */
function chainTo(command: Command, env: Env): string[] {
  const links: string[] = [];
  for (let inner = command; inner.parent; inner = inner.parent) {
    const { origin, parent } = inner;
    if (!origin && parent.script === undefined) continue;
    const names = [...new Set(origin?.names)].filter((name) => !parent.args.includes(name));
    const steps = [formatCommand(parent), ...names].map(
      (text) => `\`${truncate(oneLine(maskSecrets(text, { env })), 60)}\``,
    );
    const file = origin?.names.length ? ` (${baseName(origin.file)})` : '';
    links.unshift(steps.join(' → ') + file);
  }
  return links.length > 0 ? [`It is reached through ${links.join(' → ')}.`] : [];
}
