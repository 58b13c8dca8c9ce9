// Words for what a correction changed. A card that left one place and joined another is told as one move.
import { difference } from '../../model/collections.js';
import type { Change } from '../../model/correction.js';
import { isRecord } from '../../model/guards.js';

import type { Page } from '../speak/scene.js';
import { cardOfKey, idText, pathText, placeName, shownValue } from './facts.js';

/** The places of a position that hold cards. */
const INFECTION_PLACE = /^(infectionDiscard|infectionLayers(\.\d+)?|removed\.infectionCards|patientZero)$/;
const PLAYER_PLACE =
  /(^|\.)(hand|stored|playerDiscard|playerCards|crisis|delayed|cards|knownPlayerCards)$|^removed\.crises$/;

interface Move {
  readonly card: string;
  readonly isInfection: boolean;
  from?: string;
  to?: string;
}

/** The cards that a change takes from its place and brings to it, or undefined if the place holds none. */
function cardsOf(page: Page, change: Change): { left: string[]; joined: string[] } | undefined {
  const { path } = change;
  const lying = page.ruleset.events.find((event) => event === cardOfKey(page, path));
  const listed = (value: unknown): string[] =>
    lying && isRecord(value) ? [lying] : [value].flat().filter((card) => typeof card === 'string');
  const [from, to] = ['from', 'to'].map((key) => Reflect.get(change, key));
  if (!INFECTION_PLACE.test(path) && !PLAYER_PLACE.test(path) && !(lying && [from, to].some(isRecord)))
    return undefined;
  const [old, now] = [
    listed(Reflect.get(change, 'remove') ?? from),
    listed(Reflect.get(change, 'add') ?? to),
  ];
  return { left: difference(old, now), joined: difference(now, old) };
}

function placeText(page: Page, change: Change): string {
  const { book, table } = page;
  if (change.path === 'infectionLayers' && 'add' in change && change.at === undefined)
    return book.entries.onTop;
  if (change.path === 'infectionLayers' && 'remove' in change) {
    const index = table.infectionLayers.findIndex((layer) =>
      layer.some((card) => change.remove.includes(card)),
    );
    if (index >= 0) return pathText(page, `infectionLayers.${index}`);
  }
  return placeName(page, change.path);
}

function movesOf(page: Page, changes: readonly Change[]): Move[] {
  const moves = new Map<string, Move>();
  for (const change of changes) {
    const { left = [], joined = [] } = cardsOf(page, change) ?? {};
    const isInfection = INFECTION_PLACE.test(change.path);
    for (const card of [...left, ...joined]) {
      const key = `${isInfection} ${card}`;
      const move = moves.get(key) ?? { card, isInfection };
      move[left.includes(card) ? 'from' : 'to'] = placeText(page, change);
      moves.set(key, move);
    }
  }
  return [...moves.values()];
}

/** One clause for the cards of each route. */
function moveTexts(page: Page, moves: readonly Move[]): string[] {
  const { book, namer } = page;
  const routes = new Map<string, Move[]>();
  for (const move of moves) {
    const deck = `${namer.name(move.isInfection ? 'infection-deck' : 'player-deck')}`;
    const route = book.entries.becomes(move.from ?? deck, move.to ?? deck);
    routes.set(route, [...(routes.get(route) ?? []), move]);
  }
  return [...routes].map(([route, moved]) =>
    book.table.field(book.table.items(moved.map(({ card }) => idText(page, card))), route),
  );
}

/** What a change is about, without its values. */
export function partText(page: Page, change: Change): string {
  const item: unknown = Reflect.get(change, 'add') ?? Reflect.get(change, 'remove');
  const place = pathText(page, change.path);
  return typeof item === 'string' ? page.book.table.aside(idText(page, item), place) : place;
}

function changeText(page: Page, change: Change): string {
  const { entries, table } = page.book;
  const { path } = change;
  if ('shuffled' in change) return entries.shuffled;
  if (!('add' in change || 'remove' in change))
    return table.field(
      pathText(page, path),
      entries.becomes(shownValue(page, path, change.from), shownValue(page, path, change.to)),
    );
  const [item, from, to] =
    'add' in change ? [change.add, entries.no, entries.yes] : [change.remove, entries.yes, entries.no];
  return table.field(
    table.aside(pathText(page, path), shownValue(page, path, item)),
    entries.becomes(from, to),
  );
}

export function changesText(page: Page, changes: readonly Change[]): string {
  const { entries } = page.book;
  const others = changes.filter(
    (change) => change.path !== 'tick' && ('shuffled' in change || !cardsOf(page, change)),
  );
  const texts = [
    ...moveTexts(page, movesOf(page, changes)),
    ...others.map((change) => changeText(page, change)),
  ];
  return texts.length > 0 ? entries.changes(texts) : entries.unchanged;
}
