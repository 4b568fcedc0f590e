// Works out expressions. What is not understood is unknown, and the calls inside it still count.
import { isKnown } from '@hookbelt/shell';
import { matchesOf, matchesPlainly } from '../files';
import { spend } from '../reading';
import { isGroup, isName, isSign, splitAtCommas, type Token } from './language';
import { shellOut } from './effects';
import { callValue, memberOf } from './members';
import { runBlock, runIf, runLoop } from './statements';
import {
  flattened,
  joined,
  joinedPath,
  listOf,
  named,
  opposite,
  SOMETHING,
  truthOf,
  truthValue,
  type Call,
  type Script,
  type Value,
} from './values';

/** Binary operators, the loosest first. */
const LEVELS = ['or || ??', 'and &&', '== === != !== in =~ !~ eq ne', '+ .', '/ %'];
const CONSTANTS = /^(true|True|false|False|None|null|nil|undefined)$/;

export function evaluateAll(tokens: readonly Token[], script: Script): Value[] {
  // A call without brackets takes the commas as its own.
  const isOneCall =
    takesBareArguments(script) && tokens.some((_, at) => startsBareArguments(tokens, at, script));
  return (isOneCall ? [tokens] : splitAtCommas(tokens)).map((part) => evaluate(part, script));
}

export function evaluate(tokens: readonly Token[], script: Script, level = 0): Value {
  spend(script.place, 1 + (tokens.length >> 2));
  const special = level === 0 ? evaluateSpecial(tokens, script) : undefined;
  if (special) return special;

  const operators = LEVELS[level]?.split(' ');
  if (!operators) return evaluateChain(tokens, script);
  if (level === 2 && (isName(tokens[0], 'not') || isSign(tokens[0], '!')))
    return truthValue(opposite(truthOf(evaluate(tokens.slice(1), script, level))));

  let left: Value | undefined;
  let operator = '';
  let start = 0;
  const close = (end: number): Value => {
    const isNegated =
      operator !== '' || !isName(tokens[end], 'in') ? false : isName(tokens[end - 1], 'not');
    const operand = tokens.slice(start, isNegated ? end - 1 : end);
    const decided = left && level < 2 && truthOf(left) === (level === 0) ? left : undefined;
    if (decided) return decided;
    const right = evaluate(operand, script, level + 1);
    return left ? operate(operator, left, right) : right;
  };
  for (const [at, token] of tokens.entries()) {
    if (level > 0 && startsBareArguments(tokens, at, script)) break;
    const isOperator =
      (token.kind === 'sign' || token.kind === 'name') && operators.includes(token.text);
    if (!isOperator || at === start || (token.text === '.' && script.language !== 'perl')) continue;
    left = close(at);
    operator = token.text === 'in' && isName(tokens[at - 1], 'not') ? 'not in' : token.text;
    start = at + 1;
  }
  return close(tokens.length);
}

/** Functions, comprehensions and choices, which do not run their parts in order. */
function evaluateSpecial(tokens: readonly Token[], script: Script): Value | undefined {
  const { language } = script;
  const find = (test: (token: Token) => boolean): number => tokens.findIndex(test);
  const routine = (parameters: readonly Token[], body: readonly Token[]): Value => ({
    ...SOMETHING,
    routine: {
      parameters: splitAtCommas(parameters),
      body: isGroup(body[0], '{') ? (body[0]?.inner ?? []) : [...body],
    },
  });

  if (language === 'javascript') {
    const rest = isName(tokens[0], 'async') ? tokens.slice(1) : tokens;
    const [first] = rest;
    if (first && isSign(rest[1], '=>'))
      return routine(isName(first) ? [first] : first.inner, rest.slice(2));
    if (isName(first, 'function')) return routine(rest.at(-2)?.inner ?? [], rest.slice(-1));
  }
  if (language === 'python') {
    const colon = isName(tokens[0], 'lambda') ? find((token) => isSign(token, ':')) : -1;
    if (colon > 0) return routine(tokens.slice(1, colon), tokens.slice(colon + 1));
    const loop = find((token) => isName(token, 'for'));
    if (loop > 0) return listOf(comprehend(tokens.slice(0, loop), tokens.slice(loop), script));
  }

  const isPython = language === 'python';
  const mark = find((token) => (isPython ? isName(token, 'if') : isSign(token, '?')));
  const other = tokens.findIndex(
    (token, at) => at > mark && (isPython ? isName(token, 'else') : isSign(token, ':')),
  );
  if (mark <= 0 || other < 0) return undefined;
  const [before, between] = [tokens.slice(0, mark), tokens.slice(mark + 1, other)];
  const truth = truthOf(evaluate(isPython ? between : before, script));
  const yes = truth === false ? SOMETHING : evaluate(isPython ? before : between, script);
  const no = truth ? SOMETHING : evaluate(tokens.slice(other + 1), script);
  return truth ? yes : truth === false ? no : SOMETHING;
}

