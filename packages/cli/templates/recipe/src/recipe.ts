import { defineRecipe, deny, on } from '@hookbelt/core';
import { config } from './config';

export default defineRecipe({
  name: 'my-recipe',
  description: 'Refuses edits that add a forbidden word',
  // A guard blocks the call when it fails. Any other recipe says 'continue'.
  failure: 'block',
  config,
  hooks: [
    on('PreToolUse', { tools: ['Write', 'Edit'] }, (event, { config: { word } }) => {
      const [before, after] =
        event.tool_name === 'Write'
          ? ['', event.tool_input.content]
          : [event.tool_input.old_string, event.tool_input.new_string];
      if (before.includes(word) || !after.includes(word)) return undefined;
      return deny(`This would leave a ${word} behind. Do that work now, or open an issue.`);
    }),
  ],
});
