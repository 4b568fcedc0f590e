// A belt's own files, which are the same for every agent.
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { CONFIG_COPY, isGuard, type BeltManifest } from '@hookbelt/runner';
import type { Assignment } from '../agents/assign';
import { readBytes, type Draft } from '../draft';
import { isBuiltIn, hasRunner, type CodePackage } from '../recipes/package';
import { packageManagerOf } from '../recipes/pinned';
import { ownerOf, type Target } from '../target';
import { packArchive, readArchive, sha256 } from './archive';
import { packageNameOf, isPackaged, type Composition, type Member } from './compose';
import { formatManifest, readBeltManifest } from './manifest';

const FILES = ['archive', '.gitattributes', 'launcher', 'manifest', CONFIG_COPY];

/** Git on Windows may have changed a file's line ends. */
export const readWithLf = (file: string): string | undefined =>
  readBytes(file)?.toString().replaceAll('\r\n', '\n');

export const launcherOf = ({ folder }: CodePackage): string =>
  readFileSync(join(folder, 'dist', 'belt', 'launcher'), 'utf8');

/** A project commits the launcher's last part, the resident server, only if it uses that. */
export function launcherToInstall(launcher: string, { scope, resident }: BeltManifest): string {
  return scope === 'project' && !resident
    ? launcher.replace(/\n\/\/ The resident form.*/s, '')
    : launcher;
}

/** `standIns` names the recipes of a personal belt that are copies of the project's. */
export async function planBeltFiles(
  draft: Draft,
  target: Target,
  { members, runner }: Composition,
  { agents, except }: Assignment,
  standIns: readonly string[] = [],
  resident = false,
): Promise<void> {
  const { scope, beltDir, projectDir } = target;
  const packages = [runner, ...members.filter(isPackaged)].filter(
    (member, index, all) =>
      all.findIndex((other) => packageNameOf(other) === packageNameOf(member)) === index,
  );
  const archived = packages.filter(({ pin }) => !pin).map(({ source }) => source.code);
  const present = readArchive(beltDir, readBeltManifest(beltDir));
  const archive = archived.length > 0 ? packArchive(archived, present) : undefined;
  const isPinned = archived.length < packages.length;

  const manifest: BeltManifest = {
    version: 1,
    scope,
    agents: agents.join() === 'claude' ? undefined : agents,
    sha256: archive && sha256(archive),
    install: isPinned ? `${(await packageManagerOf(projectDir)) ?? 'npm'} install` : undefined,
    resident: resident || undefined,
    project: scope === 'local' ? ownerOf(target) : undefined,
    packages: packages.map(({ source: { code }, pin }) =>
      pin ? { name: pin.name, pinned: pin.dependency } : { name: code.name, version: code.version },
    ),
    recipes: members.map((member) => ({
      ...listingOf(member, target),
      standIn: standIns.includes(member.source.recipe.name) || undefined,
      except: except.get(member.source.recipe.name),
    })),
  };

  const writeText = (name: string, text: string | undefined): void => {
    const file = join(beltDir, name);
    if (readWithLf(file) !== text)
      draft.write(file, text, name === 'launcher' ? 'generated' : 'text');
  };
  draft.write(join(beltDir, 'archive'), archive, 'generated');
  writeText('.gitattributes', archive && scope !== 'local' ? 'archive binary\n' : undefined);
  writeText('launcher', launcherToInstall(launcherOf(runner.source.code), manifest));
  writeText('manifest', formatManifest(manifest));
}

export function planBeltRemoval(draft: Draft, { beltDir }: Target): void {
  for (const name of FILES) draft.write(join(beltDir, name), undefined, 'generated');
}

function listingOf(member: Member, target: Target): BeltManifest['recipes'][number] {
  const { source, pin } = member;
  const { name, hooks } = source.recipe;
  const guard = isGuard(source.recipe) || undefined;
  if ('file' in source)
    return { name, file: relative(ownerOf(target), source.file).replaceAll(sep, '/'), guard };
  const isOwn = isBuiltIn(source.name) && hasRunner(source.code);
  const events = isOwn ? undefined : [...new Set(hooks.map(({ event }) => event))];
  return { name, package: packageNameOf({ source, pin }), guard, events };
}
