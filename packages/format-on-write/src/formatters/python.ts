import type { Subject } from './formatter';
import { either, named, preCommitHook, saying, unless, type Sign } from './signs';
import { tomlAt } from './toml';

const RUFF_FILES = ['ruff.toml', '.ruff.toml'];

/** A table under `[tool]`. Its header counts in a file that does not parse, so the tool gets to say why. */
const tool = (...keys: string[]): Sign =>
  either(
    saying(new RegExp(`^\\s*\\[tool\\.${keys.join('\\.')}[.\\]]`, 'm'), 'pyproject.toml'),
    (folder) =>
      tomlAt(folder, 'pyproject.toml', 'tool', ...keys) === undefined
        ? undefined
        : 'pyproject.toml',
  );

/** A requirement in any usual spelling: `"black>=24"`, `black==24.1`, or Poetry's `black = "^24"`. */
const requirement = (name: string): Sign =>
  saying(
    new RegExp(
      `(^|["'])${name}(\\[[\\w,]+\\])?\\s*([<>=~!]|$)|(?<!profile\\s*=\\s*)["']${name}["']`,
      'm',
    ),
    'pyproject.toml',
    'Pipfile',
    'requirements.txt',
    'requirements-dev.txt',
    'dev-requirements.txt',
  );

const ruffFormats = either(
  tool('ruff', 'format'),
  saying(/^\[format\]/m, ...RUFF_FILES),
  preCommitHook('ruff-format'),
);
const ruffLints = either(named(...RUFF_FILES), tool('ruff'));
const anyBlackHook = saying(/\bid:\s*["']?black\b/, '.pre-commit-config.yaml');
const blackInUse = either(tool('black'), anyBlackHook, requirement('black'));
const otherFormatter = either(tool('yapf'), tool('autopep8'), tool('pyink'), named('.style.yapf'));

// Many projects lint with Ruff and format with something else.
export const ruffConfig = either(
  ruffFormats,
  unless(either(blackInUse, otherFormatter), ruffLints),
);
export const blackConfig = unless(ruffFormats, either(tool('black'), preCommitHook('black')));

/** Black's options on a pre-commit hook are out of sight here, and without them it would restyle. */
export const blackHint = unless(anyBlackHook, requirement('black'));

/** Black applies only `force-exclude` to a file that it is handed, so its other excludes join that. */
export function blackExcludes({ cwd }: Subject): string[] {
  const patterns = ['exclude', 'extend-exclude', 'force-exclude']
    .flatMap((key) => [key, key.replace('-', '_')])
    .map((key) => tomlAt(cwd, 'pyproject.toml', 'tool', 'black', key))
    .filter((pattern) => typeof pattern === 'string')
    .filter((pattern) => pattern.trim() !== '')
    .map((pattern) =>
      // Black reads a pattern of several lines as a verbose one.
      /\n|^\(\?x\)/.test(pattern) ? `(?x:${pattern.replace('(?x)', '')}\n)` : `(?-x:${pattern})`,
    );
  return patterns.length > 0 ? [`--force-exclude=${[...new Set(patterns)].join('|')}`] : [];
}
