import type { Alert } from '../alert';
import type { LocalChannel } from '../config';
import type { Delivery, Sender } from '../deliver';
import { hasDesktop, showOnDesktop } from './desktop';
import { sequenceFor, type Protocol, type Terminal } from './terminal';

/** Alerts through the terminal or the desktop, never both. */
export async function sendLocal(
  alert: Alert,
  channel: LocalChannel,
  terminal: Terminal | undefined,
  sender: Sender,
): Promise<Delivery> {
  const isTerminalBest = terminal?.protocol !== undefined && !terminal.isBlocked;
  const prefersDesktop = channel.type === 'auto' && !isTerminalBest && hasDesktop(sender);
  if (channel.type === 'desktop' || prefersDesktop)
    return { status: 'sent', detail: `through ${await showOnDesktop(alert, sender)}` };

  if (!terminal) {
    const missing = channel.type === 'auto' ? 'terminal or desktop' : 'terminal';
    return { status: 'skipped', detail: `there is no ${missing} here` };
  }
  const chosen = channel.type === 'terminal' && !terminal.isBlocked ? channel.protocol : undefined;
  const protocol = chosen ?? terminal.protocol;
  return {
    status: 'sent',
    detail: describe(protocol, terminal),
    sequence: sequenceFor(alert, protocol),
  };
}

function describe(protocol: Protocol | undefined, { isBlocked }: Terminal): string {
  if (isBlocked) return 'as a bell, since tmux holds back the rest (see its allow-passthrough)';
  return protocol ? `as ${protocol}` : 'as osc9 and a bell, since the terminal is not recognised';
}
