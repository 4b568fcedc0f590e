// What `@hookbelt/core/build` puts around a hook's code. A recipe has no use for it.
export { boot } from './boot';
export { saveCache } from './code-cache';
