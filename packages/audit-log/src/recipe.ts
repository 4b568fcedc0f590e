import { defineRecipe, on } from '@hookbelt/core';
import { config } from './config';
import { limitPatterns } from './repository-patterns';
import { endingOfFailure, endingOfSuccess } from './write/endings';
import { logAttempt } from './write/log';
import { settleBatch, settleCall, settleInterrupted } from './write/settle';

export default defineRecipe({
  name: 'audit-log',
  description: 'Records what the agent tried and how it ended',
  failure: 'continue',
  config,
  userOnly: ['store', 'maxFieldLength', 'retentionDays'],
  limitRepository: limitPatterns,
  hooks: [
    on('PreToolUse', {}, (event, context) => logAttempt(event, event, context)),
    on('PreSkillShellCommand', {}, (event, context) =>
      logAttempt(event, event, context, event.command_name),
    ),
    // A batch carries only text, where a failure looks like a success. These two tell them apart,
    // and at most one of them runs for a call.
    on('PostToolUse', {}, (event, context) => settleCall(event, endingOfSuccess(event), context)),
    on('PostToolUseFailure', {}, (event, context) =>
      settleCall(event, endingOfFailure(event), context),
    ),
    on('PermissionDenied', {}, (event, context) =>
      settleCall(event, { outcome: 'refused', reason: event.reason }, context),
    ),
    // Any other refused call shows up nowhere but here.
    on('PostToolBatch', {}, settleBatch),
    on('Interrupt', {}, settleInterrupted),
  ],
});
