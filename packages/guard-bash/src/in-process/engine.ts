// The part of the client's in-process API that the module uses. The API is early access.

export interface Engine {
  env: { get(name: string): Promise<string | undefined> };
  fs: { read(path: string): Promise<string>; exists(path: string): Promise<boolean> };
  plugin: { root: string };
  process: {
    run(
      argv: string[],
      options: { stdin: string; env: Record<string, string>; timeoutMs: number },
    ): Promise<{ exitCode: number; stdout: string; stderr: string }>;
  };
  session: { cwd(): Promise<string>; root(): Promise<string>; id(): Promise<string> };
  ui: { log(text: string): unknown };
}

/** A tool's input, with its name and id beside the input's own fields. */
export type ToolCall = { tool: string; tool_use_id: string } & Record<string, unknown>;

export interface Decision {
  deny?: string;
  ask?: string;
}

/** Passes a call on to the hooks beneath. */
export type Next = (call: ToolCall) => Promise<Decision>;

type Handler<Continue> = (
  $: Engine,
  call: ToolCall,
  next: Continue,
) => Decision | Promise<Decision>;

export type On = (
  event: 'classic.PreToolUse',
  filter: { tool: (string | RegExp)[] },
  handler: Handler<Next>,
) => { catch(handler: Handler<Next & { error: { message?: string } }>): void };
