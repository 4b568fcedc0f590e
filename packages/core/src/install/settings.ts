import { isDeepStrictEqual } from 'node:util';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { parseJsonTree } from '../json';
import { errorMessage, isRecord } from '../values';
import type { HookGroup, HookTable } from './entries';
import { appendChild, removeChild, withRootObject } from './json-edit';

/** A settings file's name, for messages, and its text. */
export interface Settings {
  file: string;
  text: string;
}

/** The recipe that an installed entry runs, if it is one of Hookbelt's. */
export function recipeOfEntry(entry: unknown): string | undefined {
  const script: unknown = isRecord(entry) && Array.isArray(entry.args) ? entry.args[0] : undefined;
  return typeof script === 'string'
    ? /(?:^|[\\/])hooks[\\/]hookbelt[\\/]([^\\/]+)\.cjs$/.exec(script)?.[1]
    : undefined;
}

export function hasRecipe(settings: Settings, name: string): boolean {
  return entriesOf(settings, name).length > 0;
}

/** The text with exactly these entries for the recipe. Everything else keeps its bytes. */
export function addRecipe(settings: Settings, name: string, table: HookTable): string {
  const wanted = Object.entries(table).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher, hooks }) => hooks.map((entry) => ({ event, matcher, entry }))),
  );
  const present = entriesOf(settings, name).map(({ event, matcher, entry }) => ({
    event,
    matcher,
    entry,
  }));
  const isPresent = (one: unknown): boolean =>
    present.some((other) => isDeepStrictEqual(one, other));
  if (present.length === wanted.length && wanted.every(isPresent)) return settings.text;

  let text = removeRecipe(settings, name);
  for (const [event, groups] of Object.entries(table)) {
    for (const group of groups) text = addGroup({ file: settings.file, text }, event, group);
  }
  return text;
}

/** The text without the recipe's entries, or the groups and lists that only they filled. */
export function removeRecipe({ file, text }: Settings, name: string): string {
  let node = entriesOf({ file, text }, name)[0]?.node;
  if (!node) return text;

  // Upwards: the entry, its group, the event's property, the "hooks" property.
  for (const outer of [node.parent?.parent?.parent, ...enclosingProperties(node).slice(1)]) {
    if (!outer || node.parent?.children?.length !== 1) break;
    node = outer;
  }
  return removeRecipe({ file, text: removeChild(text, node) }, name);
}

function enclosingProperties({ parent }: Node): Node[] {
  if (!parent) return [];
  return [...(parent.type === 'property' ? [parent] : []), ...enclosingProperties(parent)];
}

function addGroup({ file, text }: Settings, event: string, group: HookGroup): string {
  const root = parseSettings({ file, text });
  if (!root) return addGroup({ file, text: withRootObject(text) }, event, group);

  const hooks = findNodeAtLocation(root, ['hooks']);
  if (!hooks) return appendChild(text, root, { [event]: [group] }, 'hooks');
  const groups = findNodeAtLocation(hooks, [event]);
  if (!groups) return appendChild(text, hooks, [group], event);
  if (groups.type !== 'array') throw new Error(`${file}: "hooks.${event}" must be a list.`);
  return appendChild(text, groups, group);
}

function entriesOf(
  settings: Settings,
  name: string,
): { event: unknown; matcher: unknown; entry: unknown; node: Node }[] {
  const root = parseSettings(settings);
  const valueOf = (node: Node | undefined): unknown =>
    node && JSON.parse(JSON.stringify(getNodeValue(node)));
  const items = (node: Node | undefined): Node[] =>
    node?.type === 'array' ? (node.children ?? []) : [];

  return ((root && findNodeAtLocation(root, ['hooks']))?.children ?? []).flatMap(
    ({ children: [key, groups] = [] }) =>
      items(groups).flatMap((group) =>
        items(findNodeAtLocation(group, ['hooks']))
          .map((node) => ({
            event: valueOf(key),
            matcher: valueOf(findNodeAtLocation(group, ['matcher'])),
            entry: valueOf(node),
            node,
          }))
          .filter(({ entry }) => recipeOfEntry(entry) === name),
      ),
  );
}

function parseSettings({ file, text }: Settings): Node | undefined {
  let root: Node | undefined;
  try {
    root = parseJsonTree(file, text, { lenient: false });
  } catch (error) {
    const advice =
      'Claude Code ignores a settings file that is not plain JSON. Fix it, then run this again.';
    throw new Error(`${errorMessage(error)}. ${advice}`, { cause: error });
  }
  if (!root) return undefined;
  if (root.type !== 'object') throw new Error(`${file}: settings must be a JSON object.`);

  const hooks = findNodeAtLocation(root, ['hooks']);
  if (hooks && hooks.type !== 'object') throw new Error(`${file}: "hooks" must be an object.`);
  for (const object of [root, hooks]) {
    const keys = (object?.children ?? []).map((property) => String(property.children?.[0]?.value));
    const repeated = keys.find(
      (key, index) => keys.indexOf(key) < index && (object === hooks || key === 'hooks'),
    );
    if (repeated)
      throw new Error(
        `${file}: "${repeated}" is set twice, and only the last counts. Merge them, then run this again.`,
      );
  }
  return root;
}
