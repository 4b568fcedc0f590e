import { printable } from '@hookbelt/core';

/** HTML that is safe to put in a page. */
export interface Markup {
  html: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** A template in which every value is escaped, unless it is markup itself. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return {
    html: strings.map((text, at) => text.replace(/\n */g, '\n') + render(parts[at])).join(''),
  };
}

function render(part: Part): string {
  if (part === undefined || part === false) return '';
  if (typeof part === 'object') return 'html' in part ? part.html : part.map(render).join('');
  return printable(String(part)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
