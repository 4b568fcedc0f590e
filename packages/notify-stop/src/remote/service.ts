import type { Alert } from '../alert';
import type { Post, Reply } from './http';

/** What is particular to one service. */
export interface Service<Settings> {
  /** Throws if the settings cannot work. */
  request(alert: Alert, settings: Settings): Post;
  /** Says what a refusal means. It never quotes the reply, which may echo a URL or a token. */
  explain?(reply: Reply): string | undefined;
  /** The seconds to wait after a 429, for a service that gives them in the body. */
  retryAfter?(reply: Reply): unknown;
  /** Statuses after which the destination must not be used again. */
  gone?: readonly number[];
}
