import {
  commandsBefore,
  filesWrittenBy,
  parseGit,
  resolvePath,
  type Command,
} from '@hookbelt/shell';

/** These print their arguments, or list them, and read no file. */
const NON_READERS = ['echo', 'printf', 'ls', 'find', 'basename', 'dirname', 'realpath', 'tee'];

/** Whether a command, or one that pipes into it, reads a file. */
export function isReadBy(command: Command, path: string): boolean {
  return [command, ...(command.stdin?.from ?? [])].some((reader) => {
    const names = parseGit(reader)
      ? reader.args.flatMap((arg) => arg.split(':').slice(1))
      : NON_READERS.includes(reader.program)
        ? []
        : reader.args;
    const isRedirectedIn = reader.redirects.some(
      (redirect) => redirect.mode === 'read' && redirect.path === path,
    );
    return (
      isRedirectedIn ||
      names.some((name) => name.length < 4096 && resolvePath(reader.cwd, name) === path)
    );
  });
}

/** Whether a command only puts back an edited copy, as in `sort a > b && mv b a`. */
export function putsBackEdited(command: Command, path: string): boolean {
  return commandsBefore(command).some(
    (earlier) =>
      isReadBy(earlier, path) &&
      filesWrittenBy(earlier).some((copy) => copy.path !== path && isReadBy(command, copy.path)),
  );
}
