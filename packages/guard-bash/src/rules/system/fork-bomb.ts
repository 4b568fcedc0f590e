import { defineRule } from '../../rule';

export const forkBomb = defineRule({
  id: 'system.fork-bomb',
  level: 'deny',
  summary: 'A function without arguments that starts copies of itself.',
  // One that passes arguments on is walking something, and comes to an end.
  match: ({ forksItself, args }) => forksItself === true && args.length === 0,
  judge: () => ({
    harm: 'start processes without end, until the machine stops responding',
    safer: 'ulimit -u',
  }),
  examples: {
    stop: [':(){ :|:& };:', 'spawn() { spawn & spawn; }; spawn'],
    pass: ["echo ':(){ :|:& };:'", 'work() { sleep 1; }; work & work & wait'],
  },
});
