/// <reference lib="es2024.string" />
import { isRecord } from '@hookbelt/core';

/** A whole value may take this many times what one field may. */
const FIELDS_PER_VALUE = 4;
/** Short fields are kept past the budget, so that long ones cannot crowd out a path or a command. */
const ALWAYS_KEPT = 200;
const MAX_ENTRIES = 500;

export function cutText(text: string, limit: number): string {
  if (text.length <= limit) return text.toWellFormed();
  const kept = text.slice(0, limit).replace(/[\ud800-\udbff]$/, '');
  return `${kept.toWellFormed()}[TRUNCATED: ${text.length - kept.length} more characters]`;
}

/** A JSON value of bounded size, with a mark wherever something was cut. */
export function cutJson(value: unknown, fieldLimit: number): unknown {
  let characters = fieldLimit * FIELDS_PER_VALUE;
  let entries = MAX_ENTRIES;

  function visit(item: unknown): unknown {
    if (typeof item === 'string') {
      const text = cutText(item, Math.max(ALWAYS_KEPT, Math.min(fieldLimit, characters)));
      characters -= text.length;
      return text;
    }
    if (Array.isArray(item)) {
      const { kept, mark } = take(item as unknown[]);
      return [...kept.map(visit), ...mark];
    }
    if (!isRecord(item)) return item;
    const { kept, mark } = take(Object.entries(item));
    return Object.fromEntries([
      ...kept.map(([key, child]): [string, unknown] => [cutText(key, ALWAYS_KEPT), visit(child)]),
      ...mark.map((text): [string, unknown] => [text, null]),
    ]);
  }

  // Siblings are counted before their children, so a long list cannot push out the field after it.
  function take<Item>(items: Item[]): { kept: Item[]; mark: string[] } {
    const kept = items.slice(0, entries);
    entries -= kept.length;
    const left = items.length - kept.length;
    return { kept, mark: left > 0 ? [`[TRUNCATED: ${left} more items]`] : [] };
  }

  return visit(value);
}
