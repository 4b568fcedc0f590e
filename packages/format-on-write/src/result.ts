import type { ChildResult } from '@hookbelt/core';

/** What a formatter made of one file. */
export type Outcome =
  | { status: 'formatted' | 'unchanged' | 'postponed' }
  /** `rejected`: the file is at fault, and the model can mend it. `trouble`: the setup is. */
  | { status: 'rejected' | 'trouble'; detail: string };

export type Result = Outcome & { file: string; formatter: string };

const ABOUT_THE_TEXT =
  /:\d+:\d+|\b\d+:\d+:|\(\d+:\d+\)|\bline \d+|syntax|\b(cannot|failed to|could not|error) pars(e|ing)\b/i;
const ABOUT_THE_SETUP =
  /\b(config(uration)? (file|error)|(invalid|load|parse|reading) config)|(pyproject|ruff|rustfmt|stylua)\.toml|Cannot find (module|package)/i;

/** Why a run gave no usable result, or undefined if it did. */
export function failureOf(run: ChildResult, seconds: number): Outcome | undefined {
  const trouble = (detail: string): Outcome => ({ status: 'trouble', detail });
  if (run.status === 'timeout') return trouble(`It was ended after ${seconds} s.`);
  if (run.status !== 'exited') return trouble(run.stderr || 'It was killed.');
  if (run.code === 0) return run.truncated ? trouble('Its output was too long.') : undefined;

  const detail =
    run.stderr.trim() || run.stdout.trim() || `It exited with code ${String(run.code)}.`;
  // Below its first lines, an error quotes the file, which may speak of anything.
  const headline = detail.split(/\n.*[|│]/)[0] ?? '';
  const isRejected = ABOUT_THE_TEXT.test(detail) && !ABOUT_THE_SETUP.test(headline);
  return isRejected ? { status: 'rejected', detail } : trouble(detail);
}
