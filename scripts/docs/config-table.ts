import type { Recipe } from '@hookbelt/core';
import { sectionSchema } from '../../packages/cli/src/recipes/schema';

type Schema = ReturnType<typeof sectionSchema>;

function markdownTable(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [heading, heading.map(() => '---'), ...rows].map(line).join('\n');
}

export function configTable(recipe: Recipe): string {
  const rows = rowsBelow(sectionSchema(recipe), '');
  return rows.length > 0
    ? markdownTable(['Key', 'Type', 'Default', 'What it does'], rows)
    : 'It has no config.';
}

const schemas = (...values: unknown[]): Schema[] =>
  values.flat().filter((value): value is Schema => typeof value === 'object' && value !== null);

const code = (value: unknown): string => `\`${JSON.stringify(value)}\``;

/** One row for each key, however deep: `checks.<name>.command`, `channels[].url`. */
function rowsBelow(schema: Schema, path: string): string[][] {
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, value]) =>
    schemas(value).flatMap((property) => {
      const fallback = schema.required?.includes(key) ? 'required' : '';
      const initial = property.default === undefined ? fallback : code(property.default);
      const row = [`\`${below(key)}\``, typeOf(property), initial, property.description ?? ''];
      return [row, ...rowsBelow(property, below(key))];
    }),
  );
  return [
    ...own,
    ...schemas(schema.items).flatMap((item) => rowsBelow(item, `${path}[]`)),
    ...schemas(schema.additionalProperties).flatMap((value) => rowsBelow(value, below('<name>'))),
    ...rowsOfForms(schemas(schema.anyOf, schema.oneOf), path),
  ];
}

/** Where a key such as `type` picks the form, the other keys say which forms take them. */
function rowsOfForms(forms: readonly Schema[], path: string): string[][] {
  const rows = new Map<string, { cells: string[]; tags: string[] }>();
  for (const form of forms) {
    const tag: unknown = schemas(Object.values(form.properties ?? {})).find(
      (key) => 'const' in key,
    )?.const;
    for (const cells of rowsBelow(form, path)) {
      const tags = typeof tag === 'string' && cells[1] !== code(tag) ? [tag] : [];
      rows.set(cells.join(), { cells, tags: [...(rows.get(cells.join())?.tags ?? []), ...tags] });
    }
  }
  return [...rows.values()].map(({ cells: [key = '', ...rest], tags }) => [
    tags.length > 0 ? `${key} (${tags.join(', ')})` : key,
    ...rest,
  ]);
}

function typeOf(schema: Schema): string {
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(', ');
  const forms = schemas(schema.anyOf, schema.oneOf).map(typeOf);
  if (forms.length > 0) return [...new Set(forms)].join(' or ');
  const [item] = schemas(schema.items);
  if (item) return `list of ${typeOf(item).replace(/\b(string|object|number)\b/g, '$1s')}`;
  const [value] = schemas(schema.additionalProperties);
  return value && !schema.properties
    ? `map of names to ${typeOf(value)}`
    : String(schema.type ?? 'any');
}
