import { dirname, join } from 'node:path';
import type { Belt, Bundle } from './belt';
import { beltOf, watchUnpacked, type Launch } from './launch';
import type { Recipe } from './recipe';
import type { ImportModule } from './recipe-module';
import type { Launcher } from './resident/messages';
import { runAlone, runBelt } from './run-hook';

/** What a package's `dist/belt/index.cjs` exports. */
export interface BundleExports {
  recipes: readonly Recipe[];
  /** Answers the event on stdin for a whole belt, and exits. */
  runBelt(belt: Belt): void;
  /** The same for a launcher's belts. If a guard's code is missing, it only gives the reason. */
  launch(launch: Launch): string | undefined;
  /** The same for one of its recipes, whose `hook.cjs` is given. */
  runAlone(name: string, hookFile: string): void;
  /** Makes this process the resident server, or one of its workers. */
  serve(launcher: Launcher): Promise<void>;
  serveIsolated(importModule: ImportModule): Promise<void>;
}

export function exportsOf(bundle: Bundle): BundleExports {
  if (bundle.loading) bundle.loading.isShared = bundle.recipes.length > 1;
  return {
    recipes: bundle.recipes,
    runBelt: (belt) => runBelt(bundle, belt),
    launch(launch) {
      watchUnpacked(launch, bundle);
      const belt = beltOf(launch);
      const problem = belt.recipes.find((one) => one.guard && one.problem)?.problem;
      if (problem === undefined) runBelt(bundle, belt);
      return problem;
    },
    runAlone(name, hookFile) {
      const recipe = bundle.recipes.find((candidate) => candidate.name === name);
      if (!recipe) throw new Error(`${bundle.file} does not hold ${name}`);
      runAlone(recipe, `node "${join(dirname(hookFile), 'bin.js')}"`, bundle.loading);
    },
    async serve(launcher) {
      watchUnpacked(launcher.find(), bundle);
      if (process.send) (await import('./resident/worker')).serveJobs(bundle, launcher);
      else (await import('./resident/server')).serveClient(launcher.unread);
    },
    serveIsolated: async (importModule) =>
      (await import('./isolate/thread')).serveIsolated(importModule),
  };
}
