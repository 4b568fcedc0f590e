// A jq filter is tried on indented lines, so that the same reading serves JSON, YAML and `.env`.
import type { SecretLine } from '@hookbelt/secrets';
import type { ScriptedCall } from '@hookbelt/shell';
import { jsonValue } from '@hookbelt/system';
import { secretsOf, type Filtering } from './filter';
import { split } from './split';

type Lines = readonly SecretLine[];

const PATH = /^(?:\.[\w-]+|\.?\[(?:-?\d*|"[^"]*")\]|\."[^"]*"|\?)+$/;
const PATH_KEY = /(?<=")[^"]+(?="(?:\]|[.[?]|$))|(?<=^\.|[\w\]?"]\.)[\w-]+/g;
/** These print no value of their input. */
const SHAPE =
  /^(keys(_unsorted)?(\[\])?|length|type|empty|not|null|true|false|\d+|paths(\(\w+\))?|(has|test|(start|end)swith)\(.*\)|[\w.]+\[0?:([1-9]|1[0-2])\])$/;
/** These print at most what they are given. */
const KEEPS =
  /^(\.|sort|unique|first|last|add|flatten|values|@[ct]sv|(select|sort_by|unique_by|join)\(.*\))$/;
const LONGEST_SCRIPT = 1000;

/** Whether a `jq` filter ends in keys, a count or a type. */
export function printsShape({ script }: ScriptedCall): boolean {
  return script.length < LONGEST_SCRIPT && SHAPE.test(split(script, /\|(?!=)/y).at(-1) ?? '');
}

/** What `jq` or `yq` prints, where its filter only picks and arranges fields. */
export function jqFiltering({ script }: ScriptedCall): Filtering {
  const isPlain = /^[\w\s.,{}[\]|?-]+$/.test(script);
  const last = split(script.slice(0, LONGEST_SCRIPT), /\|/y).at(-1) ?? '';
  return {
    filter(lines) {
      const data = jsonValue(lines.map(({ text }) => text).join('\n'));
      if (script.length > LONGEST_SCRIPT) return undefined;
      if (data === undefined) return evaluate(script, lines, false);
      // JSON may come all on one line.
      const secrets = secretsOf(lines);
      const texts = JSON.stringify(data, undefined, 1).split('\n');
      return evaluate(
        script,
        texts.map((text) => ({ text, secrets })),
        true,
      );
    },
    picks: isPlain ? last.split(',').map((path) => path.match(/[\w-]+/g)?.at(-1) ?? '') : [],
    reshapes: true,
    isStructural: true,
  };
}

/** The lines that an expression may print. Undefined for one that is not followed. */
function evaluate(script: string, lines: Lines, isExact: boolean): Lines | undefined {
  const each = (parts: readonly string[]): Lines | undefined => {
    const results = parts.map((part) => evaluate(part, lines, isExact));
    return results.every((one) => one !== undefined) ? results.flat() : undefined;
  };
  const [first = '', ...stages] = split(script, /\|(?!=)/y);
  if (stages.length > 0) {
    const piped = evaluate(first, lines, isExact);
    return piped && evaluate(stages.join('|'), piped, isExact);
  }
  const [target = '', update] = split(first, /\|=|(?<![=!<>])=(?!=)/y);
  if (update !== undefined) {
    const replaced = evaluate(target, lines, true);
    const given = replaced && evaluate(update, first.includes('|=') ? replaced : lines, isExact);
    return given && [...without(replaced, lines), ...given];
  }
  const operands = split(first, /,|\/\/|\+/y);
  if (operands.length > 1) return each(operands);
  if (SHAPE.test(first) || split(first, /[=!]=|[<>]/y).length > 1) return [];
  // How one kind of object is picked out of a stream of Kubernetes manifests.
  const [, kind] = /^select\(\.kind ?== ?"(\w+)"\)$/.exec(first) ?? [];
  const kinds = kind ? lines.filter(({ text }) => text.startsWith('kind: ')) : [];
  if (kind && kinds.length > 0 && !kinds.some(({ text }) => text.includes(kind))) return [];
  if (KEEPS.test(first)) return lines;
  if (PATH.test(first))
    return (first.match(PATH_KEY) ?? []).reduce(
      (found, key) => linesUnder(found, key, isExact),
      lines,
    );
  if (/^to_entries(\[\])?$/.test(first)) return asEntries(lines);
  if (/^".*"$/s.test(first)) return each(first.match(/(?<=\\\()(?:[^()]|\([^()]*\))*/g) ?? []);

  const [, unwanted] = /^with_entries\(select\(\.key ?!= ?("[^"]*")\)\)$/.exec(first) ?? [];
  if (unwanted) return each([`del(.${unwanted})`]);
  const [, opening, inner = ''] =
    /^([[({]|del\(|map(?:_values)?\(|with_entries\(\.value ?(?:\|=|=(?= ?")))(.*)[\])}]$/s.exec(
      first,
    ) ?? [];
  const items = split(inner, /,/y);
  if (opening === '{') return each(items.map((item) => split(item, /:/y)[1] ?? `.${item}`));
  if (opening !== 'del(') return opening === undefined ? undefined : each([inner]);
  return items.every((item) => PATH.test(item))
    ? without(evaluate(inner, lines, true), lines)
    : lines;
}

function without(unwanted: Lines | undefined, lines: Lines): Lines {
  const dropped = new Set(unwanted);
  return lines.filter((line) => !dropped.has(line));
}

const asEntries = (lines: Lines): Lines => [
  ...['key:', 'value:'].map((text) => ({ text, secrets: [] })),
  ...lines.map((line) => ({ ...line, text: ` ${line.text}` })),
];

/** The lines that set a key, and those indented below them. All if it is not found, unless the lines are known exactly. */
function linesUnder(lines: Lines, key: string, isExact: boolean): Lines {
  const setsKey = (text: string): boolean =>
    /^[\s-]*(?:export )?(?:"([^"]*)"|([^\s:="]+))\s*[:=]/.exec(text)?.includes(key, 1) ?? false;
  // In TOML, a table runs from its heading to the next that is not its own.
  const start = lines.findIndex(({ text }) => text === `[${key}]`);
  const end = lines.findIndex(
    ({ text }, at) => at > start && text.startsWith('[') && !text.includes(`[${key}.`),
  );
  if (start >= 0) return lines.slice(start, end < 0 ? undefined : end);

  let depth = Infinity;
  const found = lines.filter(({ text }) => {
    // YAML's list items may start as far left as their key.
    const indent = text.search(/[^\s-]/);
    if (indent >= 0 && indent <= depth) depth = setsKey(text) ? indent : Infinity;
    return depth < Infinity;
  });
  return found.length > 0 || isExact ? found : lines;
}