function comprehend(element: readonly Token[], clauses: readonly Token[], script: Script): Value[] {
  if (clauses.length === 0) return [evaluate(element, script)];
  const next = clauses.findIndex((token, at) => at > 0 && isName(token, 'for', 'if'));
  const clause = clauses.slice(1, next < 0 ? undefined : next);
  const rounds: Value[][] = [];
  const round = (): number =>
    rounds.push(comprehend(element, next < 0 ? [] : clauses.slice(next), script));
  if (isName(clauses[0], 'for')) runLoop(clause, script, round);
  else runIf(truthOf(evaluate(clause, script)), script, round);
  return rounds.flat();
}

function operate(operator: string, left: Value, right: Value): Value {
  const areKnown = isKnown(left.text + right.text);
  const test = (truth: boolean | undefined): Value =>
    truthValue(/^(!|n)/.test(operator) ? opposite(truth) : truth);
  switch (operator) {
    case 'or':
    case '||':
    case '??':
      return truthOf(left) === false || right.truth ? right : SOMETHING;
    case 'and':
    case '&&':
      return truthOf(left) || right.truth === false ? right : SOMETHING;
    case '+':
    case '.':
      return left.items ? listOf(flattened([left, right])) : joined([left, right]);
    case '/':
      return left.isPath ? joinedPath([left, right]) : SOMETHING;
    case '%':
      return filled(left, /%[sd]/g, flattened([right]));
    case 'in':
    case 'not in':
      return test(holds(right, left));
    case '=~':
    case '!~':
      return test(matches(right, left));
    default:
      return test(areKnown ? left.text === right.text : undefined);
  }
}

export function filled(template: Value, slot: RegExp, values: readonly Value[]): Value {
  const parts = template.text.split(slot);
  return joined(
    parts.flatMap((text, at) => (at === 0 ? [{ text }] : [values[at - 1] ?? SOMETHING, { text }])),
  );
}

export function holds({ items, text }: Value, part: Value): boolean | undefined {
  const texts = items?.map((item) => item.text);
  return [...(texts ?? [text]), part.text].every(isKnown)
    ? (texts ?? text).includes(part.text)
    : undefined;
}

export function matches({ pattern }: Value, { text }: Value): boolean | undefined {
  const [, source, flags] = /^\/(.*)\/(i?)$/.exec(pattern ?? '') ?? [];
  return source && isKnown(text) ? matchesPlainly(source, text, flags) : undefined;
}

const takesBareArguments = ({ language }: Script): boolean =>
  language === 'ruby' || language === 'perl';

/** Whether a name is a call whose arguments follow without brackets, as in `unlink "a", "b"`. */
function startsBareArguments(tokens: readonly Token[], at: number, script: Script): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (
    !takesBareArguments(script) ||
    !token ||
    !next ||
    token.kind !== 'name' ||
    next.kind === 'sign'
  )
    return false;
  const isWord = ({ kind, text }: Token): boolean =>
    kind === 'name' && /^(and|or|not|in|eq|ne)$/.test(text);
  if (!/^[a-z]|::/.test(token.text) || isWord(token) || isWord(next)) return false;
  return next.kind !== 'group' || (next.text === '[' && next.start > token.end);
}

/** A value with the members, indexes and calls that follow it. */
function evaluateChain(tokens: readonly Token[], script: Script): Value {
  const { language, code } = script;
  let value: Value | undefined;
  let isUnderstood = true;
  let start = 0;

  for (let at = 0; at < tokens.length; at++) {
    let token = tokens[at];
    if (!token) break;
    if (!value) start = token.start;
    const written = (end: number): string => code.slice(start, end);
    const next = tokens[at + 1];

    if (isName(token, 'await', 'new') || (!value && isSign(token, '...', '*', ':'))) continue;
    if (value && next && isName(next) && isSign(token, '.', '?.', '::', '->')) {
      value = memberOf(value, next.text, script);
      token = next;
      at++;
    } else if (value && isGroup(token, '(')) {
      const block = language === 'ruby' && isGroup(next, '{') ? tokens[++at] : undefined;
      value = callValue(value, callOf(token.inner, block, written(token.end), script));
      continue;
    } else if (
      value &&
      (isGroup(token, '[') || (language === 'perl' && isGroup(token, '{') && value.name === '$ENV'))
    ) {
      const key =
        language === 'perl' && isName(token.inner[0]) && token.text === '{'
          ? token.inner[0]
          : undefined;
      value = indexed(value, key ? { text: key.text } : evaluate(token.inner, script), script);
      continue;
    } else if (value && isGroup(token, '{') && language !== 'ruby') {
      runIf(undefined, script, () => runBlock(tokens[at]?.inner ?? [], script));
      continue;
    } else if (value?.name && token.kind === 'string' && language === 'javascript') {
      value = callValue(value, {
        args: [primary(token, script)],
        options: new Map(),
        written: written(token.end),
        script,
      });
      continue;
    } else {
      isUnderstood &&= !value && token.kind !== 'sign';
      value = token.kind === 'sign' ? undefined : primary(token, script);
    }

    // In Ruby and Perl, to name a function is to call it.
    const following = tokens[at + 1];
    const isCallee =
      token.kind === 'name' && /^[a-z]|::/.test(token.text) && (value?.name ?? value?.routine);
    if (!value || !isCallee || !takesBareArguments(script) || isGroup(following, '(')) continue;
    const rest = startsBareArguments(tokens, at, script) ? tokens.slice(at + 1) : [];
    const block =
      rest.length === 0 && isGroup(following, '{')
        ? following
        : isGroup(rest.at(-1), '{') && language === 'ruby'
          ? rest.pop()
          : undefined;
    at += rest.length + (block ? 1 : 0);
    value = callValue(value, callOf(rest, block, written((rest.at(-1) ?? token).end), script));
  }
  return (isUnderstood ? value : undefined) ?? SOMETHING;
}

