import { tableRule } from '../table/table-rule';
import { DELETE_RESOURCE } from './resources';

export const otherClouds = tableRule({
  id: 'cloud.others',
  level: 'ask',
  summary: 'Deleting resources at DigitalOcean, Hetzner, Linode, Scaleway, Oracle or OpenStack.',
  tools: [
    {
      programs: ['doctl', 'hcloud', 'linode-cli', 'scw', 'oci', 'openstack', 'vultr-cli', 'civo'],
      scope: '--context --profile --region',
      valued: '-o --output',
      acts: [
        DELETE_RESOURCE,
        {
          ...DELETE_RESOURCE,
          verb: '(compute \\S+|databases?|dbs?|apps?|(k8s|kube(rnetes)?)( clusters?)?|instances?|volumes?) (rm|remove|del|d)',
        },
      ],
    },
  ],
  examples: {
    stop: ['doctl compute droplet delete web-1 -f', 'hcloud server delete web-1'],
    pass: ['doctl compute droplet list', 'hcloud context delete old'],
  },
});
