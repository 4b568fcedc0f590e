export type { CommandContext, RecipeCli, RecipeCommand } from './commands';
export { reportingErrors, runCli } from './run-cli';

export { addConfig } from '../install/config-edit';
export { formatDiff, summarizeChanges } from '../install/diff';
export { applyChanges, createDraft, type Draft, type FileChange } from '../install/draft';
export {
  hookTable,
  installedTable,
  type HookEntry,
  type HookGroup,
  type HookTable,
} from '../install/entries';
export {
  besideModule,
  checkInProcess,
  IN_PROCESS_SINCE,
  isInProcess,
  pluginFolderOf,
} from '../install/in-process';
export { hookTextFor } from '../install/loader';
export {
  packageManagerOf,
  readManifest,
  readRecipePackage,
  type RecipePackage,
} from '../install/package';
export { planInstall, planUninstall } from '../install/plan';
export { recipeOfEntry } from '../install/settings';
export {
  findTarget,
  hookFileOf,
  scriptOf,
  type Target,
  type TargetOptions,
} from '../install/target';
export { parseJson, repeatedKeys } from '../json';
export { reportedVersion } from '../program-version';
