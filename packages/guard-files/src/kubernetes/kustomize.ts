import { basename } from 'node:path';
import { holdsStrongSecret, isSettingName, linesIn, smallText } from '@hookbelt/secrets';
import { parseOptions, resolvePath, type Command } from '@hookbelt/shell';
import { disk } from '@hookbelt/system';
import type { Context } from '../access';
import { isExcepted, type Judge } from '../judge';
import { fromFile, type Contents } from '../sources/contents';
import { at, leakOf, rendered, secretNamesIn, textsAt, yamlIn } from './manifests';

const VALUED =
  '-n --namespace --context --kubeconfig -o --output -k --kustomize --load-restrictor --helm-command';
const KUSTOMIZATIONS = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

/** The secrets that `kustomize build`, `kubectl kustomize` or `kubectl … -k … -o yaml` would print. */
export async function secretsInBuild(
  { program, words, cwd }: Command,
  judge: Judge,
  context: Context,
): Promise<Contents[]> {
  const { has, value, positionals } = parseOptions(words, { valued: VALUED });
  const [verb, operand = '.'] = positionals;
  const output = value('-o', '--output');
  const builds = verb === (program === 'kustomize' ? 'build' : 'kustomize') && output === undefined;
  const folder = builds
    ? operand
    : /^(yaml|json)$/.test(output ?? '') && value('-k', '--kustomize');
  if (!folder || has('-h', '--help')) return [];
  return inKustomization(resolvePath(cwd, folder), new Set(), judge, context);
}

async function inKustomization(
  folder: string,
  seen: Set<string>,
  judge: Judge,
  context: Context,
): Promise<Contents[]> {
  const own = KUSTOMIZATIONS.map((name) => `${folder}/${name}`).find((path) => disk.kind(path));
  if (!own || seen.has(folder)) return [];
  seen.add(folder);
  const root = [yamlIn(own)];
  const found: Contents[] = [];
  const inputs = [
    ...textsAt(root, 'resources', 'bases', 'components', 'patchesStrategicMerge'),
    ...textsAt(at(root, 'patches', 'patchesJson6902', 'helmCharts'), 'path', 'valuesFile'),
  ];
  for (const path of [own, ...inputs.map((input) => resolvePath(folder, input))]) {
    const file = disk.kind(path) === 'file' && (await judge({ kind: 'read', path }));
    if (file) found.push({ ...fromFile(file, true), ...leakOf(path, context) });
    else found.push(...(await inKustomization(path, seen, judge, context)));
  }
  for (const [key, kind] of Object.entries({
    secretGenerator: 'Secret',
    configMapGenerator: 'ConfigMap',
  })) {
    const generators = at(root, key);
    // In a Secret, a generated value is secret under any name.
    const add = async (path: string, pairs: readonly string[], names?: string[]): Promise<void> => {
      const generated = pairs.flatMap((pair) => {
        const [, name = '', text = ''] = /^([\w.-]+)=(.*)/.exec(pair) ?? [];
        return kind === 'Secret' && !isSettingName(name) && holdsStrongSecret(`password=${text}`)
          ? name
          : [];
      });
      if (names ?? (generated.length > 0 && !(await isExcepted(path, context))))
        found.push(
          rendered(leakOf(path, context), [...(names ?? []), ...generated, basename(path)], kind),
        );
    };
    await add(own, textsAt(generators, 'literals'));
    for (const entry of textsAt(generators, 'envs', 'env', 'files')) {
      const path = resolvePath(folder, entry.replace(/^[\w.-]+=/, ''));
      const lines = linesIn(smallText(path) ?? '');
      const pairs =
        lines.length === 1 && !/=./.test(lines.join()) ? [`value=${lines.join()}`] : lines;
      await add(path, pairs, await secretNamesIn(path, judge));
    }
  }
  return found;
}
