// An entry point of its own, so that a hook can use it without loading the parser.
export { plainCommands } from './commands';
export { isAmong, type Uses } from './uses';
