/** Each lockfile, in lower case, with the command that keeps it. */
const COMMANDS: Readonly<Record<string, string>> = {
  'package-lock.json': 'npm install',
  'npm-shrinkwrap.json': 'npm install',
  'pnpm-lock.yaml': 'pnpm install',
  'yarn.lock': 'yarn install',
  'bun.lock': 'bun install',
  'bun.lockb': 'bun install',
  'deno.lock': 'deno install',
  'cargo.lock': 'cargo update',
  'go.sum': 'go mod tidy',
  'go.work.sum': 'go work sync',
  'poetry.lock': 'poetry lock',
  'uv.lock': 'uv lock',
  'pdm.lock': 'pdm lock',
  'pipfile.lock': 'pipenv lock',
  'pixi.lock': 'pixi install',
  'conda-lock.yml': 'conda-lock',
  'gemfile.lock': 'bundle install',
  'composer.lock': 'composer update',
  'mix.lock': 'mix deps.get',
  'pubspec.lock': 'dart pub get',
  'podfile.lock': 'pod install',
  'package.resolved': 'swift package resolve',
  'packages.lock.json': 'dotnet restore',
  'gradle.lockfile': 'gradle dependencies --write-locks',
  'flake.lock': 'nix flake lock',
  'renv.lock': 'Rscript -e "renv::snapshot()"',
  'chart.lock': 'helm dependency update',
  'module.bazel.lock': 'bazel mod deps',
  '.terraform.lock.hcl': 'terraform init -upgrade',
};

/** The command that updates a lockfile, or undefined for any other file. */
export function lockfileCommand(path: string): string | undefined {
  // A PowerShell line may use either slash, on any system.
  const name = path
    .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
    .toLowerCase();
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
}
