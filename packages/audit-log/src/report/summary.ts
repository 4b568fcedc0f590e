import { fileOf, type Call } from '../read/call';
import { keepLatest } from '../read/latest';
import { cutTexts } from '../write/cut';
import { addActivity, emptyActivity, emptyTally, type Activity, type Tally } from './activity';
import { trackProblems, type Problem } from './problems';

// These keep memory and the page bounded, however long the log is.
const LISTED_CALLS = 3000;
const FIELD_LIMIT = 1000;
const SLOWEST = 8;
const MAX_GROUPS = 5000;

const CHANGING_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];

export interface Conversation {
  project: string;
  first: number;
  last: number;
  tally: Tally;
}

export interface TouchedFile {
  project: string;
  changes: number;
  reads: number;
}

export interface Summary {
  tally: Tally;
  activity: Activity;
  conversations: Map<string, Conversation>;
  tools: Map<string, { tally: Tally; ms: number }>;
  files: Map<string, TouchedFile>;
  /** True when there were too many conversations, tools or files to count them all. */
  isPartial: boolean;
  problems: Problem[];
  slowest: Call[];
  /** The latest calls, and earlier ones that did not succeed or were slow. */
  listed: Call[];
}

export function summarize(calls: Iterable<Call>): Summary {
  const summary: Summary = {
    tally: emptyTally(),
    activity: emptyActivity(),
    conversations: new Map(),
    tools: new Map(),
    files: new Map(),
    isPartial: false,
    problems: [],
    slowest: [],
    listed: [],
  };
  const latest = keepLatest<Call>(LISTED_CALLS);
  const problems = trackProblems();

  for (const call of calls) {
    shrink(call);
    count(summary, call);
    rankBySlowness(summary.slowest, call);
    latest.add(call);
    problems.add(call);
  }

  const listed = new Set([...summary.slowest, ...problems.calls(), ...latest.items()]);
  return {
    ...summary,
    problems: problems.groups(),
    listed: [...listed].sort((a, b) => Date.parse(a.time) - Date.parse(b.time)),
  };
}

function shrink(call: Call): void {
  for (const field of ['input', 'output'] as const) {
    if (call[field] === undefined || JSON.stringify(call[field]).length <= FIELD_LIMIT) continue;
    // Copied, since a slice of a string keeps all of it in memory.
    call[field] = structuredClone(cutTexts(call[field], FIELD_LIMIT));
  }
}

function count(summary: Summary, call: Call): void {
  function groupOf<Group>(groups: Map<string, Group>, key: string, empty: Group): Group {
    const known = groups.get(key);
    if (known) return known;
    if (groups.size < MAX_GROUPS) groups.set(key, empty);
    else summary.isPartial = true;
    return empty;
  }
  const { outcome, project, duration_ms = 0 } = call;
  const time = Date.parse(call.time);
  summary.tally[outcome]++;
  addActivity(summary.activity, time, outcome);

  const started = { project, first: time, last: time, tally: emptyTally() };
  const conversation = groupOf(summary.conversations, call.session_id, started);
  conversation.tally[outcome]++;
  conversation.last = Math.max(conversation.last, time + duration_ms);

  const tool = groupOf(summary.tools, call.tool, { tally: emptyTally(), ms: 0 });
  tool.tally[outcome]++;
  tool.ms += duration_ms;

  const use = CHANGING_TOOLS.includes(call.tool) ? 'changes' : call.tool === 'Read' && 'reads';
  const path = outcome === 'succeeded' ? fileOf(call) : undefined;
  if (use && path) groupOf(summary.files, path, { project, changes: 0, reads: 0 })[use]++;
}

function rankBySlowness(slowest: Call[], call: Call): void {
  if ((call.duration_ms ?? 0) <= (slowest[SLOWEST - 1]?.duration_ms ?? 0)) return;
  slowest.push(call);
  slowest.sort((a, b) => (b.duration_ms ?? 0) - (a.duration_ms ?? 0)).splice(SLOWEST);
}
