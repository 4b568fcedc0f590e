import { defineRule } from '../../rule';
import { deleted, deletesFiles, describeFiles, emptyVariableAdvice, lookAt } from './describe';

export const outside = defineRule({
  id: 'files.outside',
  level: 'ask',
  summary: 'Deleting the person’s or the system’s files outside the project.',
  match: deletesFiles,
  judge(_, command, world) {
    const losses = deleted('outside', command, world);
    if (!losses) return undefined;
    const [first] = losses;
    const what = first.isUncounted
      ? `whatever is in ${world.nameOf(first.path)}, outside the project`
      : describeFiles(losses, 'file', world, ' outside the project');
    return {
      harm: `delete ${what}`,
      safer: lookAt(
        first.isUncounted ? first.path : `${first.path.slice(0, first.path.lastIndexOf('/'))}/*`,
        world,
      ),
      advice: emptyVariableAdvice(first) ?? 'Leave it to the person to delete these.',
    };
  },
  examples: {
    stop: [
      'rm -rf ~/Documents',
      'rm ~/.bashrc',
      'sudo rm -rf /var/lib/postgresql',
      'docker run -v ~/Documents:/data alpine sh -c "rm -rf /data/*"',
    ],
    pass: [
      'rm -rf /tmp/unpacked',
      'rm -rf ~/.cache/pip',
      'rm -rf ~/no-such-folder',
      'D=$(mktemp -d); rm -rf "$D"',
    ],
  },
});
