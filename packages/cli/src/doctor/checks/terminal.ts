import { error, warning } from '../../finding';
import { spot, type ScriptCheck } from '../script/subject';

const PROMPTS = {
  shell: /\bread\s+(-\w+\s+(\d+\s+)?)*-\w*p\b|\/dev\/tty\b/,
  python: /(?<![\w.])(input\(\s*f?['"]|getpass\()|\/dev\/tty\b/,
  javascript: /\.question\(|\/dev\/tty\b/,
};

export const checkTerminal: ScriptCheck = ({ sources, commands, place }) =>
  sources.flatMap((source) => {
    const found = PROMPTS[source.language].exec(source.text);
    if (!found) return [];
    const isTty = found[0] === '/dev/tty';
    const isReal = isTty
      ? commands.some(
          ({ redirects, args }) =>
            redirects.some(({ path }) => path === '/dev/tty') || args.includes('/dev/tty'),
        )
      : commands.some(({ program }) => program === 'read');
    if (source.language === 'shell' && !isReal) return [];

    const cause = `${spot(source, found.index, place)} uses \`${found[0]}\`, but a hook has no terminal.`;
    const onlyWrites = isTty && !/<\s*\/dev\/tty|\/dev\/tty['"]\s*(\)|,\s*['"]r)/.test(source.text);
    if (!onlyWrites) {
      const fix = 'To ask the person, print "permissionDecision": "ask" in "hookSpecificOutput".';
      return [error('no-terminal', cause, fix)];
    }
    const isAllowedFor = /\|\||-[wect] \/dev\/tty|\btry\b/.test(source.text);
    const fix =
      'Print JSON with "systemMessage" for text, or "terminalSequence" for a bell or title.';
    return [(isAllowedFor ? warning : error)('no-terminal', cause, fix)];
  });
