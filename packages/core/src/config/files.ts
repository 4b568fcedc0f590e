import { join } from 'node:path';
import { readText } from '../files';
import { userClaudeDir } from '../places';
import { isRecord, type Env } from '../values';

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

  const { parseJson, repeatedKeys } = await import('../json');
  const whole = parseJson(file, text, { lenient: true }) ?? {};
  if (!isRecord(whole)) throw new Error(`${file}: expected an object with one key per recipe`);
  const section = whole[recipeName] ?? {};
  if (!isRecord(section)) throw new Error(`${file}, "${recipeName}": expected an object`);
  for (const [top, ...below] of repeatedKeys(text)) {
    if (top === recipeName) onRepeat?.(below.join('.'));
  }
  return section;
}
