export type { Config, Rule } from './config';
export { default } from './recipe';
