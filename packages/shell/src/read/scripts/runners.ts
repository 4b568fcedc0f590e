// The commands with which a framework runs code inside the application.
import { expandGlob } from '../../expand/glob';
import { parseOptions } from '../../options';
import { baseName } from '../../paths';
import type { Command, Word } from '../../types';
import type { Place } from '../reading';
import type { Language } from './language';

interface Runner {
  /** The program and its subcommand. */
  call: RegExp;
  language: Language;
  /** The options whose value is code. Without any, the first operand is code or a file. */
  inline?: string;
}

const FRAMEWORKS =
  /^(rails|rake|manage\.py|django(-admin)?|flask|art(isan)?|mix|inv(oke)?|fab|wp|drush|hanami|padrino|quart)$/;
const RUNNERS: readonly Runner[] = [
  { call: /^(rails (r|runner)|(rails|hanami|padrino) (c|console))$/, language: 'ruby' },
  {
    call: /^(manage\.py|django-admin|django|flask|quart) shell(_plus)?$/,
    language: 'python',
    inline: '-c --command',
  },
  { call: /^art(isan)? tinker$/, language: 'perl', inline: '--execute' },
  { call: /^(wp eval(-file)?|drush (ev|eval|php-eval|scr))$/, language: 'perl' },
  // In what is read here, Elixir is written as Ruby is.
  { call: /^mix (run|eval)$/, language: 'ruby', inline: '-e --eval' },
];

interface ApplicationCode {
  language: Language;
  code?: string;
  /** A file of code, and its arguments. */
  argv?: Word[];
  /** What the framework calls once it has loaded that file. */
  entry?: string;
}

const DJANGO_ENTRY = `
''.add_arguments(parser)
options = parser.parse_args()
kwargs = options
''.handle()`;

interface OwnCommand extends Pick<ApplicationCode, 'language' | 'entry'> {
  /** Globs for the files that may hold it. */
  files: string[];
  defines?: (code: string) => boolean;
}

const seeds = (name: string): OwnCommand => ({
  language: 'ruby',
  files: name === 'db:seed' ? ['db/seeds.rb'] : [],
});

/** Where each framework finds a subcommand that the project itself defines. */
const OWN_COMMANDS: Readonly<Record<string, (name: string) => OwnCommand>> = {
  'manage.py': (name) => ({
    language: 'python',
    files: ['*', '*/*'].map((apps) => `${apps}/management/commands/${name}.py`),
    entry: DJANGO_ENTRY,
  }),
  flask: (name) => ({
    language: 'python',
    files: ['app.py', 'wsgi.py', '*/__init__.py', '*/cli.py', '*/commands.py', '*/db.py'],
    defines: (code) => subcommandCall(code, name) !== '',
  }),
  artisan: (name) => ({
    language: 'perl',
    files: [
      name === 'db:seed' ? 'database/seeders/DatabaseSeeder.php' : 'app/Console/Commands/*.php',
    ],
    defines: (code) =>
      name === 'db:seed' || /\$signature *= *['"]([\w:-]+)/.exec(code)?.[1] === name,
  }),
  rails: seeds,
  rake: seeds,
};

/** A function with a `@….command` decorator: its indent, its decorators, its name and the rest. */
const DECORATED =
  /^( *)(@[\w.]*command\b.*\n(?:\1[@ )].*\n)*)\1(?:async )?def (\w+)(.*\n?(?:(?:\1[ )].*)?\n|\1 .*$)*)/gm;

/** Code that calls the function to which Click, Typer or Flask would hand a subcommand, if any. */
export function subcommandCall(code: string, subcommand = ''): string {
  for (const [, indent = '', decorators = '', name = '', rest = ''] of code.matchAll(DECORATED)) {
    const given = /^[^(\n]*\((?:name *= *)?['"]([\w:-]+)/.exec(decorators)?.[1];
    // The function may lie inside another, so it is defined again at the top level.
    if ((given ?? name).replaceAll('_', '-') === subcommand.replaceAll('_', '-'))
      return `\ndef ${name}${rest.replaceAll(`\n${indent}`, '\n')}\n${name}()`;
  }
  return '';
}

/** The code that a command hands to its application. With neither code nor a file, it reads stdin. */
export function applicationCode(
  command: Command,
  { host, cwd }: Place,
): ApplicationCode | undefined {
  const isLaunched = /^(python[\d.]*|py|php[\d.]*|ruby|sail|spring)$/.test(command.program);
  const program = baseName(isLaunched ? (command.args[0] ?? '') : command.program);
  if (!FRAMEWORKS.test(program)) return undefined;
  const words = command.words.slice(isLaunched ? 1 : 0);
  const [verb, ...rest] = parseOptions(words, { valued: '-A --app', inOrder: true }).operands;
  if (!verb || !/^[\w:-]+$/.test(verb.text)) return undefined;
  if (program.startsWith('inv') || program === 'fab') {
    const entry = `\n${verb.text.replaceAll('-', '_')}(invoke.Context)`;
    const file = program === 'fab' ? 'fabfile.py' : 'tasks.py';
    return { language: 'python', argv: [{ text: file }, ...rest], entry };
  }

  const runner = RUNNERS.find(({ call }) => call.test(`${program} ${verb.text}`));
  if (runner) return givenCode(runner, rest, command);
  const own = OWN_COMMANDS[program];
  if (!own || !host) return undefined;
  const { language, files, defines, entry } = own(verb.text);
  const file = files
    .flatMap((glob) => expandGlob(glob, cwd, host))
    .find((one) => defines?.(host.readCode?.(`${cwd}/${one}`) ?? '') ?? true);
  const args = program === 'flask' ? [verb, ...rest] : rest;
  return file ? { language, argv: [{ text: file }, ...args], entry } : undefined;
}

function givenCode(
  { language, inline = '' }: Runner,
  words: readonly Word[],
  { env }: Command,
): ApplicationCode | undefined {
  const { value, has, operands } = parseOptions(words, {
    valued: `${inline} -e --environment --settings`,
  });
  // Rails comes with a database for tests, and a sandbox rolls everything back.
  const environment = value('-e', '--environment') ?? env.RAILS_ENV;
  if (environment === 'test' || has('--sandbox', '--help')) return undefined;
  const first = operands.find(({ text }) => text !== '-');
  if (first && /^[\w./-]+\.(rb|php|exs)$/.test(first.text)) return { language, argv: operands };
  return { language, code: value(...inline.split(' ')) ?? first?.text };
}
