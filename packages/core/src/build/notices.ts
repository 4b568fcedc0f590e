import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestOf } from './manifest';

/** A comment with the licence of each npm package that some of these bundled files come from. */
export function licenceNotices(inputFiles: readonly string[]): string {
  const folders = inputFiles.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, license } = manifestOf(folder);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), 'utf8') : `Licence: ${String(license)}`;
    return `${name}\n\n${text.trim()}`;
  });
  if (notices.length === 0) return '';
  // One character outside ASCII would make V8 hold the whole file as two-byte text.
  const body = notices
    .join('\n\n---\n\n')
    .replaceAll('*/', '* /')
    .replaceAll('\r', '')
    .replaceAll('©', '(c)');
  return `\n/*! This file bundles these packages.\n\n${body}\n*/\n`;
}
