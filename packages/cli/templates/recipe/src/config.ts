import * as v from 'valibot';

export const config = v.strictObject({
  word: v.optional(
    v.pipe(v.string(), v.nonEmpty(), v.description('The word that the agent may not add.')),
    'FIXME',
  ),
});

export type Config = v.InferOutput<typeof config>;