function indexed(value: Value, key: Value, script: Script): Value {
  if (value.name === 'Dir') return listOf(matchesOf(key, script.place));
  if (value.items)
    return (/^\d+$/.test(key.text) ? value.items[Number(key.text)] : undefined) ?? SOMETHING;
  return isKnown(key.text) && (value.name ?? value.fields)
    ? memberOf(value, key.text, script)
    : SOMETHING;
}

function primary(token: Token, script: Script): Value {
  const { kind, text, inner } = token;
  const quoted = (): Value => {
    const value = joined(
      inner.map((piece) =>
        piece.kind === 'group' ? evaluate(piece.inner, script) : { text: piece.text },
      ),
    );
    spend(script.place, value.text.length >> 5);
    return value;
  };
  switch (kind) {
    case 'name': {
      if (CONSTANTS.test(text)) return truthValue(/^t/i.test(text));
      const known = script.variables.get(text) ?? script.variables.get(text.replace(/^\$/, '@'));
      return known ?? (/^\d+$/.test(text) ? { text } : named(text));
    }
    case 'string':
      return quoted();
    case 'words':
      return listOf((quoted().text.match(/\S+/g) ?? []).map((word) => ({ text: word })));
    case 'glob':
      return listOf(matchesOf(quoted(), script.place));
    case 'command':
      return shellOut({ args: [quoted()], options: new Map(), written: '', script });
    case 'pattern': {
      const pattern = { ...SOMETHING, pattern: text };
      const subject = script.language === 'perl' ? script.variables.get('$_') : undefined;
      return { ...pattern, truth: subject && matches(pattern, subject) };
    }
    default: {
      if (text === '{' && inner.some((one) => isSign(one, ';'))) return runBlock(inner, script);
      const { args, options } = callOf(inner, undefined, '', script);
      if (text === '{') return { ...SOMETHING, fields: options };
      const isList = text === '[' || inner.some((one) => isSign(one, ','));
      const isComprehension = inner.some((one) => isName(one, 'for'));
      if (!isList || isComprehension) return args[0] ?? SOMETHING;
      return listOf(script.language === 'perl' ? flattened(args) : args);
    }
  }
}

function callOf(
  tokens: readonly Token[],
  block: Token | undefined,
  written: string,
  script: Script,
): Call {
  const call: Call = { args: [], options: new Map(), written, script };
  const isWhole =
    script.language === 'python'
      ? tokens.some((token) => isName(token, 'for'))
      : startsBareArguments(tokens, 0, script);
  for (const part of isWhole ? [tokens] : splitAtCommas(tokens)) {
    const [key, sign] = part;
    const isKeyed = isSign(sign, '=', ':') || (isSign(sign, '=>') && takesBareArguments(script));
    const value = evaluate(isKeyed ? part.slice(2) : part, script);
    if (key && isKeyed) call.options.set(key.text, value);
    else if (isSign(key, '...', '*')) call.args = [...call.args, ...flattened([value])];
    else call.args.push(value);
    for (const [name, field] of isKeyed ? [] : (value.fields ?? [])) call.options.set(name, field);
  }
  if (block) {
    const end = isSign(block.inner[0], '|')
      ? block.inner.findIndex((token, at) => at > 0 && isSign(token, '|'))
      : -1;
    const parameters = splitAtCommas(block.inner.slice(1, Math.max(end, 0)));
    call.args.push({ ...SOMETHING, routine: { parameters, body: block.inner.slice(end + 1) } });
  }
  return call;
}
