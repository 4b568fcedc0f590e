import { parseOptions } from '../options';
import type { Invocation, Model } from '../run/frame';
import { initialState, type State } from '../run/state';
import { afterProcess } from '../run/subshell';
import { setVariable } from '../run/variables';
import { serviceRuns } from '../tasks/compose';
import type { Command, Origin, Remote, Word } from '../types';
import { UNKNOWN } from '../unknown';
import { container } from './containers';
import { inNewShell, joinWords, runStdin } from './shells';

/** Stands for the home folder on another machine. */
export const REMOTE_HOME = `/home/${UNKNOWN}`;

/** A command for elsewhere. `code` goes to a shell there, which reads stdin if it is empty. */
export interface RemoteRun {
  argv?: readonly Word[];
  code?: readonly Word[];
  cwd?: string;
  mounts?: Remote['mounts'];
  isFresh?: boolean;
  env?: Readonly<Record<string, string>>;
  /** The service, container or image. */
  service?: string;
  origin?: Origin;
  /** True where its output goes to a log. */
  isCaptured?: boolean;
}

const SSH = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -Q -R -S -W -w';

const REMOTE_RUNS: Readonly<Record<string, (command: Command) => RemoteRun | undefined>> = {
  ssh: ({ words }) => {
    const before = parseOptions(words, { valued: SSH, inOrder: true });
    const after = parseOptions(before.operands.slice(1), { valued: SSH, inOrder: true });
    return before.has('-N', '-G', '-V') ? undefined : { code: after.operands, cwd: REMOTE_HOME };
  },
  docker: container,
  podman: container,
  nerdctl: container,
  'docker-compose': container,
  'podman-compose': container,
  kubectl: pod,
  oc: pod,
  heroku: ({ words }) => {
    const { operands, positionals } = parseOptions(words.slice(1), {
      valued: '-a --app -r --remote -s --size -e --env',
      inOrder: true,
    });
    return /^run(:detached)?$/.test(words[0]?.text ?? '') && positionals.length > 0
      ? { code: operands }
      : undefined;
  },
  ansible: ({ words }) => {
    const { value, values, has } = parseOptions(words, { valued: '-m --module-name -a --args -i' });
    const isShell = /(^|\.)(shell|command|raw)$/.test(value('-m', '--module-name') ?? 'command');
    const code = values('-a', '--args');
    return isShell && code.length > 0 && !has('-C', '--check') ? { code } : undefined;
  },
  ddev: devContainer,
  lando: devContainer,
  fly: (command) => sshOption(command, '-C --command'),
  flyctl: (command) => sshOption(command, '-C --command'),
  gcloud: (command) => sshOption(command, '--command'),
  vagrant: (command) => sshOption(command, '-c --command'),
};

/** Follows a command onto another machine or into a container. */
export const runRemote: Model = (call) => {
  const { program } = call.command;
  const run = Object.hasOwn(REMOTE_RUNS, program)
    ? REMOTE_RUNS[program]?.(call.command)
    : undefined;
  const services = /^(docker|podman|nerdctl)(-compose)?$/.test(program)
    ? serviceRuns(call, run)
    : [];
  for (const service of services) startElsewhere(call, service);
  // A label such as `-e RAILS_ENV=test` proves nothing while the container's other variables are unseen.
  return run && startElsewhere(call, { ...run, env: undefined });
};

function startElsewhere(call: Invocation, run: RemoteRun): State[] | undefined {
  const state = Object.entries(run.env ?? {}).reduce(
    (shell: State, [name, text]) => setVariable(shell, name, [{ text }], { exported: true }),
    { ...remoteState(run.cwd ?? UNKNOWN), printed: call.state.printed, last: call.state.last },
  );
  const frame = {
    host: undefined,
    remote: {
      via: call.command.program,
      mounts: call.frame.remote ? [] : (run.mounts ?? []),
      ...(run.isFresh && { isFresh: true }),
    },
    ...(run.origin && { origin: run.origin }),
    ...(run.isCaptured && { isCaptured: true }),
  };
  if (run.argv?.length) return [afterProcess(call.state, call.start(run.argv, state, frame))];
  if (run.code?.length) return inNewShell(call, joinWords(run.code), state, frame);
  return run.code && runStdin(call, state, frame);
}

export function remoteState(cwd: string): State {
  return { ...initialState(cwd, { HOME: REMOTE_HOME }), hasUnseenVariables: true };
}

function pod({ words }: Command): RemoteRun | undefined {
  const { positionals, operands, separator } = parseOptions(words, {
    valued:
      '-n --namespace -c --container --context --kubeconfig --cluster --image --user --as -s --server -f --filename',
  });
  const [verb = ''] = positionals;
  if (verb === 'rsh') {
    const rest = words.slice(words.findIndex(({ text }) => text === verb) + 1);
    const { operands: given } = parseOptions(rest, { valued: '-n -c', inOrder: true });
    return { argv: given.slice(1) };
  }
  if (!['exec', 'run', 'debug'].includes(verb)) return undefined;
  return { argv: operands.slice(separator ?? 2) };
}

/** DDEV and Lando hand a tool's name on to the project's container. */
function devContainer({ words, args: [verb = ''] }: Command): RemoteRun | undefined {
  if (verb === 'exec') return { code: words.slice(1) };
  return /^(wp|drush|artisan|console|php|mysql|psql)$/.test(verb) ? { argv: words } : undefined;
}

function sshOption({ args, words }: Command, names: string): RemoteRun | undefined {
  const code = parseOptions(words, { valued: names }).values(...names.split(' '));
  return args.includes('ssh') && code.length > 0 ? { code, cwd: REMOTE_HOME } : undefined;
}
