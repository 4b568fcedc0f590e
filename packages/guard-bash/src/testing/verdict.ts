import { loadContext } from '@hookbelt/core';
import type { Place } from '@hookbelt/core/testing';
import { judge, type Verdict } from '../judge';
import type { Dialect } from '../read';
import recipe from '../recipe';

/** What the guard makes of a line in a sandbox. The line is only ever read, and nothing is copied. */
export async function verdictOn(
  line: string,
  { project, env }: Place,
  dialect: Dialect = 'bash',
): Promise<Verdict> {
  const context = await loadContext(recipe, project, env);
  return judge(line, dialect, { ...context, cwd: project, deadline: Date.now() + 60_000 });
}

/** The ids of the rules that stop a line. */
export async function rulesStopping(
  line: string,
  place: Place,
  dialect?: Dialect,
): Promise<string[]> {
  const { objections } = await verdictOn(line, place, dialect);
  return [...new Set(objections.map(({ id }) => id))];
}
