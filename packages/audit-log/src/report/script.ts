/** The page's one script. It only hides and shows rows, so logged text never becomes markup here. */
export const SCRIPT = `
const PAGE = 100;
const [search, outcome, clear, more, count, calls] =
  ['search', 'outcome', 'clear', 'more', 'count', 'calls'].map((id) => document.getElementById(id));
const rows = [...calls.querySelectorAll('details')].map((row) => ({
  row,
  time: Number(row.dataset.time),
  text: [...row.querySelectorAll('code, .tag, dd')].map((part) => part.textContent).join('\\n').toLowerCase(),
}));
let bar;
let shown = PAGE;

function update(limit = PAGE) {
  const text = search.value.trim().toLowerCase();
  let found = 0;
  for (const call of rows) {
    const matches =
      call.text.includes(text) &&
      (!outcome.value || call.row.dataset.outcome === outcome.value) &&
      (!bar || (call.time >= Number(bar.from) && call.time < Number(bar.to)));
    call.row.hidden = !matches || ++found > limit;
  }
  shown = limit;
  more.hidden = found <= limit;
  clear.hidden = !text && !outcome.value && !bar;
  count.textContent =
    found.toLocaleString('en-US') + ' of ' + rows.length.toLocaleString('en-US') +
    (bar ? ', in the bar at ' + bar.label : '');
}

function select(choice) {
  search.value = choice.search ?? '';
  outcome.value = choice.outcome ?? '';
  bar = choice.from ? choice : undefined;
  update();
  calls.scrollIntoView();
}

search.addEventListener('input', () => update());
outcome.addEventListener('change', () => update());
more.addEventListener('click', () => update(shown + 5 * PAGE));
clear.addEventListener('click', () => select({}));
for (const button of document.querySelectorAll('button[data-outcome], button[data-from]')) {
  button.addEventListener('click', () => select(button.dataset));
}
update();
`;
