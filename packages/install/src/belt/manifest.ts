import { join } from 'node:path';
import * as v from 'valibot';
import { AGENT_NAMES } from '@hookbelt/agents';
import type { BeltManifest } from '@hookbelt/runner';
import { readBytes } from '../draft';

const optionalText = v.optional(v.string());
const agents = v.optional(v.array(v.picklist(AGENT_NAMES)));

const manifestSchema = v.object({
  version: v.literal(1),
  scope: v.picklist(['user', 'project', 'local']),
  agents,
  sha256: optionalText,
  install: optionalText,
  resident: v.optional(v.boolean()),
  project: optionalText,
  packages: v.array(v.object({ name: v.string(), version: optionalText, pinned: optionalText })),
  recipes: v.array(
    v.object({
      name: v.string(),
      package: optionalText,
      file: optionalText,
      guard: v.optional(v.boolean()),
      events: v.optional(v.array(v.string())),
      standIn: v.optional(v.boolean()),
      except: agents,
    }),
  ),
});

const manifestText = v.pipe(v.string(), v.trim(), v.parseJson(), manifestSchema);

/** Undefined if it is missing or damaged. */
export function readBeltManifest(beltDir: string): BeltManifest | undefined {
  const read = v.safeParse(manifestText, readBytes(join(beltDir, 'manifest'))?.toString());
  return read.success ? read.output : undefined;
}

/** JSON with one line for each package and recipe, which makes a short diff. */
export function formatManifest(manifest: BeltManifest): string {
  const line = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const format = (value: unknown): string =>
    Array.isArray(value) ? `[\n    ${value.map(line).join(',\n    ')}\n  ]` : line(value);
  const fields = Object.entries<unknown>({ ...manifest }).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${format(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}
