export type Language = 'shell' | 'python' | 'javascript';

/** A string is matched as group 1, so that a `#` or `//` inside it is no comment. */
const COMMENTS: Record<Language, RegExp> = {
  shell: /(\\.|'[^'\n]*'|"(?:\\.|[^"\\\n])*")|(?<=^|\s)#.*/gm,
  python: /^[ \t]*"""[^]*?"""|^[ \t]*'''[^]*?'''|('(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")|#.*/gm,
  javascript: /(\\.|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`)|\/\/.*|\/\*[^]*?\*\/|^#!.*/g,
};

/** Every line keeps its number. */
export function withoutComments(text: string, language: Language): string {
  return text.replace(
    COMMENTS[language],
    (whole, string: string | undefined) => string ?? whole.replace(/.+/g, ''),
  );
}

/** Blanks what stands in quotes, leaving every offset as it was. */
export function withoutStrings(text: string): string {
  return text.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, (string) => string.replace(/./g, ' '));
}
