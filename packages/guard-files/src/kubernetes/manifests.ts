// What Kustomize and Helm print is judged by the files that they make it from.
import { smallText } from '@hookbelt/secrets';
import { load, YAMLException } from 'js-yaml';
import type { Context } from '../access';
import { nameOf, type Judge } from '../judge';
import { linesOf, printedSecret, UNSEEN_VALUE, type Contents } from '../sources/contents';

/** What people pick out of manifests and values, with no secret below it. */
const PLAIN_KEYS = ['metadata:', 'replicaCount:', 'resources:', 'image:', 'ingress:', 'service:'];

export const NAME = /^[\s-]*([\w.-]+)\s*[:=]/;
export const INSTEAD = 'Pipe it to the program that needs it, or pick what you need with `grep`.';

export const leakOf = (path: string, context: Context): Contents =>
  printedSecret(`This command renders a secret from ${nameOf(path, context)}`, INSTEAD);

/** The object as it is printed, for filters to be tried on. Another of its kind may come before it. */
export function rendered(leak: Contents, names: readonly string[], kind = 'Secret'): Contents {
  const data = names.map((name) => `  ${name}: ${UNSEEN_VALUE}`);
  const texts = [`kind: ${kind}`, 'data:', ...data, `kind: ${kind}`, ...PLAIN_KEYS];
  const lines = texts.map((text) => ({ text, secrets: [UNSEEN_VALUE] }));
  return { ...leak, lines, isWhole: true, isApproximate: false };
}

/** The names that a protected file keeps secrets under. Undefined for any other file. */
export async function secretNamesIn(path: string, judge: Judge): Promise<string[] | undefined> {
  const file = await judge({ kind: 'read', path });
  const lines = file && linesOf(file, smallText(path) ?? '');
  return lines?.flatMap(({ text, secrets }) => (secrets.length > 0 && NAME.exec(text)?.[1]) || []);
}

/** Undefined for a file that does not parse, from which nothing is rendered. */
export function yamlIn(path: string): unknown {
  try {
    return load(smallText(path) ?? '');
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

/** What some mappings hold under these keys, with lists taken apart. */
export const at = (nodes: readonly unknown[], ...keys: string[]): unknown[] =>
  nodes.flatMap((node) =>
    keys.flatMap((key) => (node as Record<string, unknown> | null)?.[key] ?? []),
  );

export const textsAt = (nodes: readonly unknown[], ...keys: string[]): string[] =>
  at(nodes, ...keys).filter((item) => typeof item === 'string');
