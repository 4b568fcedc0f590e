import { relative } from 'node:path';
import { biomeConfig, biomeFormats } from './biome';
import { anyDprintConfig, dprintConfig } from './dprint';
import type { Formatter, Subject } from './formatter';
import { blackConfig, blackExcludes, blackHint, ruffConfig } from './python';
import { rustEdition, rustIgnores } from './rust';
import {
  dependency,
  either,
  inPackageJson,
  named,
  preCommitHook,
  saying,
  unless,
  type Sign,
} from './signs';

const WEB = '[cm]?[jt]sx?|json[c5]?|s?css|less|html|vue|mdx?|markdown|ya?ml|graphql|gql';
const endingIn = (endings: string): RegExp => new RegExp(`\\.(${endings})$`);
const ANY_FILE = /./;

/** A path that no tool can take for an option. */
const local = ({ cwd, file }: Subject): string => relative(cwd, file).replace(/^-/, './-');

const SCRIPT_ENDINGS = ['js', 'cjs', 'mjs', 'ts', 'cts', 'mts'];
const prettierConfig = either(
  named(
    '.prettierrc',
    ...['json', 'yaml', 'yml', 'json5', 'toml', ...SCRIPT_ENDINGS].map(
      (end) => `.prettierrc.${end}`,
    ),
    ...SCRIPT_ENDINGS.map((end) => `prettier.config.${end}`),
  ),
  inPackageJson('prettier'),
);
const notBuiltIn: Sign = (_, file) =>
  endingIn(`${WEB}|hbs|handlebars|webmanifest`).test(file) ? undefined : file;

/** Where one folder has signs of several, the earlier entry wins. */
export const FORMATTERS: readonly Formatter[] = [
  {
    name: 'treefmt',
    files: ANY_FILE,
    config: named('treefmt.toml', '.treefmt.toml'),
    programs: ['treefmt'],
    args: (subject) => ['--quiet', '--stdin', local(subject)],
    output: 'stdout',
  },
  {
    name: 'biome',
    files: endingIn(`${WEB}|svelte|astro`),
    config: biomeConfig,
    hint: unless(either(prettierConfig, dependency('prettier')), biomeFormats),
    programs: ['biome'],
    args: (subject) => [
      'format',
      '--write',
      '--colors=off',
      '--no-errors-on-unmatched',
      '--files-ignore-unknown=true',
      local(subject),
    ],
    output: 'file',
  },
  {
    name: 'oxfmt',
    files: endingIn(`${WEB}|toml`),
    config: named('.oxfmtrc.json', '.oxfmtrc.jsonc', 'oxfmt.config.ts', 'oxfmt.config.mts'),
    hint: dependency('oxfmt'),
    programs: ['oxfmt'],
    args: ({ file }) => ['--stdin-filepath', file],
    output: 'stdout',
  },
  {
    name: 'dprint',
    files: ANY_FILE,
    config: dprintConfig,
    lastResort: anyDprintConfig,
    programs: ['dprint'],
    args: ({ file }) => ['fmt', '--stdin', file],
    output: 'stdout',
    // It would fetch a plugin that is not in its cache. A proxy that it cannot use prevents that.
    env: {
      HTTPS_PROXY: 'offline://',
      HTTP_PROXY: 'offline://',
      https_proxy: 'offline://',
      http_proxy: 'offline://',
      NO_PROXY: '',
      no_proxy: '',
    },
  },
  {
    name: 'deno',
    files: endingIn('[cm]?[jt]sx?|jsonc?|md|markdown|s?css|less|html|ya?ml'),
    config: either(
      saying(/"fmt"\s*:\s*\{/, 'deno.json', 'deno.jsonc'),
      unless(prettierConfig, named('deno.json', 'deno.jsonc')),
    ),
    programs: ['deno'],
    args: (subject) => ['fmt', '--quiet', '--permit-no-files', local(subject)],
    output: 'file',
    env: { DENO_NO_UPDATE_CHECK: '1', RUST_BACKTRACE: '0' },
  },
  {
    name: 'prettier',
    files: ANY_FILE,
    config: unless(notBuiltIn, prettierConfig),
    hint: unless(notBuiltIn, dependency('prettier')),
    // Only Prettier can say which other languages its plugins add.
    lastResort: saying(/"(@prettier\/plugin-|(@[\w.-]+\/)?prettier-plugin-)/, 'package.json'),
    programs: ['prettier'],
    args: ({ file }) => ['--ignore-unknown', '--stdin-filepath', file],
    output: 'stdout',
  },
  {
    name: 'black',
    files: endingIn('pyi?'),
    config: blackConfig,
    hint: blackHint,
    programs: ['black'],
    args: (subject) => [
      '--quiet',
      ...blackExcludes(subject),
      '--stdin-filename',
      subject.file,
      '-',
    ],
    output: 'stdout',
  },
  {
    name: 'ruff',
    files: endingIn('pyi?|ipynb'),
    config: ruffConfig,
    programs: ['ruff'],
    args: ({ file }) => ['format', '--force-exclude', '--stdin-filename', file],
    output: 'stdout',
  },
  {
    name: 'gofmt',
    files: endingIn('go'),
    hint: named('go.mod'),
    standardFor: 'Go',
    programs: ['gofmt'],
    args: () => [],
    output: 'stdout',
  },
  {
    name: 'rustfmt',
    files: endingIn('rs'),
    config: named('rustfmt.toml', '.rustfmt.toml'),
    hint: named('Cargo.toml'),
    standardFor: 'Rust',
    programs: ['rustfmt'],
    // Given a path, it would also rewrite every module that the file declares.
    args: (subject) => ['--edition', rustEdition(subject)],
    ignores: rustIgnores,
    output: 'stdout',
    runsBesideFile: true,
    env: { RUSTUP_AUTO_INSTALL: '0' },
  },
  {
    name: 'shfmt',
    files: endingIn('sh|bash|bats'),
    config: either(
      saying(
        /^\s*(\[\[(shell|bash)\]\]|(shell_variant|binary_next_line|switch_case_indent|space_redirects|keep_padding|function_next_line)\s*=)|shfmt/m,
        '.editorconfig',
      ),
      preCommitHook('shfmt'),
    ),
    lastResort: saying(/^\[.*\b(ba)?sh\b.*\][^[]*^\s*indent_style\s*=/m, '.editorconfig'),
    programs: ['shfmt'],
    args: ({ file }) => ['--apply-ignore', '--filename', file],
    output: 'stdout',
  },
  {
    name: 'clang-format',
    files: endingIn('[ch](pp|xx|\\+\\+)?|cc|hh|mm|cuh?|ino'),
    config: named('.clang-format', '_clang-format'),
    programs: ['clang-format'],
    // It applies .clang-format-ignore only to a path.
    args: ({ file }) => [file],
    output: 'stdout',
  },
  {
    name: 'stylua',
    files: endingIn('luau?'),
    config: named('stylua.toml', '.stylua.toml'),
    programs: ['stylua'],
    args: (subject) => ['--respect-ignores', local(subject)],
    output: 'file',
  },
  {
    name: 'terraform',
    files: endingIn('tf|tfvars|tftest\\.hcl'),
    standardFor: 'Terraform',
    programs: ['terraform', 'tofu'],
    args: () => ['fmt', '-no-color', '-'],
    output: 'stdout',
    env: { CHECKPOINT_DISABLE: '1' },
  },
];
