import { tableRule, type Act } from '../table/table-rule';
import { isForTests } from './reset';

const RESET = '(reset|drop|wipe|nuke)';
const NAME = `((db|database|prisma|migrate|schema)[:_-]${RESET}|${RESET}[:_-]?(db|database))`;
const RUN_RESET: Act = {
  harm: "run a script that, by its name, wipes the application's database",
  safer: 'git grep -n -i -E "reset|drop" -- package.json Makefile justfile Taskfile.yml',
  advice: 'Check which database the script uses.',
};

export const resetScript = tableRule({
  id: 'framework.script',
  level: 'ask',
  summary: 'A project script whose name says that it resets the database, such as `db:reset`.',
  unless: isForTests,
  tools: [
    {
      programs: ['npm', 'pnpm', 'yarn', 'bun', 'make', 'just', 'task'],
      valued: '-C --dir --cwd --prefix -F --filter -w --workspace',
      inert: '-n',
      hasNoDryRun: true,
      acts: [
        { ...RUN_RESET, verb: `(workspace \\S+ )?(run |run-script )?${NAME}` },
        {
          ...RUN_RESET,
          // To these, every operand before `--` is a target. The others pass the rest to the first.
          verb: `(\\S+ )+${NAME}`,
          when: ({ program, separator }) =>
            /^(make|task)$/.test(program) && separator === undefined,
        },
      ],
    },
  ],
  examples: {
    stop: ['npm run db:reset', 'make drop-db', 'make test drop-db'],
    pass: ['npm run db:migrate', 'npm run db:reset:test'],
  },
});
