import { readFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import type { BatchCall, HookEvent } from './events';
import { ancestors, ifAccessible, isRecord, realPath } from '@hookbelt/system';

const EDIT_TOOLS = ['Write', 'Edit', 'NotebookEdit'] as const;

/** An event that reports finished tool calls. */
type CallsEvent = HookEvent<'PostToolBatch' | 'PostToolUse'>;

const SUCCESS =
  /^(File created successfully|The file .* has been updated|(Updated|Inserted|Deleted) cell)/;
/** An answer that is empty, or that opens by claiming success in other words. */
const OTHER_SUCCESS =
  /^$|^(file )?(ok|done|success(ful(ly)?)?|wrote|written|saved|created|updated|edited|applied)\b/i;

const callsOf = (event: CallsEvent): BatchCall[] =>
  event.hook_event_name === 'PostToolBatch' ? event.tool_calls : [event];

const isEdit = (call: BatchCall): boolean => EDIT_TOOLS.some((tool) => tool === call.tool_name);

/** The real paths of the files that the edit tools changed. Failed and refused calls are left out. */
export function editedFiles(event: CallsEvent, home: string): string[] {
  const calls = callsOf(event);
  if (!calls.some(isEdit)) return [];
  const lastCd = calls.findLastIndex(mayChangeFolder);

  const files = calls.flatMap((call, index) => {
    const input = call.tool_input;
    if (!isEdit(call) || !isRecord(input)) return [];
    const named = input.file_path ?? input.notebook_path;
    // PostToolUse reports only calls that succeeded.
    const verdict = event.hook_event_name === 'PostToolUse' ? 'succeeded' : verdictOn(call);
    if (typeof named !== 'string' || verdict === 'failed') return [];

    const path = /^~[\\/]/.test(named) ? join(home, named.slice(2)) : named;
    // The event's `cwd` is where the batch ended, which need not be where this call ran.
    if (index < lastCd && !isAbsolute(path)) {
      const candidates = ancestors(event.cwd).map((folder) => resolve(folder, path));
      return candidates.find((file) => showsEdit(file, input)) ?? [];
    }
    const file = resolve(event.cwd, path);
    return verdict === 'succeeded' || showsEdit(file, input) ? file : [];
  });
  return [...new Set(files.map((file) => realPath(file)))];
}

/** A refusal is free text, so an answer can leave it unclear. Then the file itself decides. */
function verdictOn({ tool_response: response }: BatchCall): 'succeeded' | 'failed' | 'unclear' {
  if (isRecord(response) && (response.success === false || response.is_error || response.error))
    return 'failed';
  const text = [response]
    .flat()
    .map((part) => (isRecord(part) ? part.text : part))
    .filter((part) => typeof part === 'string')
    .join('\n');
  if (text.startsWith('<tool_use_error>')) return 'failed';
  return SUCCESS.test(text) || OTHER_SUCCESS.test(text) ? 'succeeded' : 'unclear';
}

function mayChangeFolder({ tool_name: tool, tool_input: input }: BatchCall): boolean {
  if (tool.endsWith('Worktree')) return true;
  return isRecord(input) && /\b(cd|pushd|popd|Set-Location)\b/.test(String(input.command));
}

function showsEdit(file: string, input: Record<string, unknown>): boolean {
  const plain = (value: unknown): string | undefined =>
    typeof value === 'string' ? value.replaceAll('\r\n', '\n') : undefined;
  const text = plain(ifAccessible(() => readFileSync(file, 'utf8')));
  const [content, before, after] = [input.content, input.old_string, input.new_string].map(plain);
  if (text === undefined) return false;
  if (content !== undefined) return text === content;
  if (before === undefined || after === undefined) return false;
  return text.includes(after) && (after.includes(before) || !text.includes(before));
}
