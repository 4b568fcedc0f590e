import { runHook } from '@hookbelt/core';
import recipe from './recipe';

runHook(recipe);
