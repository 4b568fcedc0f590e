export { default } from './recipe';
