// Tells any part of a table, a position or a game's options as labels and values, so that it needs no grammar and
// knows no card. Everything here gives Markdown.
import { RulesError, type RulesetId, type Table } from 'pandemic-rules';
import type { Nameable } from 'pandemic-rules/text';
import { isRecord } from '../../../model/guards.js';
import { PHRASES, type PhraseKey } from '../../../rulebook/languages/en/phrases.js';
import type { Book } from '../book.js';
import { code, text } from '../markdown.js';

type AnyTable = Table<RulesetId>;

/** A longer list of cards is told by its length. */
const LONGEST_LIST = 10;

/** The keys whose value is a seat. */
const SEATS = ['player', 'firstPlayer', 'pawn'];

/** What `tell` gives, or nothing if the library refuses to put that into words. */
export function ifTold(tell: () => string): string | undefined {
  try {
    return tell();
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
  }
}

function nameOrCode(book: Book, id: string, written = id): string {
  return ifTold(() => text(book.text.name(id as Nameable))) ?? code(written);
}

export function labelOf(book: Book, key: string): string {
  if (`fact.${key}` in PHRASES) return text(book.say(`fact.${key}` as PhraseKey));
  return nameOrCode(
    book,
    key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    key,
  );
}

export function seatName(book: Book, table: AnyTable, seat: number): string {
  return nameOrCode(book, table.players[seat]!.role);
}

function valueOf(book: Book, table: AnyTable, key: string, value: unknown): string {
  if (typeof value === 'string') return nameOrCode(book, value);
  if (typeof value === 'boolean') return book.say(value ? 'example.yes' : 'example.no');
  if (typeof value === 'number')
    return SEATS.includes(key) ? seatName(book, table, value) : book.list([value]);
  if (Object.keys(value ?? {}).length === 0) return book.say('example.none');
  if (!Array.isArray(value)) return partsOf(book, table, value as object);
  if (value.length > LONGEST_LIST) return book.say('example.cards', { count: value.length });
  return book.list(
    value.map((item) => {
      const told = valueOf(book, table, key, item);
      return typeof item === 'object' && Object.keys(item ?? {}).length > 1 ? `(${told})` : told;
    }),
  );
}

const isGroup = (value: unknown): value is object => isRecord(value) && Object.keys(value).length > 0;

function labelled(book: Book, label: string, told: string, grouped: boolean): string {
  return grouped
    ? book.say('example.group', { label, parts: told })
    : book.say('example.part', { label, value: told });
}

function partsOf(book: Book, table: AnyTable, record: object): string {
  return Object.entries(record)
    .map(([key, value]) =>
      labelled(book, labelOf(book, key), valueOf(book, table, key, value), isGroup(value)),
    )
    .join(book.say('example.separator'));
}

/**
 * A sentence for each player and for each other fact: "Supply (Red: 0).", "Cubes: Lima (Yellow: 1)." `table` is the
 * one of which they hold.
 */
export function tellFacts(
  book: Book,
  table: AnyTable,
  { players = {}, ...facts }: { players?: object },
): string[] {
  const sentence = (label: string, key: string, value: unknown): string => {
    const grouped = isGroup(value) && !Object.values(value).some(isGroup);
    return book.say('example.sentence', {
      words: labelled(book, label, valueOf(book, table, key, value), grouped),
    });
  };
  return [
    ...Object.entries(players).map(([seat, player]) =>
      sentence(seatName(book, table, Number(seat)), '', player),
    ),
    ...Object.entries(facts).map(([key, value]) => sentence(labelOf(book, key), key, value)),
  ];
}
