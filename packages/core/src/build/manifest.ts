import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function manifestOf(folder: string): { name: string; version: string; license?: string } {
  const text = new TextDecoder().decode(readFileSync(join(folder, 'package.json')));
  return JSON.parse(text) as ReturnType<typeof manifestOf>;
}
