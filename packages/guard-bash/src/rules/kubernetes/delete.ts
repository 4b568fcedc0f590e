import type { Word } from '@hookbelt/shell';
import type { Call } from '../table/call';
import { tableRule } from '../table/table-rule';
import { isLocalCluster } from './local';

/** What a controller or the next apply makes again, with nothing lost. */
const PASSING =
  /^(po|pods?|jobs?|rs|replicasets?|ev|events?|hpa|horizontalpodautoscalers?|leases?|csr|ep|endpoints|cm|configmaps?)(\.|$)/i;

export const kubernetesDelete = tableRule({
  id: 'kubernetes.delete',
  level: 'ask',
  summary: 'Deleting Kubernetes resources that do not come back by themselves, or draining a node.',
  unless: isLocalCluster,
  tools: [
    {
      programs: /^(kubectl|oc|k|kubecolor|k3s|microk8s(\.kubectl)?)$/,
      valued:
        '-n --namespace --context --kubeconfig --cluster --user -s --server --token --as --as-group --request-timeout -v -f --filename -k --kustomize -l --selector --field-selector -o --output --grace-period --timeout --replicas',
      acts: [
        {
          verb: '(kubectl )?delete',
          when: (call, targets) => !isRoutine(call, targets),
          harm: ({ value, isOn }, targets) => {
            const file = value('-f', '--filename', '-k', '--kustomize');
            if (file)
              return `delete from the cluster all that ${file === '-' ? 'its input' : file} describes`;
            const named = targets.slice(0, 4).map(({ text }) => text);
            return `delete ${isOn('--all') ? 'every one of ' : ''}${named.join(' ')} from the cluster, with whatever runs or is stored there`;
          },
          safer: '{command} --dry-run=server',
        },
        { verb: 'delete-project', harm: 'delete the project {}', safer: '{tool} get all -n {}' },
        {
          verb: '(kubectl |adm )?drain',
          harm: 'evict every pod from the node {}',
          safer: '{command} --dry-run=server',
        },
        {
          verb: 'apply',
          with: '--prune',
          harm: 'delete the resources that the manifests leave out',
          safer: '{command} --dry-run=server',
        },
        {
          verb: 'replace',
          with: '--force',
          harm: 'delete the resources before it makes them again',
          safer: '{tool} diff -f MANIFEST',
        },
        {
          verb: 'scale',
          with: '--all',
          when: ({ value }) => value('--replicas') === '0',
          harm: 'stop every workload in the namespace',
          safer: '{command} --dry-run=server',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'kubectl delete namespace shop',
      'kubectl -n db delete pvc/data-0',
      'kubectl delete pods --all',
      'kubectl delete -f k8s/',
    ],
    pass: [
      'kubectl delete pod api-7d9f',
      'kubectl delete ns shop --dry-run=client',
      'kubectl --context kind-dev delete ns shop',
    ],
  },
});

function isRoutine({ isOn }: Call, targets: readonly Word[]): boolean {
  const [first] = targets;
  if (!first || isOn('--all -A --all-namespaces')) return false;
  // `kubectl get pods -o name | xargs kubectl delete` takes its kind from the listing.
  const listing = first.from?.find(({ args }) => args.includes('get'))?.args;
  const kinds = listing
    ? listing.slice(listing.indexOf('get') + 1).slice(0, 1)
    : (first.text.includes('/') ? targets : [first]).map(({ text }) => text.split('/', 1).join());
  return kinds.flatMap((kind) => kind.split(',')).every((kind) => PASSING.test(kind));
}
