import type { Alert } from './alert';
import type { AlertEvent } from './turn';

const FAILURES = new Map([
  ['authentication_failed', 'Authentication failed'],
  ['oauth_org_not_allowed', 'The organization is not allowed'],
  ['account_on_hold', 'The account is on hold'],
  ['verification_required', 'The account needs verification'],
  ['billing_error', 'There is a billing problem'],
  ['rate_limit', 'A rate limit was reached'],
  ['overloaded', 'The API is overloaded'],
  ['invalid_request', 'The API refused the request'],
  ['model_not_found', 'The model was not found'],
  ['server_error', 'The API had a server error'],
  ['max_output_tokens', 'The reply reached the output limit'],
  ['cloud_credential_error', "The cloud provider's credentials failed"],
  ['unfinished', 'The run ended before the agent had finished'],
]);

const NEEDS = new Map([
  ['permission_prompt', 'Claude needs your permission'],
  ['idle_prompt', 'Claude is waiting for your input'],
  ['elicitation_dialog', 'An MCP server needs your input'],
]);

/** The client's own sentence. Any other text in a notification may quote the agent. */
const STOCK_PERMISSION = /^Claude needs your permission to use [\w-]{1,80}$/;

/** What an event says. `message` is still as it came: unmasked and of any length. */
export function reasonFor(event: AlertEvent): Pick<Alert, 'event' | 'code' | 'reason' | 'message'> {
  switch (event.hook_event_name) {
    case 'Stop':
      return { event: 'done', reason: 'Finished', message: event.last_assistant_message };
    case 'StopFailure': {
      const code = asCode(event.error);
      const said = event.last_assistant_message;
      const message = [...new Set([said, event.error_details])].filter(Boolean).join(' ');
      const status = /^API Error: (\d{3})\b/.exec(message)?.[1];
      const cause = status ? `HTTP ${status}` : code;
      const reason = FAILURES.get(code) ?? `The API request failed (${cause})`;
      return { event: 'failed', code, reason, message };
    }
    case 'Notification': {
      const code = asCode(event.notification_type);
      const reason = STOCK_PERMISSION.test(event.message)
        ? event.message
        : (NEEDS.get(code) ?? 'Claude needs your attention');
      const message = event.message === reason ? undefined : event.message;
      return { event: 'needs-you', code, reason, message };
    }
  }
}

/** Codes go to every channel, so free text does not pass for one. */
function asCode(value: unknown): string {
  return typeof value === 'string' && /^[a-z_]{1,40}$/.test(value) ? value : 'unknown';
}
