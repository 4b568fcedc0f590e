export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --line: #e1e4e9; --hover: #f0f2f5; --text: #1b2029; --quiet: #626b7a;
  --succeeded: #2b7f8e; --failed: #cf3340; --refused: #e09a12; --unknown: #7b8494;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1217; --card: #171b22; --line: #2a303b; --hover: #1f242d; --text: #e4e8ee; --quiet: #949eae;
    --succeeded: #4aa8b8; --failed: #f56b75; --refused: #e9ad42; --unknown: #8892a3;
  }
}
.succeeded { --tone: var(--succeeded) }
.failed { --tone: var(--failed) }
.refused { --tone: var(--refused) }
.unknown { --tone: var(--unknown) }

* { box-sizing: border-box }
[hidden] { display: none !important }
body { max-width: 1200px; margin: 0 auto; padding: 28px 24px; background: var(--page); color: var(--text);
  font: 14px/1.45 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums }
h1, h2, p { margin: 0 }
h1 { font-size: 24px; letter-spacing: -.02em; overflow-wrap: anywhere }
h2 { font-size: 14px; white-space: nowrap }
header p, small, time, footer, dt, .quiet, .empty { color: var(--quiet) }
code, dd { font: 12.5px/1.6 var(--mono) }
code b { color: var(--quiet); font-weight: 400 }
button, input, select { font: inherit; color: inherit }
button { padding: 0; border: 0; background: none; text-align: left; cursor: pointer }
footer { margin-top: 16px; font-size: 12px }

main { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px; margin-top: 18px }
.totals, #activity, #calls, main > .notice { grid-column: 1 / -1 }
section, .totals button { border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
section { overflow: hidden }
section > header { display: flex; justify-content: space-between; align-items: baseline; gap: 16px; padding: 12px 16px 8px }
section > header p { font-size: 12px; text-align: right }
.notice { padding: 8px 16px; font-size: 13px; background: color-mix(in srgb, var(--refused) 12%, transparent) }

.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px }
.totals button { padding: 12px 16px; color: var(--quiet) }
.totals strong { display: block; font-size: 26px; line-height: 1.2; letter-spacing: -.02em; color: var(--text) }
.dot { display: inline-block; flex: none; width: 8px; height: 8px; border-radius: 50%; background: var(--tone) }

.chart { display: flex; gap: 2px; height: 124px; margin: 4px 16px 32px; border-bottom: 1px solid var(--line) }
.chart button { position: relative; display: flex; flex: 1; flex-direction: column-reverse; max-width: 160px; min-width: 0 }
.chart button:disabled { cursor: default }
.chart i { width: 100%; min-height: 3px; background: var(--tone) }
.chart i:last-of-type { border-radius: 2px 2px 0 0 }
.chart span { position: absolute; top: 100%; left: 0; padding: 5px 0 0 4px; border-left: 1px solid var(--line);
  font-size: 11px; color: var(--quiet); white-space: nowrap }

.rows { max-height: 262px; overflow-y: auto; scrollbar-width: thin }
.row, summary { display: flex; align-items: baseline; gap: 10px; width: 100%; padding: 5px 16px; border-top: 1px solid var(--line); cursor: pointer }
.row:hover, summary:hover, .totals button:hover, .chart button:enabled:hover, #more:hover { background: var(--hover) }
.main { flex: 1; min-width: 0 }
.main > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.main small { font-size: 12px; white-space: normal; overflow-wrap: anywhere }
.figure { flex: none; min-width: 56px; font-size: 12.5px; text-align: right; white-space: nowrap }
.meter { display: flex; flex: none; width: 28%; height: 8px }
.meter i { min-width: 2px; background: var(--tone) }
.empty { padding: 4px 16px 16px }

#calls { min-height: 90vh; scroll-margin-top: 12px }
.controls { display: flex; gap: 8px; padding: 6px 16px 12px }
.controls > * { padding: 6px 10px; border: 1px solid var(--line); border-radius: 7px; background: var(--page) }
#search { flex: 1; min-width: 0 }
#more { width: 100%; padding: 10px; border-top: 1px solid var(--line); text-align: center }
summary::-webkit-details-marker { display: none }
time { flex: none; font-size: 12.5px }
.badge, .tag { flex: none; padding: 1px 8px; border-radius: 9px; font-size: 11.5px; white-space: nowrap }
.badge { min-width: 78px; color: color-mix(in srgb, var(--tone) 70%, var(--text)); text-align: center; background: color-mix(in srgb, var(--tone) 12%, transparent) }
.tag { max-width: 25%; overflow: hidden; text-overflow: ellipsis; color: var(--quiet); background: var(--hover) }
dl { display: grid; grid-template-columns: 130px minmax(0, 1fr); gap: 2px 12px; margin: 0; padding: 10px 16px; background: var(--hover) }
dt { font-size: 12.5px; overflow-wrap: anywhere }
dd { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }

@media (max-width: 760px) {
  body { padding: 16px 10px }
  main { grid-template-columns: minmax(0, 1fr) }
  .chart { gap: 0 }
  .chart span { overflow: hidden; max-width: 38px }
  summary .tag, summary .figure { display: none }
}
`;
