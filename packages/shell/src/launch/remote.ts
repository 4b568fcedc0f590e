import { parseOptions, type ParsedOptions } from '../options';
import { resolvePath } from '../paths';
import type { Call, Model } from '../run/frame';
import { initialState, type State } from '../run/state';
import { afterSubshell } from '../run/subshell';
import type { Command, Remote, Word } from '../types';
import { UNKNOWN } from '../unknown';
import { inNewShell, joinWords } from './shells';

/** Stands for the home folder on another machine. */
export const REMOTE_HOME = `/home/${UNKNOWN}`;

/** A command for elsewhere. `code` goes to a shell there, which reads stdin if it is empty. */
interface Errand {
  argv?: readonly Word[];
  code?: readonly Word[];
  cwd?: string;
  mounts?: Remote['mounts'];
}

const SSH = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -Q -R -S -W -w';
const DOCKER = '-H --host -c --context --config -l --log-level';
const COMPOSE =
  '-f --file -p --project-name --profile --env-file --project-directory --progress --ansi --parallel';
/** `docker run` has too many options with values to list, so its flags are listed instead. */
const RUN_FLAGS =
  /^(-[ditTPq]+|--(rm|detach|interactive|tty|no-tty|no-TTY|privileged|init|read-only|publish-all|quiet|no-deps|service-ports|use-aliases|build|remove-orphans|quiet-pull|no-healthcheck|oom-kill-disable|sig-proxy|replace|help))$/;

const ERRANDS: Readonly<Record<string, (command: Command) => Errand | undefined>> = {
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
  fly: (command) => sshOption(command, '-C --command'),
  flyctl: (command) => sshOption(command, '-C --command'),
  gcloud: (command) => sshOption(command, '--command'),
  vagrant: (command) => sshOption(command, '-c --command'),
};

/** Follows a command onto another machine or into a container. */
export const runRemote: Model = (call: Call) => {
  const { program } = call.command;
  const errand = Object.hasOwn(ERRANDS, program) ? ERRANDS[program]?.(call.command) : undefined;
  if (!errand) return undefined;

  const state = {
    ...remoteState(errand.cwd ?? UNKNOWN),
    printed: call.state.printed,
    last: call.state.last,
  };
  const frame = {
    host: undefined,
    remote: { via: program, mounts: call.frame.remote ? [] : (errand.mounts ?? []) },
  };
  if (errand.argv?.length)
    return [afterSubshell(call.state, call.start(errand.argv, state, frame))];
  if (errand.code?.length) return inNewShell(call, joinWords(errand.code), state, frame);
  return (
    errand.code &&
    call.command.stdin &&
    inNewShell(call, call.command.stdin, state, { ...frame, stdin: undefined })
  );
};

export function remoteState(cwd: string): State {
  return { ...initialState(cwd, { HOME: REMOTE_HOME }), hasUnseenVariables: true };
}

function container({ program, words, cwd }: Command): Errand | undefined {
  let rest = parseOptions(words, { valued: `${DOCKER} ${COMPOSE}`, inOrder: true }).operands;
  if (/^(compose|container)$/.test(rest[0]?.text ?? '') && !program.endsWith('compose')) {
    rest = parseOptions(rest.slice(1), { valued: COMPOSE, inOrder: true }).operands;
  }
  if (rest[0]?.text !== 'exec' && rest[0]?.text !== 'run') return undefined;

  const names = rest.flatMap(({ text }) =>
    text.startsWith('--')
      ? [text]
      : (/^-[ditTPq]*([^ditTPq])/
          .exec(text)
          ?.slice(1)
          .map((letter) => `-${letter}`) ?? []),
  );
  const options = parseOptions(rest.slice(1), {
    valued: names.filter((name) => !RUN_FLAGS.test(name)).join(' '),
    inOrder: true,
  });
  const argv = [
    ...options.values('--entrypoint').filter(({ text }) => text !== ''),
    ...options.operands.slice(1),
  ];
  return { argv, cwd: options.value('-w', '--workdir'), mounts: mountsOf(options, cwd) };
}

function mountsOf({ values }: ParsedOptions, cwd: string): Remote['mounts'] {
  const volumes = values('-v', '--volume').map(({ text }) => {
    const [, source, inside, flags = ''] =
      /^((?:[a-z]:(?=[\\/].*:))?[^:]*):([^:]+):?(.*)$/i.exec(text) ?? [];
    return { source, inside, isReadOnly: flags.split(',').includes('ro') };
  });
  const binds = values('--mount').map(({ text }) => ({
    source: /(?:^|,)(?:source|src)=([^,]+)/.exec(text)?.[1],
    inside: /(?:^|,)(?:target|destination|dst)=([^,]+)/.exec(text)?.[1],
    isReadOnly: /(^|,)(readonly|ro)(=true|=1)?(,|$)/.test(text),
  }));
  return [...volumes, ...binds].flatMap(({ source, inside, isReadOnly }) => {
    // A bare name is a volume, whose files are somewhere unknown.
    const outside = source && (/^[\w][\w.-]*$/.test(source) ? UNKNOWN : resolvePath(cwd, source));
    return outside && inside && !isReadOnly ? [{ inside: resolvePath('/', inside), outside }] : [];
  });
}

function pod({ words }: Command): Errand | undefined {
  const { positionals, operands, separator } = parseOptions(words, {
    valued: '-n --namespace -c --container --context --kubeconfig --cluster --image',
  });
  const [verb = ''] = positionals;
  if (!['exec', 'run', 'debug', 'rsh'].includes(verb)) return undefined;
  return { argv: operands.slice(separator ?? 2) };
}

function sshOption({ args, words }: Command, names: string): Errand | undefined {
  const code = parseOptions(words, { valued: names }).values(...names.split(' '));
  return args.includes('ssh') && code.length > 0 ? { code, cwd: REMOTE_HOME } : undefined;
}
