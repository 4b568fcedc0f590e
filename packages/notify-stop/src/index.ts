export { cli } from './cli';
export type { Channel, Config } from './config';
export { default } from './recipe';
