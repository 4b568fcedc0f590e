import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import {
  createSandbox,
  runRecipe,
  type Outcome,
  type Sandbox,
  type TestEvent,
} from '@hookbelt/core/testing';
import { onTestFinished } from 'vitest';
import recipe from './recipe';

/** Text that breaks careless quoting. */
export const AWKWARD = `- "it's" ’curly’ C:\\new\\table $(x) \`y\` <b>&amp; café 🎉`;

type Scripted =
  | [status: number, body?: unknown, headers?: Record<string, string>]
  | ((response: ServerResponse) => void);

export interface Receiver {
  url: string;
  requests: { path?: string; headers: IncomingHttpHeaders; body: unknown }[];
}

/** A loopback server that gives the replies in turn, and 200 after them. It ends with the test. */
export async function startReceiver(...replies: Scripted[]): Promise<Receiver> {
  const requests: Receiver['requests'] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      requests.push({ path: request.url, headers: request.headers, body });
      const reply = replies.shift() ?? [200];
      if (typeof reply === 'function') {
        reply(response);
        return;
      }
      const [status, content = 'ok', headers] = reply;
      response.writeHead(status, headers);
      response.end(typeof content === 'string' ? content : JSON.stringify(content));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

/** A sandbox whose user has these channels. It is headless unless `env` says otherwise. */
export function setUp(
  channels?: unknown,
  env: Record<string, string> = {},
): Sandbox & { send: (event: TestEvent) => Promise<Outcome> } {
  const sandbox = createSandbox();
  onTestFinished(sandbox.remove);
  Object.assign(sandbox.env, { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }, env);
  if (channels) sandbox.configure({ 'notify-stop': { channels } }, 'user');
  return { ...sandbox, send: (event) => runRecipe(recipe, event, sandbox) };
}
