// Goes through a script's statements. Loops over known lists are taken round by round.
import { spend } from '../reading';
import { evaluate, evaluateAll } from './expressions';
import { isBreak, isGroup, isName, isSign, splitAtCommas, type Token } from './language';
import { moduleName, memberOf } from './members';
import {
  flattened,
  listOf,
  named,
  opposite,
  SOMETHING,
  truthOf,
  type Routine,
  type Script,
  type Value,
} from './values';

const COMPOUND =
  /^(if|unless|elif|elsif|else|for|foreach|while|until|do|with|try|begin|except|catch|rescue|finally|ensure|switch|case|when|class|module|def|function|sub)$/;
const LEAVING = /^(return|continue|next|break|last|raise|throw|die)$/;
const DECLARING = /^(const|let|var|my|our|local|export|async)$/;

/** Gives the value of the last statement. */
export function runBlock(tokens: readonly Token[], script: Script): Value {
  let value = SOMETHING;
  /** Whether a branch of the current `if` has been taken. */
  let isTaken: boolean | undefined;
  const statements = statementsOf(tokens, script);
  for (const { keyword, head, body } of statements)
    if (/^(def|function|sub)$/.test(keyword)) define(head, body, script);

  for (const { keyword, head, body } of statements) {
    if (script.leaving) break;
    if (keyword === '') value = runSimple(head, script);
    else if (/^(if|unless|el(se|if|sif))$/.test(keyword)) {
      if (!keyword.startsWith('el')) isTaken = false;
      if (isTaken) continue;
      const test = keyword === 'else' || truthOf(evaluate(head, script));
      const truth = keyword === 'unless' ? opposite(test) : test;
      runIf(truth && isTaken === undefined ? undefined : truth, script, () =>
        runBlock(body, script),
      );
      if (truth !== false) isTaken = truth;
    } else if (/^for(each)?$/.test(keyword)) runLoop(head, script, () => runBlock(body, script));
    else if (keyword === 'with') {
      for (const part of splitAtCommas(head)) {
        const split = part.findIndex((token) => isName(token, 'as'));
        const opened = evaluate(split < 0 ? part : part.slice(0, split), script);
        if (split >= 0) bind(part.slice(split + 1), opened, script);
      }
      runBlock(body, script);
    } else if (!/^(def|function|sub)$/.test(keyword)) {
      evaluate(head, script);
      isTaken = undefined;
      runIf(undefined, script, () => runBlock(body, script));
    }
  }
  return value;
}

interface Statement {
  keyword: string;
  head: Token[];
  body: Token[];
}

function statementsOf(tokens: readonly Token[], { language, place }: Script): Statement[] {
  spend(place, tokens.length);
  const statements: Statement[] = [];
  const find = (from: number, test: (token?: Token) => boolean): number => {
    let at = from;
    while (at < tokens.length && !test(tokens[at])) at++;
    return at;
  };

  for (let at = 0; at < tokens.length;) {
    const first = tokens[at];
    if (
      isBreak(first) ||
      (isName(first) &&
        DECLARING.test(first?.text ?? '') &&
        isName(tokens[at + 1], 'def', 'function', 'for', 'with', 'async'))
    ) {
      at++;
      continue;
    }
    const isCompound =
      isName(first) && COMPOUND.test(first?.text ?? '') && !isSign(tokens[at + 1], '=', '.');
    if (!first || !isCompound) {
      const end = find(at, isBreak);
      statements.push({ keyword: '', head: tokens.slice(at, end), body: [] });
      at = end;
      continue;
    }

    const isPython = language === 'python';
    let start = find(
      at,
      (token) => isBreak(token) || (isPython ? isSign(token, ':') : isGroup(token, '{')),
    );
    // JavaScript's body needs no braces.
    if (language === 'javascript' && /^(if|for|while|else)$/.test(first.text))
      start =
        first.text === 'else'
          ? at + 1
          : Math.min(start, find(at, (token) => isGroup(token, '(') || isBreak(token)) + 1);
    const head = tokens.slice(at + 1, start);
    if (isPython || isSign(tokens[start], '\n')) start++;
    const block = isGroup(tokens[start], '{') ? tokens[start] : undefined;
    const isElseIf = !isPython && first.text === 'else' && isName(tokens[start], 'if');
    if (isElseIf) {
      at = start;
      continue;
    }
    at = block
      ? start + 1
      : find(start, (token) => (isPython ? isSign(token, '\n') : isBreak(token)));
    statements.push({ keyword: first.text, head, body: block?.inner ?? tokens.slice(start, at) });
  }
  return statements;
}

function define(head: readonly Token[], body: Token[], script: Script): void {
  const name = head.find((token) => isName(token) && token.text !== 'self');
  const list = head.find((token) => isGroup(token, '('))?.inner ?? [];
  const routine = {
    parameters: splitAtCommas(list).filter(([first]) => !isName(first, 'self')),
    body,
  };
  if (name) script.variables.set(name.text, { ...SOMETHING, routine });
}

/** After code that may or may not run, what it changed is unknown. */
export function runIf(truth: boolean | undefined, script: Script, run: () => unknown): void {
  if (truth) run();
  if (truth !== undefined) return;
  spend(script.place, script.variables.size >> 2);
  const before = new Map(script.variables);
  const { previous } = script.place;
  run();
  script.leaving = undefined;
  script.place.previous = previous;
  for (const [name, value] of before)
    if (script.variables.get(name)?.text !== value.text) script.variables.set(name, SOMETHING);
}

