// Does a hook that means to block really block?
import { EVENTS, ignoresOnFailure } from '../../client/events';
import { blocksOnFailure, isAsync } from '../../client/handler';
import { error, warning, type Problem } from '../../finding';
import { exitsOf, type Exit } from '../script/exits';
import { mentions, readsStdin, spot, type ScriptCheck, type Subject } from '../script/subject';

/** The events that come before something, where a block prevents it. */
export const isGate = (event: string): boolean =>
  /^(PreToolUse|PreSkillShellCommand|UserPromptSubmit|UserPromptExpansion)$/.test(event);

const REFUSING_JSON =
  /(decision|behavior)\W+(block|deny|ask)\b|permissionDecision\b|continue\W+false/i;
const REFUSAL =
  /\bblock|\bden(y|ied)|refus|reject|forbid|prohibit|not (allowed|permitted)|disallow|danger|protected|🚫|⛔/i;
const HANDLES_ERROR =
  /\bexcept\b|\bcatch\b|not (found|installed|set)|\busage\b|invalid json|(to|not|n't) parse|parsing|command -v|\bwhich\b|\b(cd|mkdir|source|mktemp)\s.*\|\||\bwarn|non-blocking|\bno input|\s-z\s/i;

export const checkBlocking: ScriptCheck = (subject) => {
  const { hook, handler } = subject;
  if (!EVENTS[hook.event].block || hook.event.startsWith('Worktree')) return [];
  const exits = exitsOf(subject);
  const exitsWithTwo = exits.some(({ code }) => code === 2);
  const canBlock = exitsWithTwo || mentions(subject, REFUSING_JSON);

  if (isAsync(handler)) {
    if (!isGate(hook.event) || !canBlock || handler.asyncRewake) return [];
    const cause =
      'This hook tries to block, but an async hook runs in the background and blocks nothing.';
    return [error('async-guard', cause, 'Remove "async".')];
  }
  const failsClosed = blocksOnFailure(handler) && !ignoresOnFailure(hook.event);
  const onlyAllows = !exitsWithTwo && !mentions(subject, /\b(deny|ask|block)\b/);
  const mayBlockUnseen = subject.isPartial || exits.some(({ code }) => code === undefined);
  const wrongExits = failsClosed ? [] : checkExits(exits, canBlock || mayBlockUnseen, subject);
  const isGuard = (canBlock && !onlyAllows) || wrongExits.length > 0;
  return [
    ...wrongExits,
    ...(exitsWithTwo ? [] : checkAnswer(subject)),
    ...(isGuard && isGate(hook.event) && !failsClosed ? [FAILS_OPEN] : []),
  ];
};

export const FAILS_OPEN = warning(
  'fails-open',
  'This guard has no "onFailure", so the action goes ahead if it crashes, times out or cannot start.',
  'Add "onFailure": "block" to the hook.',
);

/** Exit code 1 is right for a hook's own error. What counts is whether it stands for a refusal. */
function checkExits(exits: readonly Exit[], hasOtherWay: boolean, subject: Subject): Problem[] {
  const { event } = subject.hook;
  const isAfterwards = event.startsWith('Post');
  const failures = exits.filter(
    // The client obeys a JSON refusal whatever the exit code.
    ({ code = 0, lead }) => code !== 0 && code !== 2 && !REFUSING_JSON.test(lead),
  );
  const refusal = failures.find(
    ({ lead }) => REFUSAL.test(lead) && !/\bexcept\b|\bcatch\b|non-blocking|not block/i.test(lead),
  );
  const judgesInput = !isAfterwards && (!isGate(event) || readsStdin(subject));
  const suspect =
    hasOtherWay || !judgesInput
      ? undefined
      : failures.find(({ lead }) => !HANDLES_ERROR.test(lead));
  const exit = refusal ?? suspect;
  if (!exit) return [];

  const effect = isAfterwards ? 'never reaches the model' : 'blocks nothing';
  const cause = `${spot(exit.source, exit.offset, subject.place)} ends with exit ${String(exit.code)}, which ${effect}: Claude Code notes an error and goes on.`;
  const form = { shell: 'exit 2', python: 'sys.exit(2)', javascript: 'process.exit(2)' }[
    exit.source.language
  ];
  const fix = `Write the reason to stderr, and exit 2${form === 'exit 2' ? '' : `: ${form}`}.`;
  return [(isAfterwards ? warning : error)('exit-code', cause, fix)];
}

/** The client goes on as if nothing were said when a JSON answer has the wrong shape. */
function checkAnswer(subject: Subject): Problem[] {
  if (subject.isPartial || subject.hook.event !== 'PreToolUse') return [];
  const isUnwrapped =
    mentions(subject, /permissionDecision\b/) &&
    !(mentions(subject, /hookSpecificOutput/) && mentions(subject, /hookEventName/));
  const isMisnamed =
    mentions(subject, /["']decision\\?["']\s*:\s*\\?["']deny|\bdecision:\s*["']deny/) &&
    !mentions(subject, /permissionDecision\b/);
  if (!(isUnwrapped || isMisnamed) || mentions(subject, /decision\W+block/)) return [];
  const cause = isMisnamed
    ? 'It answers "decision": "deny", which Claude Code does not accept, so the call goes ahead.'
    : 'Claude Code ignores "permissionDecision" unless it is in "hookSpecificOutput", beside "hookEventName".';
  const fix =
    'Print {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "…"}}.';
  return [error('answer-shape', cause, fix)];
}
