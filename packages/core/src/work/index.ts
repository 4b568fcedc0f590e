// For recipes that act on the files which the agent changed.
export { beforeBeingEnded } from '../process-tree';
export { isPlainCommand, NEEDS_SHELL, toArguments } from './command-line';
export {
  callsOf,
  EDIT_TOOLS,
  editedFiles,
  isEdit,
  saysEdited,
  type CallsEvent,
} from './edited-files';
export { fingerprint, stillMatches } from './fingerprint';
export { withLock } from './lock';
export { findProgram, withOwnPrograms } from './programs';
export { areWorktrees, foldersUpTo, programFolders, projectRootFor } from './project-root';
export { announceAs, awaitRewriter, CHECKING_SECONDS, onTurnEnd, workAs } from './running-order';
export { beginTurn, handOn, noteBatch, settleFiles, takeWork, type Work } from './turn';
export { usefulOutput } from './useful-output';
export { walkFolder } from './walk';
