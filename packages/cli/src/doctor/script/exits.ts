import type { Reading, Source } from './read';

/** A place where a source ends its process. */
export interface Exit {
  source: Source;
  offset: number;
  /** Undefined where it is computed. */
  code: number | undefined;
  /** The few lines that lead up to it. */
  lead: string;
}

const EXITS = {
  shell: /(?<=(?:^|[;&|{()'"]|\b(?:then|else|do))\s*)exit +"?([^\s;&|)}'"]+)/gm,
  python: /(?:\b(?:sys\.|os\._)?exit|\bSystemExit)\(([^)\n]+)/g,
  javascript: /\b(?:process|Deno)\.exit(?:\(|Code\s*=(?!=))\s*([^);\n]+)/g,
};

const LEAD_LINES = 4;

export function exitsOf({ sources, commands }: Reading): Exit[] {
  const hasShellExit = commands.some(({ program }) => program === 'exit');
  return sources.flatMap((source) => {
    const { language, text } = source;
    if (language === 'shell' && !hasShellExit) return [];
    const exits = [...text.matchAll(EXITS[language])];
    // In `sys.exit(main())`, what `main` returns is the code.
    const returnsCode =
      language !== 'shell' && exits.some(([, value]) => /^(await )?\w+\($/.test(value ?? ''));
    const sites = returnsCode
      ? [
          ...exits.filter(([, value]) => !value?.endsWith('(')),
          ...text.matchAll(/\breturn (\d+|[A-Z_]{2,}|\w*(?:code|status)\w*)\b/g),
        ].sort((a, b) => a.index - b.index)
      : exits;

    return sites.flatMap(({ index, 0: whole, 1: value = '' }, nth) => {
      const previous = sites[nth - 1];
      const since = text.slice(
        previous ? previous.index + previous[0].length : 0,
        index + whole.length,
      );
      const lead = since.split('\n').slice(-LEAD_LINES).join('\n');
      return codesOf(value.trim(), text).map((code) => ({ source, offset: index, code, lead }));
    });
  });
}

/** The codes that an expression may give. */
function codesOf(value: string, text: string): (number | undefined)[] {
  if (/^\d+$/.test(value)) return [Number(value)];
  // Python prints a message and exits with 1.
  if (/^f?['"]/.test(value)) return [1];
  const choice = /^(\d+) if .* else (\d+)$|\? *(\d+) *: *(\d+)$/.exec(value);
  if (choice) return [choice[1] ?? choice[3], choice[2] ?? choice[4]].map(Number);

  const name = /^\$?\{?(\w+)$/.exec(value)?.[1];
  const assigned = name
    ? [...text.matchAll(new RegExp(`\\b${name} *=(?!=) *([^\\s;]+)`, 'g'))]
    : [];
  const codes = assigned.map(([, literal = '']) =>
    /^\d+$/.test(literal) ? Number(literal) : undefined,
  );
  return codes.length > 0 ? codes : [undefined];
}
