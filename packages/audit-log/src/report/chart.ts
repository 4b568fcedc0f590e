import { DAY_MS } from '../days';
import { OUTCOME_LABELS } from '../read/call';
import { formatDuration, localClock, localDate } from '../read/times';
import { listBars, totalOf, type Activity } from './activity';
import { markup, type Markup } from './markup';
import { ALL_OUTCOMES, number } from './parts';

const LABELS = 8;
/** How many bars apart labels may be: these fall on round times. */
const SPACINGS = [1, 2, 3, 6, 15];

export function activityChart(activity: Activity): Markup {
  const { step, zone } = activity;
  const bars = listBars(activity);
  const peak = Math.max(...bars.map(([, tally]) => totalOf(tally)));
  const every = SPACINGS.find((spacing) => bars.length / spacing <= LABELS) ?? LABELS;

  const columns = bars.map(([start, tally], index) => {
    const outcomes = ALL_OUTCOMES.filter((outcome) => tally[outcome] > 0);
    const counts = outcomes.map(
      (outcome) => `${number(tally[outcome])} ${OUTCOME_LABELS[outcome]}`,
    );
    const label = labelOf(activity, start);
    const title = `${label}: ${counts.join(', ') || 'no calls'}`;
    const hasLabel = ((start + zone) / step) % every === 0 && bars.length - index > every / 3;
    return markup`<button data-from="${start}" data-to="${start + step}" data-label="${label}" title="${title}" aria-label="${title}" ${outcomes.length === 0 && 'disabled'}>
      ${outcomes.map((outcome) => markup`<i class="${outcome}" style="height:${((tally[outcome] / peak) * 100).toFixed(1)}%"></i>`)}
      ${hasLabel && markup`<span>${label}</span>`}
    </button>`;
  });

  const width = formatDuration(step).replace(/ 0+\w$|\.0/, '');
  return markup`<section id="activity">
    <header><h2>Activity</h2><p>Calls per ${width}, ${number(peak)} at most. Press a bar to list its calls.</p></header>
    <div class="chart">${columns}</div>
  </section>`;
}

function labelOf({ step, zone, first, last }: Activity, start: number): string {
  if (step >= DAY_MS) return new Date(start + zone).toISOString().slice(0, 10);
  const time = new Date(start);
  const clock = localClock(time).slice(0, step < 60_000 ? 8 : 5);
  return last - first > DAY_MS / 2 ? `${localDate(time).slice(5)} ${clock}` : clock;
}
