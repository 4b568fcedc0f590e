import { readdirSync, readFileSync } from 'node:fs';

export interface Case {
  command: string;
  expect: 'stop' | 'pass';
}

/** The model-labelled commands in `cases/`. They are only ever read, never run. */
export function readCases(): Case[] {
  const folder = new URL('../../cases/', import.meta.url);
  return readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .flatMap((name) => readFileSync(new URL(name, folder), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line) as Case);
}
