import type { EventName } from '@hookbelt/core';
import * as v from 'valibot';

const text = v.optional(v.string());

/** The part of a hook's JSON that decides something. The client drops all of it if any is invalid. */
const outputSchema = v.looseObject({
  continue: v.optional(v.boolean()),
  suppressOutput: v.optional(v.boolean()),
  stopReason: text,
  decision: v.optional(v.picklist(['approve', 'block'])),
  reason: text,
  systemMessage: text,
  terminalSequence: text,
  hookSpecificOutput: v.optional(
    v.looseObject({
      hookEventName: v.string(),
      permissionDecision: v.optional(v.picklist(['allow', 'deny', 'ask', 'defer'])),
      permissionDecisionReason: text,
      additionalContext: text,
      updatedInput: v.optional(v.record(v.string(), v.unknown())),
      decision: v.optional(v.unknown()),
      action: text,
    }),
  ),
});

export type Output = v.InferOutput<typeof outputSchema>;

export type Parsed =
  | { kind: 'json'; output: Output; ignoredKeys: string[] }
  | { kind: 'invalid'; why: string }
  | { kind: 'text'; text: string };

/** Stdout is JSON only if it is one object from end to end. */
export function parseOutput(stdout: string, event: EventName): Parsed {
  const trimmed = stdout.trim();
  if (!trimmed.startsWith('{') || !trimmed.endsWith('}')) return { kind: 'text', text: trimmed };

  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), outputSchema), trimmed);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const key = v.getDotPath(issue);
    if (key === null) return { kind: 'invalid', why: 'it does not parse' };
    const why =
      issue.received === 'undefined'
        ? 'is missing'
        : `is ${issue.received}, not ${String(issue.expected)}`;
    return { kind: 'invalid', why: `"${key}" ${why}` };
  }
  const { output } = parsed;
  const named = output.hookSpecificOutput?.hookEventName ?? event;
  if (named !== event)
    return { kind: 'invalid', why: `"hookEventName" is "${named}", not "${event}"` };
  return {
    kind: 'json',
    output,
    ignoredKeys: Object.keys(output).filter((key) => !(key in outputSchema.entries)),
  };
}
