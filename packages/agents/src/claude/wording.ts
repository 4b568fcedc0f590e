// Recognises the client's messages in a tool's result. A command can print the same text, so a match is no proof.
import { isRecord } from '@hookbelt/system';
import type { CallResult } from '../calls';

const BY_HOOK = /^PreToolUse:\S+ hook [\w ]{1,30}: (?:\[[^\n]*?\]: )?/;
const BY_RULE = /^Permission (?:to use \S+ |for this action ).*denied/s;
const UNANSWERED =
  /^(?:Claude requested permissions? |This (?:\w+ )?command [^\n]*requires? approval)/;
const ERROR = /^(?:Exit code -?\d|File does not exist|File content \(.* exceeds|E[A-Z]{3,}: )/;

/** Those messages start with one of these. Other texts are spared the patterns, which are slow to compile. */
const STARTS = ['P', '<', 'Claude ', 'Th', 'E', 'File '];

const SUCCESSES = new Map([
  // Numbered lines, a note such as that the file is empty, or an image, which has no text.
  ['Read', /^(?:\s*\d+[\t→]|<system-reminder>|\s*$)/],
  ['Edit', /^The file .* has been updated/],
  ['Write', /^(?:File created successfully|The file .* has been updated)/],
]);

export const readsAsSuccess = (tool: string, text: string): boolean =>
  tool === 'Bash'
    ? text === '(Bash completed with no output)'
    : (SUCCESSES.get(tool)?.test(text) ?? false);

export const readsAsBackground = (text: string): boolean =>
  text.startsWith('Async agent launched') ||
  (text.startsWith('Command ') && /^Command (?:running in|[^\n]* )background/.test(text));

export const readsAsStale = (text: string): boolean =>
  text.startsWith('The file ') && text.includes('modified on disk since you last read it');

/** The refusal or the failure that a text reads as, if any. */
export function resultFromText(text: string): CallResult | undefined {
  if (!STARTS.some((start) => text.startsWith(start))) return undefined;
  const byHook = BY_HOOK.exec(text)?.[0];
  if (byHook) return { outcome: 'refused', reason: text.slice(byHook.length) };

  // Input that the client turns down before any hook hears of the call.
  const invalid = /^<tool_use_error>(.*)<\/tool_use_error>/s.exec(text)?.[1];
  if (invalid !== undefined) {
    const isDenied = /^[^\n]*(?:denied by your permission|has been denied)/.test(invalid);
    return isDenied ? { outcome: 'refused', reason: invalid } : resultOfError(invalid);
  }

  // What follows is advice to the model.
  if (BY_RULE.test(text)) return { outcome: 'refused', reason: text.split(' IMPORTANT: ', 1)[0] };
  if (UNANSWERED.test(text)) return { outcome: 'refused', reason: text, question: 'unanswered' };
  // What follows may be the person's own words.
  if (text.startsWith("The user doesn't want to"))
    return { outcome: 'refused', question: 'declined' };
  return ERROR.test(text) ? resultOfError(text) : undefined;
}

/** A command's error is its exit code and then its output, which is no part of the reason. */
export function resultOfError(error: string): CallResult {
  const [, code, timeout] =
    /^Exit code (-?\d+)(?:\n(Command timed out .{1,40}))?/.exec(error) ?? [];
  if (code === undefined) return { outcome: 'failed', reason: error, output: error };
  const reason = timeout ?? `Exit code ${code}`;
  return { outcome: 'failed', reason, exitCode: Number(code), output: error };
}

const APPROVAL_WORDS = ['approv', 'was blocked', 'auto-allowed', 'permission'];

/**
 * Whether a text could be one of the client's many reasons for a permission prompt, which it hands
 * to the model bare when nobody can answer. Each is one sentence or paragraph, or names approval.
 */
export const mayBePermissionPrompt = (text: string): boolean =>
  (!text.includes('\n') && /^(?:[A-Z][\w-]*:? |['`]?[a-z]+['`]? \S+ [a-z]+ )\S/.test(text)) ||
  APPROVAL_WORDS.some(
    (word) => text.includes(word) && new RegExp(`\\b${word}`).test(text.slice(0, 1000)),
  );

/** The text of a response, which is a string or a list of content blocks. */
export function textOf(response: unknown): string {
  if (typeof response === 'string') return response;
  if (Array.isArray(response)) return response.map(textOf).join('\n');
  return isRecord(response) ? textOf(response.text) : '';
}
