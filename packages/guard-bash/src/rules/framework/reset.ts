import type { Call } from '../table/call';

export const WIPES = "wipe the application's database, with every row in it";
export const UNDOES_ALL = 'undo every migration, which drops the tables and their rows';

const ENVIRONMENTS = ['RAILS_ENV', 'RACK_ENV', 'MIX_ENV', 'APP_ENV', 'NODE_ENV'];

/** Whether the line itself picks the test environment, whose database is made afresh anyway. */
export function isForTests({ command: { env, args } }: Call): boolean {
  const settings = [...ENVIRONMENTS.map((name) => `${name}=${env[name] ?? ''}`), args.join(' ')];
  return (
    env.DATABASE_URL === undefined &&
    !args.includes('db:drop:all') &&
    settings.some((text) => /(_ENV=|--env[= ]|(^| )-e )test(ing)?( |$)/.test(text))
  );
}
