import { readFileSync } from 'node:fs';

/** Games saved in format 1. Their files are never rewritten: every release must open them as they are. */
export const FIXTURES = [
  'base',
  'base-position',
  'hot-zone-north-america',
  'hot-zone-north-america-position',
];

/** A game's whole `record`, its `state` just before the first Intensify, or its `end`. */
export function fixture(name: string, kind: 'record' | 'state' | 'end'): string {
  return readFileSync(new URL(`../fixtures/format-1/${name}.${kind}.json`, import.meta.url), 'utf8');
}
