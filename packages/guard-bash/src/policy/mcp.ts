import { isRecord } from '@hookbelt/core';
import { patternMatcher, quote } from '@hookbelt/shell';
import type { Config } from '../config';
import type { Line } from '../read';

/** The lines that an MCP call stands for, by the config's `mcp` entries. */
export function linesOfMcpCall(tool: string, input: unknown, { mcp }: Config): Line[] {
  return mcp
    .filter((entry) => patternMatcher(entry.tool)(tool))
    .flatMap(({ field, language }) => {
      const value = field
        .split('.')
        .reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), input);
      return [value]
        .flat()
        .filter((text) => typeof text === 'string')
        .map((text): Line => {
          if (language === 'sql') return { text: `psql -c ${quote(text)}`, dialect: 'bash' };
          return { text, dialect: language === 'shell' ? 'bash' : language };
        });
    });
}
