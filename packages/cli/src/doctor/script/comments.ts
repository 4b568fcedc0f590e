export type Language = 'shell' | 'python' | 'javascript';

/** A string is matched as group 1, so that a `#` or `//` inside it is no comment. */
const COMMENTS: Record<Language, RegExp> = {
  shell: /(\\.|'[^'\n]*'|"(?:\\.|[^"\\\n])*")|(?<=^|\s)#.*/gm,
  python:
    /^[ \t]*"""[^]*?"""|^[ \t]*'''[^]*?'''|("""[^]*?"""|'''[^]*?'''|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")|#.*/gm,
  javascript: /(\\.|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`)|\/\/.*|\/\*[^]*?\*\/|^#!.*/g,
};

/** Every line keeps its number. */
export function withoutComments(text: string, language: Language): string {
  return text.replace(
    COMMENTS[language],
    (whole, string: string | undefined) => string ?? whole.replace(/.+/g, ''),
  );
}

const heredoc = (opening: string, name: string): string =>
  String.raw`<<-? *${opening}(?<${name}>\w+)[^]*?^\s*\k<${name}>$`;

const LIVE_IN_SHELL = [
  heredoc('', 'plain'),
  String.raw`\\.`,
  String.raw`"(?:\\.|\$\([^()]*\)|(?!\$\([^()]*\))[^"\\])*"`,
  String.raw`(?:-\w*c|trap|eval) +'[^']*'`,
  // Whoever wrote these meant them to be expanded.
  String.raw`'\$\{?\w+\}?'|(?<!echo )'[^']*\$\{?CLAUDE_[^']*'`,
].join('|');

/** The group `live` is what only looks like a literal, since it is expanded or run. */
const LITERALS: Record<Language, RegExp> = {
  shell: new RegExp(
    `${heredoc(String.raw`['"\\]`, 'quoted')}|(?<live>${LIVE_IN_SHELL})|'[^']*'`,
    'gm',
  ),
  python:
    /(?<live>\bf"""[^]*?"""|\bf'.*?'|\bf".*?")|"""[^]*?"""|'''[^]*?'''|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g,
  javascript: /(?<live>\\.|`[^`]*\$\{[^`]*`)|`[^`]*`|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g,
};

/** The matches that start in code. One that starts in a message or a pattern is a mere mention. */
export function matchCode(
  { text, language }: { text: string; language: Language },
  pattern: RegExp,
): RegExpExecArray[] {
  const literals = [...text.matchAll(LITERALS[language])].filter(({ groups }) => !groups?.live);
  return [...text.matchAll(pattern)].filter(
    (match) =>
      !literals.some(
        ({ index, 0: whole }) => index < match.index && match.index < index + whole.length,
      ),
  );
}

/** Blanks what stands in quotes, leaving every offset as it was. */
export function withoutStrings(text: string): string {
  return text.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, (string) => string.replace(/./g, ' '));
}
