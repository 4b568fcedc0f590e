/** The part of Standard Schema (standardschema.dev) that config needs. */
export interface Schema<Output> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Validation<Output> | Promise<Validation<Output>>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

type Validation<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export function issuePath(issue: Issue): string[] {
  return (issue.path ?? []).map((step) => String(typeof step === 'object' ? step.key : step));
}

/** An issue as the end of a sentence about its key. */
export function describeIssue({ message }: Issue): string {
  if (message.startsWith('Invalid key: Expected never')) return 'there is no such key';
  if (/^Invalid key: .* but received undefined$/.test(message)) return 'this key is required';
  return message.replace(/^Invalid \w+: Expected/, 'expected');
}
