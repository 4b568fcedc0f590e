import { tableRule } from '../table/table-rule';
import { isLocalCluster } from './local';

const RELEASE = 'remove the release {} from the cluster, with any volumes that it owns';

export const kubernetesUninstall = tableRule({
  id: 'kubernetes.uninstall',
  level: 'ask',
  summary: 'Uninstalling a Helm, Argo CD or Flux release, or deleting a cluster.',
  unless: isLocalCluster,
  tools: [
    {
      programs: ['helm'],
      inert: '--dry-run',
      valued: '-n --namespace --kube-context --kubeconfig --timeout',
      acts: [{ verb: 'uninstall|un|delete|del', harm: RELEASE, safer: '{command} --dry-run' }],
    },
    {
      programs: ['helmfile'],
      scope: '-e --environment -f --file -l --selector -n --namespace --kube-context',
      acts: [{ verb: 'destroy|delete', harm: RELEASE, safer: 'helmfile list' }],
    },
    {
      programs: ['argocd'],
      scope: '--server',
      acts: [
        {
          verb: '(app|appset|proj(ect)?) delete',
          harm: ({ positionals: [kind = ''], value }) =>
            kind.startsWith('proj') || value('--cascade') === 'false'
              ? 'delete the settings of {} from Argo CD'
              : RELEASE,
          safer: ({ positionals: [kind = ''] }) => `{tool} ${kind} get {}`,
        },
      ],
    },
    {
      programs: ['flux'],
      inert: '--dry-run',
      scope: '-n --namespace --context',
      acts: [
        {
          verb: 'uninstall|delete (kustomization|ks|helmrelease|hr)',
          harm: RELEASE,
          safer: 'flux get all',
        },
      ],
    },
    {
      programs: ['eksctl', 'kops'],
      scope: '-r --region -p --profile --state',
      valued: '-n --name --cluster -f --config-file',
      naming: '-n --name',
      acts: [
        {
          verb: 'delete (cluster|nodegroup|ng|instancegroup|ig)',
          // kops only shows its plan until it is given --yes.
          when: ({ program, isOn }) => program === 'eksctl' || isOn('-y --yes'),
          harm: 'delete the machines of {} and all that runs on them',
          safer: '{tool} get cluster',
        },
      ],
    },
    {
      programs: ['kubeadm', 'talosctl'],
      inert: '--dry-run',
      valued: '-n --nodes',
      acts: [{ verb: 'reset', harm: "wipe the node's cluster state" }],
    },
    {
      programs: ['velero'],
      acts: [
        {
          verb: 'backup delete|delete backups?',
          harm: 'delete the backup {}',
          safer: 'velero backup get',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'helm uninstall postgres -n db',
      'argocd app delete shop',
      'eksctl delete cluster -n main',
    ],
    pass: ['helm upgrade --install shop ./chart', 'helm repo remove old', 'kind delete cluster'],
  },
});
