export { cli } from './cli';
export { default } from './recipe';
export type { AttemptRecord, LogRecord, OutcomeRecord } from './record';
