import type { CallEvent } from '@hookbelt/agents';
import { ask, deny, note, type Answer, type HookContext } from '@hookbelt/core';
import { sharedGlobs, type Line } from '@hookbelt/shell';
import { workOwners } from '@hookbelt/worktree';
import { approvedAmong, KEPT_STAKES, noteQuestion, stakeInCommand, stakeInFile } from './approvals';
import type { Config } from './config';
import { judge, type Objection, type Verdict } from './judge';
import { reasonFor } from './reason';
import { describeFiles, setAside, some } from './rules/files/describe';
import { keepCopy, type CopyResult } from './undo/keep';
import { agentsScratch, lossesAtStake } from './whose-work';
import type { World } from './world/world';

type GuardEvent = CallEvent<'shell' | 'mcp'>;

/** Judges a line that some rule is interested in, and copies what it would take if it may run. */
export async function decide(
  line: Line,
  event: GuardEvent,
  context: HookContext<Config>,
): Promise<Answer<'deny' | 'ask' | 'note'> | undefined> {
  const surroundings = { ...context, cwd: event.call.cwd };
  const verdict = await judge(line.text, line.dialect, surroundings, sharedGlobs(context.once));
  const { level, world } = verdict;
  if (level === 'deny')
    return deny(reasonFor(verdict.objections, context.env), { rule: verdict.objections[0]?.id });

  const open = level === 'ask' ? await openObjections(verdict, event, context) : [];
  const copy = { projectDir: context.projectDir, isMinor: open.length === 0 };
  const kept = context.dryRun ? undefined : await keepCopy(line.text, world, copy);
  const undo = kept && 'id' in kept ? kept.id : undefined;
  const objections = open.length === 0 && kept && 'failure' in kept ? [noCopy(kept, world)] : open;
  if (objections.length === 0) return undo ? note({ type: 'copy', undo }) : undefined;

  const reason = [
    reasonFor(objections, context.env),
    ...(kept ? [describeCopy(kept, context)] : []),
  ];
  return ask(reason.join('\n'), { rule: objections[0]?.id, undo });
}

/** The objections that stand, once the agent's own scratch work and what was approved are left out. */
async function openObjections(
  { objections, world, judgeAgain }: Verdict,
  event: GuardEvent,
  context: HookContext<Config>,
): Promise<Objection[]> {
  // A line that could not be checked may take more than is known.
  if (context.dryRun || objections.some(({ command }) => !command)) return objections;
  const losses = lossesAtStake(world);
  // So many files are neither scratch work nor covered by an approval.
  if (losses.length > KEPT_STAKES) return objections;
  const stakes = [
    ...losses.map(stakeInFile),
    ...objections.flatMap((objection) => stakeInCommand(objection, world) ?? []),
  ];
  const approved = approvedAmong(stakes, event, context.session);
  const isApproved = (_: unknown, at: number): boolean => approved.has(stakes[at] ?? '');

  if (objections.some(({ id }) => /^(files|git)\./.test(id)))
    world.owners = await workOwners(event, context);
  const unapproved = losses.filter((loss, at) => !isApproved(loss, at));
  world.excused = new Set([
    ...losses.filter(isApproved).map(({ path }) => path),
    ...(world.owners ? agentsScratch(unapproved, world.owners) : []),
  ]);

  const open = judgeAgain().filter((one) => !approved.has(stakeInCommand(one, world) ?? ''));
  if (open.length > 0) noteQuestion(event, stakes, context.session);
  return open;
}

function noCopy({ losses }: Extract<CopyResult, { failure: string }>, world: World): Objection {
  const files = some(losses);
  return {
    id: 'undo.no-copy',
    level: 'ask',
    harm: `take ${files ? describeFiles(files, 'file', world, ' that git cannot give back') : 'files that git may not give back'}`,
    safer: files?.length === 1 ? setAside(files[0].path, world) : undefined,
  };
}

function describeCopy(kept: CopyResult, { command }: HookContext<Config>): string {
  if ('failure' in kept) return `No copy could be made for undo: ${kept.failure}.`;
  return `If it runs, \`${command} undo ${kept.id}\` brings the files back.`;
}
