/**
 * Programs, parted by spaces, and a regular expression for their first arguments, each of which has
 * a space before it. An empty one takes any arguments. As text, only the one in use is compiled.
 */
export type Uses = Readonly<Record<string, string>>;

/** Whether a command from `plainCommands` is one of these uses. */
export function isAmong(uses: Uses, [program = '', ...args]: readonly string[]): boolean {
  const pattern = Object.entries(uses).find(([names]) => names.split(' ').includes(program))?.[1];
  if (!pattern) return pattern === '';
  return new RegExp(`^(?:${pattern})(?= |$)`).test(['', ...args].join(' '));
}
