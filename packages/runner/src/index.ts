export { ALLOWANCE_MINUTES, allowOnce, findQuestion } from './allowances';
export type { Belt, Listing } from './belt';
export { cachingRequire, MAIN_FILE, SAVING_FILE } from './boot/boot';
export { LEARNING_RUNS, saveCache } from './boot/code-cache';
export { exportsOf, type BundleExports } from './bundle';
export { deferredSchema, withSchemaLoaded } from './config/deferred';
export { CONFIG_COPY, configFiles, PERSONAL_VARIABLE, type Scope } from './config/files';
export { loadConfig } from './config/load';
export type { Schema } from './config/schema';
export { loadContext } from './context';
export type { HistoryEntry } from './history';
export { lastRun } from './last-run';
export { ModuleError, syntaxErrorIn } from './module-errors';
export type { BeltManifest } from './launch';
export type { Once } from './once';
export type { RecipeOutcome } from './outcomes';
export {
  appliesIn,
  describePause,
  LONGEST_PAUSE_MS,
  readPauses,
  writePauses,
  type Pause,
} from './pauses';
export {
  defineRecipe,
  isGuard,
  on,
  onTurnEnd,
  subscriptionsOf,
  type GivenAnswer,
  type Handler,
  type Hook,
  type HookContext,
  type HookDeclaration,
  type HookOptions,
  type Phase,
  type Recipe,
  type RecipeContext,
  type RecipeDeclaration,
  type Reply,
} from './recipe';
export { isRecipe, loadRecipeModule } from './recipe-module';
export { respond } from './respond';
export { runHook } from './run-hook';
export { memberOf } from './steps';
export { withOutcomes } from './with-outcomes';
export { withdrawUserOffers } from './withdraw-offers';
