import type { Word } from '@hookbelt/shell';
import { tableRule } from '../table/table-rule';

const GLOBAL = '-H --host -c --context --config -l --log-level --connection --url --filter';
const COMPOSE =
  '--file -p --project-name --profile --env-file --project-directory --progress --ansi --parallel -t --timeout --rmi';

/** Whether the names come from a listing that nothing narrows down. */
const areAll = (names: readonly Word[]): boolean =>
  names.some(
    ({ from = [] }) =>
      from.some(({ args }) => args.includes('ps') || args.includes('ls')) &&
      !from.some(
        ({ program, args }) =>
          program.endsWith('grep') || args.some((arg) => /^(-[aq]*f|--filter|compose$)/.test(arg)),
      ),
  );

export const containerVolumes = tableRule({
  id: 'container.volumes',
  level: 'ask',
  summary: 'Deleting Docker or Podman volumes, or all containers or images at once.',
  tools: [
    {
      programs: ['docker', 'podman', 'nerdctl', 'finch'],
      valued: `${GLOBAL} ${COMPOSE}`,
      acts: [
        {
          verb: 'volume (rm|remove)',
          harm: 'delete the volume {} with all its data',
          safer: '{tool} volume inspect {}',
        },
        {
          verb: 'volume prune',
          harm: 'delete the data of every volume that no container uses right now',
          safer: '{tool} volume ls --filter dangling=true',
        },
        {
          // `-f` takes a file after `compose`, and elsewhere it is a flag.
          verb: 'compose( (?!(run|exec) )\\S+)* (down|rm)',
          with: '-v --volumes --volume',
          harm: "delete the project's volumes, with any database in them",
          safer: '{tool} compose down',
        },
        {
          verb: 'system prune',
          with: '--volumes',
          harm: 'delete every stopped container, and the data of unused volumes',
          safer: '{tool} builder prune',
        },
        {
          verb: 'system prune',
          with: '-a --all',
          harm: 'delete every stopped container and unused image, of all projects',
          safer: '{tool} image prune',
        },
        {
          verb: 'system reset|machine (rm|reset)',
          harm: 'delete every container, image and volume',
          safer: '{tool} system df',
        },
        {
          verb: '(container )?(rm|remove)',
          when: ({ isOn }, names) => isOn('-a --all') || areAll(names),
          harm: 'delete every container on the machine, with the data in it',
          safer: '{tool} ps --all',
        },
      ],
    },
    {
      programs: ['docker-compose', 'podman-compose'],
      valued: `-f ${GLOBAL} ${COMPOSE}`,
      acts: [
        {
          verb: 'down|rm',
          with: '-v --volumes --volume',
          harm: "delete the project's volumes, with any database in them",
          safer: '{tool} down',
        },
      ],
    },
  ],
  examples: {
    stop: [
      'docker compose down -v',
      'docker volume rm pgdata',
      'podman system prune --volumes',
      'docker rm -f $(docker ps -aq)',
    ],
    pass: ['docker compose down', 'docker rm -f web', 'docker image prune -f', 'docker volume ls'],
  },
});