export function runLoop(header: readonly Token[], script: Script, round: () => unknown): void {
  const last = header.at(-1);
  const head = script.language === 'javascript' ? (last?.inner ?? []) : header;
  const isPerl = script.language === 'perl';
  const split = head.findIndex((token) => (isPerl ? token === last : isName(token, 'in', 'of')));
  const source = evaluate(head.slice(isPerl ? split : split + 1), script);
  const target = head.slice(0, Math.max(split, 0));
  for (const item of flattened([source.items ? source : SOMETHING])) {
    if (isPerl && target.length === 0) script.variables.set('$_', item);
    else bind(target, item, script);
    round();
    if (script.leaving?.keyword === 'return') return;
    script.leaving = undefined;
  }
}

function runSimple(tokens: readonly Token[], script: Script): Value {
  const { language } = script;
  const [first] = tokens;
  const hasModifiers = language === 'ruby' || language === 'perl';
  const split = hasModifiers
    ? tokens.findLastIndex((token) => isName(token, 'if', 'unless', 'for', 'foreach'))
    : -1;
  if (split > 0) {
    const [modifier, rest] = [tokens[split]?.text, tokens.slice(split + 1)];
    const run = (): Value => runSimple(tokens.slice(0, split), script);
    if (modifier === 'if') runIf(truthOf(evaluate(rest, script)), script, run);
    else if (modifier === 'unless') runIf(opposite(truthOf(evaluate(rest, script))), script, run);
    else if (first) runLoop([{ ...first, kind: 'group', text: '(', inner: rest }], script, run);
    return SOMETHING;
  }

  if (isName(first, 'import', 'from') && !isGroup(tokens[1], '(')) return runImport(tokens, script);
  if (
    first &&
    isName(first) &&
    LEAVING.test(first.text) &&
    !isGroup(tokens[1], first.text === 'next' ? '(' : '')
  ) {
    const value = evaluate(tokens.slice(1), script);
    script.leaving = { keyword: first.text, value };
    return value;
  }

  const sign = tokens.findIndex((token) => isSign(token, '=', '+=', '.='));
  if (sign < 0) return evaluate(tokens, script);
  // JavaScript declares several variables in one statement.
  const parts = language === 'javascript' ? splitAtCommas(tokens) : [];
  if (parts.length > 1) return parts.map((part) => runSimple(part, script)).at(-1) ?? SOMETHING;

  const target = tokens.slice(0, sign);
  const values = evaluateAll(tokens.slice(sign + 1), script);
  const value =
    values.length === 1 && !target.at(-1)?.text.startsWith('@')
      ? values[0]
      : listOf(flattened(values));
  bind(
    target,
    (isSign(tokens[sign], '=') &&
      (language === 'ruby' && values.length === 1 ? values[0] : value)) ||
      SOMETHING,
    script,
  );
  return SOMETHING;
}

/** Assigns to a name, or takes a value apart for several. */
export function bind(target: readonly Token[], value: Value, script: Script): void {
  const parts = splitAtCommas(
    target.filter((token) => !(isName(token) && DECLARING.test(token.text))),
  );
  if (parts.length > 1) {
    parts.forEach((part, index) => {
      bind(part, value.items?.[index] ?? SOMETHING, script);
    });
    return;
  }
  const [first, second] = parts[0] ?? [];
  if (!first || (second && !isSign(second, ':', '='))) return;
  if (isName(first)) script.variables.set(first.text, value);
  else if (isGroup(first, '{'))
    for (const [key, , alias] of splitAtCommas(first.inner))
      if (key) bind([alias ?? key], memberOf(value, key.text, script), script);
  if (isGroup(first, '(') || isGroup(first, '['))
    splitAtCommas(first.inner).forEach((part, index) => {
      bind(part, value.items?.[index] ?? SOMETHING, script);
    });
}

function runImport(tokens: readonly Token[], script: Script): Value {
  const from = tokens.findIndex((token) => isName(token, 'from'));
  const start = tokens.findIndex((token) => isName(token, 'import'));
  const textOf = (some: readonly Token[]): string => some.map(({ text }) => text).join('');
  const source =
    from < 0 ? '' : moduleName(textOf(tokens.slice(from + 1, from < start ? start : from + 2)));

  const add = (list: readonly Token[], areMembers: boolean): void => {
    for (const part of splitAtCommas(list)) {
      const alias = part.at(-1);
      const split = part.findIndex((token) => isName(token, 'as'));
      const name = textOf(split < 0 ? part : part.slice(0, split));
      if (alias?.kind === 'group') add(alias.inner, true);
      else if (!alias || (source === '' && split < 0)) continue;
      else if (source === '') script.variables.set(alias.text, named(name));
      else
        script.variables.set(
          alias.text,
          areMembers ? memberOf(named(source), name, script) : named(source),
        );
    }
  };
  add(tokens.slice(start + 1, from > start ? from : undefined), from < start);
  return SOMETHING;
}

export function callRoutine(
  routine: Routine,
  args: readonly Value[],
  script: Script,
  options?: ReadonlyMap<string, Value>,
): Value {
  if (script.calls.includes(routine)) return SOMETHING;
  const outer = script.variables;
  spend(script.place, outer.size >> 2);
  script.variables = new Map(outer).set('@_', listOf([...args])).set('$_', args[0] ?? SOMETHING);
  routine.parameters.forEach((parameter, index) => {
    const sign = parameter.findIndex((token) => isSign(token, '='));
    const given = args[index] ?? options?.get(parameter[0]?.text ?? '');
    bind(
      parameter.slice(0, 1),
      given ?? (sign < 0 ? SOMETHING : evaluate(parameter.slice(sign + 1), script)),
      script,
    );
  });
  script.calls.push(routine);
  const last = runBlock(routine.body, script);
  script.calls.pop();
  const result = script.leaving?.value ?? last;
  Object.assign(script, { variables: outer, leaving: undefined });
  return result;
}
