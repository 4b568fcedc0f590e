import { join } from 'node:path';
import { readText } from '../files';
import { userClaudeDir } from '../places';
import { attempt, isRecord, type Env } from '../values';

export type Scope = 'user' | 'project' | 'local';

/** The three config files. Later ones win. */
export function configFiles(projectDir: string, env: Env): Record<Scope, string> {
  return {
    user: join(userClaudeDir(env), 'hookbelt.json'),
    project: join(projectDir, '.claude', 'hookbelt.json'),
    local: join(projectDir, '.claude', 'hookbelt.local.json'),
  };
}

/** One recipe's key in one file. Throws, naming the file, if that cannot be read. */
export async function readSection(
  file: string,
  recipeName: string,
  onRepeat?: (key: string) => void,
): Promise<Record<string, unknown>> {
  const text = readText(file);
  if (text === undefined) return {};

  const plain = asPlainJson(text);
  const parser = plain ? undefined : await import('../json');
  const whole = plain ?? parser?.parseJson(file, text, { lenient: true }) ?? {};
  if (!isRecord(whole)) throw new Error(`${file}: expected an object with one key per recipe`);
  const section = whole[recipeName] ?? {};
  if (!isRecord(section)) throw new Error(`${file}, "${recipeName}": expected an object`);
  for (const [top, ...below] of parser?.repeatedKeys(text) ?? []) {
    if (top === recipeName) onRepeat?.(below.join('.'));
  }
  return section;
}

/**
 * Most files are plain JSON with no key twice. Those spare every event the lenient parser, which
 * takes longer to load than most hooks take to run.
 */
function asPlainJson(text: string): unknown {
  const value = attempt((): unknown => JSON.parse(text));
  const keysIn = (json: string): number => json.split('":').length;
  return value && !/"\s+:/.test(text) && keysIn(JSON.stringify(value)) === keysIn(text)
    ? value
    : undefined;
}
