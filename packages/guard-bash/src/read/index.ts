import { analyze, type Analysis, type Options } from '@hookbelt/shell';

export type Dialect = 'bash' | 'powershell';

export interface Line {
  text: string;
  dialect: Dialect;
}

export function lineOfCall(tool: string, text: string): Line {
  return { text, dialect: tool === 'PowerShell' ? 'powershell' : 'bash' };
}

/** Every command that a line would run. Pure: only `options.host` knows the disk. */
export function readLine(line: string, dialect: Dialect, options: Options): Analysis {
  return dialect === 'bash'
    ? analyze(line, options)
    : { commands: [], problems: ['it is PowerShell'] };
}
