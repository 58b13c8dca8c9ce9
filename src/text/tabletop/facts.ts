// Words for the parts of a position, by their paths.
import type { GameId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { printable } from '../../model/quote.js';
import type { Shapes } from '../../model/shape.js';
import type { Table } from '../../model/state.js';
import type { Card } from '../../rules/card.js';
import { declaredIn } from '../../rules/roles.js';
import { en } from '../en.js';
import type { Language } from '../language.js';
import { capital } from '../phrasebook/intl.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';
import { refuseArgument } from '../speak/entry.js';
import { pageOf, type Page } from '../speak/scene.js';
import { voiceOf } from '../speak/voice.js';

/** The shared keys that are named after an id other than their own. A card's key is named after the card. */
const IDS: Readonly<Record<string, string>> = {
  flown: 'operations-expert',
  infectionLayers: 'infection-deck',
  playerPiles: 'player-deck',
  quietNight: 'one-quiet-night',
};

/** The keys that share a heading with the table as text. */
const HEADINGS = [
  'brokeOut',
  'challenges',
  'crisis',
  'infectSteps',
  'pending',
  'removed',
  'samples',
  'stored',
  'treated',
] as const;

/** The keys that only hold others, or whose parent says enough. */
const SILENT = ['turn', 'settings', 'dishes', 'lines', 'playerCards', 'infectionCards'];

/** The card that adds a key to the table or the turn. */
export function cardOfKey({ ruleset }: Page, key: string): string | undefined {
  const declares = ({ tableState, turnState }: Card): boolean =>
    [tableState, turnState].some((state) => Object.hasOwn(declaredIn<object>(ruleset, state), key));
  return [...ruleset.cards].find(([, card]) => declares(card))?.[0];
}

/** The id that a key is named after, if the game has a name for it. */
function idOfKey(page: Page, key: string): string | undefined {
  const own = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const ids = [Object.hasOwn(IDS, key) ? IDS[key] : own, cardOfKey(page, key)];
  return ids.find((id) => id !== undefined && Object.hasOwn(page.book.names, id));
}

function isSeatAt({ ruleset }: Page, keys: readonly string[]): boolean {
  return (
    keys.at(-1) === 'player' ||
    (keys[0] === 'turn' && (ruleset.turnFields as Shapes)[keys[1]!]?.kind === 'seat')
  );
}

function headingOf({ table, fields }: Phrasebook, key: string): string | undefined {
  const heading = HEADINGS.find((each) => each === key);
  return heading ? table[heading] : Object.hasOwn(fields, key) ? Reflect.get(fields, key) : undefined;
}

/** The name of an id, or the id itself if the game has none. */
export function idText({ ruleset, namer, book }: Page, id: string): string {
  const isKnown = Object.hasOwn(ruleset.board, id) || Object.hasOwn(book.names, id);
  return isKnown ? `${namer.card(id)}` : printable(id);
}

/** An item of a list, by its index. */
function itemText({ book, table, namer }: Page, list: string, index: number): string | undefined {
  if (list === 'players' && index < table.players.length) return `${namer.player(index)}`;
  if (list === 'playerPiles') return book.entries.pile(table.playerPiles.length - index);
  if (list !== 'infectionLayers') return list === 'cards' ? book.table.number(index + 1) : undefined;
  const depth = table.infectionLayers.length - index;
  return depth > 0 ? book.entries.layer(depth) : book.entries.onTop;
}

/** The last key that has a word, with the rest in brackets: "Hand (Medic)", "Cubes (Lima, Yellow)". */
export function pathText(page: Page, path: string): string {
  const { book, namer, ruleset } = page;
  const keys = path.split('.');
  const [head, card] = keys;
  if (head === 'shuffled') return book.entries.shuffled;
  if (head === 'playerCards' && card) return capital(book.table.playerCard(namer.card(card)));
  if (head === 'infectionCards' && card) return capital(book.table.infectionCard(namer.card(card)));
  const words: string[] = [];
  const names: (string | undefined)[] = [];
  for (const [at, key] of keys.entries()) {
    const isCity = at === 1 && head !== 'turn' && head !== 'removed' && Object.hasOwn(ruleset.board, key);
    if (isCity || ruleset.colors.some((color) => color === key)) names.push(idText(page, key));
    else if (/^\d+$/.test(key)) names.push(itemText(page, keys[at - 1]!, Number(key)));
    else if (at > 1 && at === keys.length - 1 && isMember(page, keys)) names.push(idText(page, key));
    else if (isNamed(keys, at)) words.push(keyText(page, key));
  }
  const [main = printable(path), ...rest] = [...words.toReversed(), ...names].filter(
    (word) => word !== undefined,
  );
  return rest.length > 0 ? book.table.aside(main, book.table.items(rest)) : main;
}

/** Whether the last key is an id in a list or a record, and no field. */
function isMember({ book }: Page, keys: readonly string[]): boolean {
  const key = keys.at(-1)!;
  return (
    !headingOf(book, key) && Object.hasOwn(book.names, key) && !['players', 'playerPiles'].includes(keys[0]!)
  );
}

function isNamed(keys: readonly string[], at: number): boolean {
  const [key = '', next = ''] = keys.slice(at);
  const isListOfNamed = ['players', 'playerPiles', 'infectionLayers'].includes(key) && /^\d+$/.test(next);
  return !SILENT.includes(key) && !isListOfNamed && !(key === 'crises' && keys[0] === 'removed');
}

function keyText(page: Page, key: string): string {
  const id = idOfKey(page, key);
  const noun = id === undefined ? undefined : page.namer.name(id);
  const { table } = page.book;
  return (
    headingOf(page.book, key) ??
    (noun?.kind === 'role' && !Object.hasOwn(page.ruleset.tableFields, key)
      ? table.aside(table.used, `${noun}`)
      : `${noun ?? printable(key)}`)
  );
}

/** A value at a path of a position, or the path of the place where a card is. */
export function shownValue(page: Page, path: string, value: unknown): string {
  const { book, namer, table } = page;
  const keys = path.split('.');
  if (keys[0] === 'playerCards' || keys[0] === 'infectionCards') return placeName(page, String(value));
  if (value === undefined && keys[0] === 'cubes') return book.table.number(0);
  if (value === null || value === undefined || value === false) return book.entries.no;
  if (typeof value === 'number')
    return isSeatAt(page, keys) && value < table.players.length
      ? `${namer.player(value)}`
      : book.table.number(value);
  if (typeof value === 'string') return path === 'turn.phase' ? phaseText(page, value) : idText(page, value);
  if (Array.isArray(value) && value.length === 0) return book.table.none;
  if (Array.isArray(value))
    return book.table.items(
      (keys[0] === 'playerPiles' ? value.toReversed() : value).map((item) => shownValue(page, path, item)),
    );
  if (!isRecord(value)) return book.entries.yes;
  if (keys[0] === 'playerPiles') return book.table.pile(value as never);
  const id = value.role ?? value.city ?? value.card;
  return typeof id === 'string' ? idText(page, id) : book.entries.yes;
}

/** The place of a card. An event's own field is where it lies while it lasts. */
export function placeName(page: Page, path: string): string {
  const card = cardOfKey(page, path);
  const isLasting = page.ruleset.isEvent(card) && page.ruleset.cards.get(card)?.playerCards;
  return isLasting ? page.book.table.inForce : pathText(page, path);
}

function phaseText(page: Page, phase: string): string {
  if (phase === 'draw' || phase === 'infect') return page.book.entries[phase];
  return keyText(page, phase.endsWith('crisis') ? 'crises' : phase);
}

function requirePath(path: unknown): string {
  return typeof path === 'string' ? path : refuseArgument('path', 'a path such as players.0.city', path);
}

/** The label of a fact from `factsOf`, or of any other path of a position: "Cubes (Lima, Yellow)". */
export function factText(table: Table<GameId>, path: string, language: Language = en): string {
  return pathText(pageOf(voiceOf(language), table), requirePath(path));
}

/** The value of a fact, or one of its options: "Hand (Medic)". */
export function valueText(
  table: Table<GameId>,
  path: string,
  value: unknown,
  language: Language = en,
): string {
  return shownValue(pageOf(voiceOf(language), table), requirePath(path), value);
}
