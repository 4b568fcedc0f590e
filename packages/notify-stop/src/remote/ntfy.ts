import { bodyOf, titleOf } from '../alert';
import type { ChannelOf } from '../config';
import type { Service } from './service';
import { parseUrl } from './settings';

/** ntfy shows a tag that names an emoji as that emoji. */
const TAGS = { done: 'white_check_mark', failed: 'x', 'needs-you': 'raising_hand', test: 'bell' };

export const ntfy: Service<ChannelOf<'ntfy'>> = {
  request(alert, settings) {
    const url = parseUrl(settings.url);
    const folders = url.pathname.split('/').filter(Boolean);
    const topic = settings.topic ?? folders.at(-1) ?? '';
    if (!/^[\w-]{1,64}$/.test(topic))
      throw new Error(
        'it needs a topic of 1 to 64 letters, digits, "-" or "_" at the end of "url"',
      );

    // Headers cannot carry every title. JSON can, but only the server's root reads it as JSON.
    if (folders.at(-1) === topic) folders.pop();
    url.pathname = [...folders, ''].join('/');
    return {
      url,
      headers: settings.token ? { authorization: `Bearer ${settings.token}` } : undefined,
      json: {
        topic,
        title: titleOf(alert),
        message: bodyOf(alert),
        priority: alert.event === 'failed' || alert.event === 'needs-you' ? 4 : 3,
        tags: [TAGS[alert.event]],
      },
    };
  },
  explain: ({ status }) =>
    status === 401 || status === 403 ? 'the topic needs a "token" that may write to it' : undefined,
};
