import { display, quote, type Command } from '@hookbelt/shell';
import { defineRule } from '../../rule';
import { isInSystem, vitalFolder } from '../../world/places';
import type { World } from '../../world/world';
import { isThrowaway } from '../table/throwaway';
import {
  locksOwnerOut,
  opensToAll,
  PERMISSION_PROGRAMS,
  permissionChange,
  type PermissionChange,
} from './permission-change';

const ACCOUNT_FILE = /^(\/private)?\/etc\/(g?shadow|passwd|group|sudoers)$/;
const STOCK_MODE =
  /^0?(644 .*(passwd|group)|6[04]0 .*shadow|440 .*sudoers|755 .*\/(?!.*(shadow|sudoers)))/;
const SYSTEM_PROGRAMS = /^\/(s?bin|lib\w*|boot|usr\/(s?bin|lib\w*))\/(?!node_modules)/;
const SYSTEM_SETTINGS = /^\/etc\/(ssh|ssl|sudoers\.d|pam\.d|security|systemd)$/;
const PRIVATE_KEY = /\/\.ssh\/id_[^/.]+$/;

export const permissions = defineRule({
  id: 'system.permissions',
  level: 'ask',
  summary: '`chmod -R 777`, and modes or owners that expose or break keys and system files.',
  programs: PERMISSION_PROGRAMS,
  match(command) {
    const change = permissionChange(command);
    const mayMatter = (path: string): boolean =>
      isInSystem(path) || path.includes('/.ssh') || vitalFolder(path) !== undefined;
    const isDrastic = change?.isRecursive || opensToAll(change?.mode ?? '', 'w');
    return (isDrastic || change?.paths.some(mayMatter)) && change;
  },
  judge(change, command, world) {
    for (const path of change.paths) {
      const harm = harmOf(change, path, command, world);
      const name = display(command.remote ? path : world.nameOf(path));
      if (harm && !isThrowaway(path, command, world)) {
        return {
          harm: harm.replace('{}', () => name),
          safer: `ls -ld ${quote(display(path))}`,
          advice: 'Grant only the right that is missing, to the user who needs it.',
        };
      }
    }
    return undefined;
  },
  examples: {
    stop: [
      'chmod -R 777 .',
      'sudo chmod o+r /etc/shadow',
      'chmod 644 ~/.ssh/id_ed25519',
      'chmod -R 000 src',
      'sudo chown me /usr/bin/sudo',
    ],
    pass: [
      'chmod -R 777 /tmp/shared',
      'chmod 600 ~/.ssh/id_ed25519',
      'sudo chmod +x /usr/local/bin/tool',
    ],
  },
});

function harmOf(
  { mode, isRecursive }: PermissionChange,
  path: string,
  { remote }: Command,
  world: World,
): string | undefined {
  const isVital = vitalFolder(path) !== undefined || (!remote && path === world.home);
  const isCore = ACCOUNT_FILE.test(path) || (isRecursive && SYSTEM_SETTINGS.test(path));
  if (mode === undefined) {
    const isSystem = isCore || SYSTEM_PROGRAMS.test(path) || vitalFolder(path) === 'the whole disk';
    return isSystem ? 'change the owner of {}, which the system depends on' : undefined;
  }

  const isSsh = /\/\.ssh(\/|$)/.test(path);
  if (opensToAll(mode, 'w') && (isRecursive || isVital || isSsh || isInSystem(path)))
    return `let every user change ${isRecursive ? 'everything in ' : ''}{}`;
  if (opensToAll(mode, 'r') && (PRIVATE_KEY.test(path) || (isRecursive && path.endsWith('/.ssh'))))
    return 'let every user read the private key in {}, which ssh then refuses to use';
  if (isCore && !STOCK_MODE.test(`${mode} ${path}`))
    return 'change who can read or write {}, which logins depend on';
  if (SYSTEM_PROGRAMS.test(path) && /\+\w*s|^[2-7][0-7]{3}$/.test(mode))
    return "let every user run {} with its owner's rights";

  const isFolder = isRecursive && !remote && world.host.kind(path) === 'directory';
  return locksOwnerOut(mode) &&
    (isFolder || isVital || (/^0+$|-/.test(mode) && SYSTEM_PROGRAMS.test(path)))
    ? 'make {} unusable, even for its owner'
    : undefined;
}
