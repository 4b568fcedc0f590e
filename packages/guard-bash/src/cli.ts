import type { RecipeCli } from '@hookbelt/core/cli';
import { explain } from './commands/explain';
import { rules } from './commands/rules';
import { undo } from './commands/undo';
import type { Config } from './config';

export const cli: RecipeCli<Config> = { commands: [explain, rules, undo] };
