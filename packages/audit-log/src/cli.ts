import type { RecipeCli, RecipeCommand } from '@hookbelt/core/cli';
import type { Config } from './config';
import { prune } from './prune';
import { report } from './report/command';
import { show } from './show/command';

const path: RecipeCommand<Config> = {
  usage: 'path',
  description: "print the log's folder",
  run({ stateDir }) {
    console.log(stateDir);
    return 0;
  },
};

export const cli: RecipeCli<Config> = { commands: [show, report, prune, path] };
