import { OUTCOME_LABELS, type Outcome } from '../read/call';
import { localClock, localDate } from '../read/times';
import { markup, type Markup } from './markup';

export const ALL_OUTCOMES = Object.keys(OUTCOME_LABELS) as Outcome[];

export const number = (value: number): string => value.toLocaleString('en-US');

export const amount = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

/** A date and a time to the minute. */
export function moment(time: number): string {
  return `${localDate(new Date(time))} ${localClock(new Date(time)).slice(0, 5)}`;
}

export function badge(outcome: Outcome): Markup {
  return markup`<span class="badge ${outcome}">${OUTCOME_LABELS[outcome]}</span>`;
}

/** A row that searches the list of calls when it is pressed. */
export function searchRow(search: string, cells: Markup, outcome = ''): Markup {
  return markup`<button class="row" data-search="${search}" data-outcome="${outcome}">${cells}</button>`;
}

export function panel(id: string, title: string, note: string, rows: Markup[], empty = ''): Markup {
  return markup`<section id="${id}">
    <header><h2>${title}</h2><p>${note}</p></header>
    <div class="rows">${rows.length > 0 ? rows : markup`<p class="empty">${empty}</p>`}</div>
  </section>`;
}
