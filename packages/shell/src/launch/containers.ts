import { parseOptions, type ParsedOptions } from '../options';
import { resolvePath } from '../paths';
import { splitSettings } from '../tasks/words';
import type { Command, Remote } from '../types';
import { UNKNOWN } from '../unknown';
import type { RemoteRun } from './remote';

const DOCKER = '-H --host -c --context --config -l --log-level';
export const COMPOSE =
  '-f --file -p --project-name --profile --env-file --project-directory --progress --ansi --parallel';
/** `docker run` has too many options with values to list, so its flags are listed instead. */
const RUN_FLAGS =
  /^(-[ditTPq]+|--(rm|detach|interactive|tty|no-tty|no-TTY|privileged|init|read-only|publish-all|quiet|no-deps|service-ports|use-aliases|build|remove-orphans|quiet-pull|no-healthcheck|oom-kill-disable|sig-proxy|replace|use-api-socket|disable-content-trust|tls-verify|rmi|help))$/;

/** `exec` and `run` of Docker, Compose and their kin. */
export function container({ program, words, cwd }: Command): RemoteRun | undefined {
  let rest = parseOptions(words, { valued: `${DOCKER} ${COMPOSE}`, inOrder: true }).operands;
  const isCompose = program.endsWith('compose') || rest[0]?.text === 'compose';
  if (/^(compose|container)$/.test(rest[0]?.text ?? '') && !program.endsWith('compose')) {
    rest = parseOptions(rest.slice(1), { valued: COMPOSE, inOrder: true }).operands;
  }
  if (rest[0]?.text !== 'exec' && rest[0]?.text !== 'run') return undefined;

  const names = rest.flatMap(
    ({ text }) => text.replace(/^-[ditTPq]*([^-ditTPq]).*/s, '-$1').match(/^-.+/) ?? [],
  );
  const options = parseOptions(rest.slice(1), {
    valued: [...new Set(names)].filter((name) => !RUN_FLAGS.test(name)).join(' '),
    inOrder: true,
  });
  const argv = [
    ...options.values('--entrypoint').filter(({ text }) => text !== ''),
    ...options.operands.slice(1),
  ];
  const sharesDisk = options.has('-v', '--volume', '--mount', '--volumes-from', '--privileged');
  return {
    argv,
    service: options.positionals[0],
    env: splitSettings(options.values('-e', '--env').map(({ text }) => text))[0],
    cwd: options.value('-w', '--workdir'),
    mounts: mountsOf(options, cwd),
    isFresh: rest[0].text === 'run' && !isCompose && !sharesDisk,
  };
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
