export { cli } from './cli';
export { default } from './recipe';
