import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ToolUse {
  name: string;
  input: Record<string, unknown>;
}

/** What the model does in one reply: call tools side by side, say something, or fail. */
export type Reply = ToolUse | ToolUse[] | string | { status: number };

/** A function runs when the model is asked, so a test can act between two replies. */
export type Step = Reply | (() => Reply | Promise<Reply>);

export interface ModelRequest {
  messages: { role: string; content: string | Record<string, unknown>[] }[];
  tools?: { name: string }[];
}

export interface ModelServer {
  url: string;
  /** The requests of the main conversation: exactly what the model would see. */
  requests: ModelRequest[];
  close: () => void;
}

/** Plays a script as the Messages API, on loopback. Past its end the model says "Done." */
export async function startModelServer(script: readonly Step[]): Promise<ModelServer> {
  const requests: ModelRequest[] = [];

  async function answer(request: ModelRequest, response: ServerResponse): Promise<void> {
    const step = request.tools?.length ? script[requests.push(request) - 1] : undefined;
    send(response, (typeof step === 'function' ? await step() : step) ?? 'Done.');
  }

  const server = createServer((request, response) => {
    if (request.method === 'POST' && request.url?.split('?')[0] === '/v1/messages') {
      void json(request).then((body) => answer(body as ModelRequest, response));
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

function send(response: ServerResponse, reply: Reply): void {
  if (typeof reply === 'object' && 'status' in reply) {
    const error = { type: 'invalid_request_error', message: 'A scripted failure.' };
    response.writeHead(reply.status, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ type: 'error', error }));
    return;
  }

  const emit = (type: string, fields: object = {}): void => {
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  };
  const newId = (prefix: string): string => `${prefix}_${crypto.randomUUID().replaceAll('-', '')}`;
  const usage = { input_tokens: 1, output_tokens: 1 };

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  emit('message_start', {
    message: {
      id: newId('msg'),
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    },
  });
  [reply].flat().forEach((block, index) => {
    const [start, delta] =
      typeof block === 'string'
        ? [
            { type: 'text', text: '' },
            { type: 'text_delta', text: block },
          ]
        : [
            { type: 'tool_use', id: newId('toolu'), name: block.name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
          ];
    emit('content_block_start', { index, content_block: start });
    emit('content_block_delta', { index, delta });
    emit('content_block_stop', { index });
  });
  emit('message_delta', {
    delta: { stop_reason: typeof reply === 'string' ? 'end_turn' : 'tool_use' },
    usage,
  });
  emit('message_stop');
  response.end();
}
