// Opens a file of any kind that the library can read. Its keys tell which parser is meant.
import {
  createPosition,
  parseOptions,
  parseState,
  parseTable,
  parseVariant,
  type GameId,
  type GameOptions,
  type Position,
  type Table,
  type Variant,
} from 'pandemic-rules';
import { parseTimeline, type AnyTimeline } from 'pandemic-rules/tabletop';
import { isRecord } from '../../model/guards.js';
import { readHandWritten, readUntrusted } from '../../parsers/untrusted.js';
import { MOST_JOURNAL_VALUES } from '../../schema/limits.js';
import { attempt, readFile } from './files.js';
import { UsageError } from './mistakes.js';

export type Opened =
  | { readonly kind: 'state' | 'table' | 'position'; readonly table: Table<GameId> }
  | { readonly kind: 'record' | 'journal' | 'tracker'; readonly timeline: AnyTimeline }
  | { readonly kind: 'options'; readonly options: GameOptions<GameId> }
  | { readonly kind: 'variant'; readonly variant: Variant };

/** `seed` is for a position or options that have none. */
export function openFile(path: string, seed?: string): Opened {
  return readFile(path, (bytes) => openBytes(bytes, seed));
}

export function openBytes(bytes: Uint8Array, seed = '1'): Opened {
  const json = readUntrusted(bytes, 'invalid-argument', MOST_JOURNAL_VALUES);
  if (!isRecord(json))
    throw new UsageError('it is no state, table, record, journal, tracker, position or variant');
  const kind = kindOf(json);
  return attempt(`read as ${withArticle(kind)}`, () => open(kind, bytes, seed));
}

export function withArticle(kind: Opened['kind']): string {
  return kind === 'options' ? kind : `a ${kind}`;
}

function kindOf(json: Record<string, unknown>): Opened['kind'] {
  if (json.kind === 'tracker') return 'tracker';
  if ('entries' in json) return 'journal';
  if ('actions' in json || 'options' in json || 'position' in json) return 'record';
  if ('secret' in json) return 'state';
  if ('supply' in json || 'settings' in json) return 'table';
  if (Array.isArray(json.players) && json.players.some((player) => typeof player === 'object'))
    return 'position';
  return 'players' in json || 'seed' in json || 'ruleset' in json ? 'options' : 'variant';
}

function open(kind: Opened['kind'], bytes: Uint8Array, seed: string): Opened {
  const seeded = (): unknown => ({ seed, ...Object(readHandWritten(bytes, 'invalid-argument')) });
  switch (kind) {
    case 'state':
      return { kind, table: parseState(bytes) };
    case 'table':
      return { kind, table: parseTable(bytes) };
    case 'position':
      return { kind, table: createPosition(seeded() as Position<GameId>) };
    case 'options':
      return { kind, options: parseOptions(seeded()) };
    case 'variant':
      return { kind, variant: parseVariant(bytes) };
    default:
      return { kind, timeline: parseTimeline(bytes) };
  }
}
