import { attempt } from '../values';
import type { Draft } from './draft';
import { hookTable } from './entries';
import { setExcluded } from './exclude';
import { hookTextFor } from './loader';
import type { RecipePackage } from './package';
import { keepReceipt, redeemReceipt } from './receipt';
import { addRecipe, hasRecipe, removeRecipe } from './settings';
import { hookFileOf, scriptOf, settingsFileOf, type Target } from './target';

/** Plans a recipe's install or upgrade. It touches only the draft. */
export function planInstall(draft: Draft, source: RecipePackage, target: Target): void {
  const { name } = source.recipe;
  const file = target.settingsFile;
  if (target.scope === 'local' && target.git?.tracked.includes(file)) {
    throw new Error(
      `git tracks ${file}, so a local install would be committed. Untrack it with \`git rm --cached\`, or use --project.`,
    );
  }

  const original = draft.read(file);
  const settings = { file, text: original ?? '' };
  const text = addRecipe(settings, name, hookTable(source.recipe, scriptOf(target, name)));

  // The hook is written before the entry that runs it. The team's copy is not a local install's to change.
  const hookFile = hookFileOf(target, name);
  const present = attempt(() => draft.read(hookFile))?.replaceAll('\r\n', '\n');
  const isTeams =
    target.scope === 'local' && present !== undefined && isWired(draft, target, 'project', name);
  const hook = hookTextFor(draft, source, target);
  if (!isTeams && present !== hook) draft.write(hookFile, hook, 'generated');

  if (!hasRecipe(settings, name))
    keepReceipt(draft, target, original, removeRecipe({ file, text }, name));
  draft.write(file, text);
  hideLocalFiles(draft, target, name);
}

/** Plans a recipe's removal. Its config and state stay. */
export function planUninstall(draft: Draft, name: string, target: Target): void {
  const settings = { file: target.settingsFile, text: draft.read(target.settingsFile) ?? '' };
  if (hasRecipe(settings, name)) {
    draft.write(settings.file, redeemReceipt(draft, target, removeRecipe(settings, name)));
  }
  // The project and local scopes share one hook file.
  const other = target.scope === 'local' ? 'project' : 'local';
  const hookFile = hookFileOf(target, name);
  const isTeams = target.scope === 'local' && target.git?.tracked.includes(hookFile);
  if (!isTeams && !isWired(draft, target, other, name))
    draft.write(hookFile, undefined, 'generated');
  hideLocalFiles(draft, target, name);
}

function hideLocalFiles(draft: Draft, target: Target, name: string): void {
  const personal = ['settings.local.json', 'hookbelt.local.json'];
  const hook = isWired(draft, target, 'project', name) ? [] : [`hooks/hookbelt/${name}.cjs`];
  setExcluded(
    draft,
    target,
    name,
    isWired(draft, target, 'local', name) ? [...personal, ...hook] : [],
  );
}

function isWired(
  draft: Draft,
  { claudeDir }: Target,
  scope: 'project' | 'local',
  name: string,
): boolean {
  const file = settingsFileOf(claudeDir, scope);
  // By text, so that the other scope's file counts even while it does not parse.
  return new RegExp(`hookbelt[\\\\/]+${name}\\.cjs`).test(attempt(() => draft.read(file)) ?? '');
}
