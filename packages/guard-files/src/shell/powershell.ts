import type { Command } from '@hookbelt/shell';

/** The cmdlets that print or change files, by the POSIX program that does the same. */
const CMDLETS = new Map(
  Object.entries({
    cat: 'get-content gc type cat format-hex',
    grep: 'select-string sls findstr',
    tee: 'set-content add-content ac out-file clear-content clc tee-object',
    rm: 'remove-item ri del erase rm',
    cp: 'copy-item copy cpi cp',
    mv: 'move-item move mi mv rename-item ren',
    tr: 'select-object select where-object where sort-object out-string out-host write-output',
  }).flatMap(([program, names]) => names.split(' ').map((name) => [name, program] as const)),
);

/** Parameters whose value is no file. */
const VALUED =
  /^-(value|inputobject|encoding|totalcount|tail|head|first|erroraction|ea|context|exclude)$/i;

/** Quoted text, or else a bracket with its keyword. What brackets hold is judged as commands of its own. */
const BLOCK_SYNTAX =
  /"(?:\\.|[^"\\])*"|'[^']*'|(?:\b(?:if|else|for|while|until|do)\s*|[$@])?[({]|[)}]\s*\|?/g;

/** Rewrites a PowerShell line so that a POSIX parser finds the same words in it. */
export function asPosixLine(line: string): string {
  return line
    .replaceAll('\\', '/')
    .replace(/`\r?\n/g, ' ')
    .replaceAll('`', '\\')
    .replace(/\$env:/gi, '$')
    .replace(BLOCK_SYNTAX, (token) => (/^["']/.test(token) ? token : '\n'));
}

/** The program and arguments that would do the same in a POSIX shell. */
export function asPosixCall(command: Command): Pick<Command, 'program' | 'args' | 'words'> {
  const program = CMDLETS.get(command.program.toLowerCase());
  if (!program) return command;
  const after =
    (name: RegExp) =>
    (_: unknown, at: number): boolean =>
      name.test(command.args[at - 1] ?? '');
  const operands = command.words.filter(
    (word, at) =>
      !word.text.startsWith('-') && !after(VALUED)(word, at) && !after(/^-pattern$/i)(word, at),
  );
  const pattern = command.words.filter(after(/^-pattern$/i));
  // The second operand of `Set-Content` is the text.
  const kept = program === 'tee' ? operands.slice(0, 1) : [...pattern, ...operands];
  return { program, args: kept.map(({ text }) => text), words: kept };
}
