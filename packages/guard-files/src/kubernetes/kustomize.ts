import { basename, dirname } from 'node:path';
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
  for (const kind of ['Secret', 'ConfigMap'] as const)
    found.push(...(await inGenerators(kind, own, judge, context)));
  return found;
}

async function inGenerators(
  kind: 'Secret' | 'ConfigMap',
  own: string,
  judge: Judge,
  context: Context,
): Promise<Contents[]> {
  const generators = at(
    [yamlIn(own)],
    kind === 'Secret' ? 'secretGenerator' : 'configMapGenerator',
  );
  const found: Contents[] = [];
  for (const entry of [own, ...textsAt(generators, 'envs', 'env', 'files')]) {
    const path = resolvePath(dirname(own), entry.replace(/^[\w.-]+=/, ''));
    const lines = entry === own ? textsAt(generators, 'literals') : linesIn(smallText(path) ?? '');
    const known = entry === own ? undefined : await secretNamesIn(path, judge);
    const generated = kind === 'Secret' ? lines.flatMap(generatedName) : [];
    if (!known && (generated.length === 0 || (await isExcepted(path, context)))) continue;
    found.push(
      rendered(leakOf(path, context), [...(known ?? []), ...generated, basename(path)], kind),
    );
  }
  return found;
}

/** In a Secret, a generated value is secret under any name, or with none. */
function generatedName(line: string): string[] {
  const [, name = 'value', text = line] = /^([\w.-]+)=([^=].*)/.exec(line) ?? [];
  return !isSettingName(name) && /^\S+$/.test(text) && holdsStrongSecret(`password=${text}`)
    ? [name]
    : [];
}
