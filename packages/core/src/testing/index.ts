export { converse, type Conversation } from './conversation';
export { event, postToolBatch, postToolUse, preToolUse, toolCall, type TestEvent } from './events';
export { hasProgram } from './programs';
export { runHookFile, runRecipe, toOutcome, toStdin, type Outcome, type Place } from './run';
export { createSandbox, type Sandbox, type SandboxOptions } from './sandbox';
