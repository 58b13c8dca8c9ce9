// The table as text: one layout, filled with each language's phrases.
import { rulesFor } from '../engine/guard.js';
import { cubesAt, infectionRate } from '../engine/readers.js';
import type { AnyColor, AnyHandCard } from '../model/wide.js';
import { cityInfo, isEvent } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Nameable } from './language.js';
import type { Phrasebook } from './phrasebook.js';
import { handSizeOf, playerAt, type SeenPlayer, type SeenTable } from './scene.js';

/** A draw of two cards cannot reach past the second pile. */
const PILES_SHOWN = 2;
const BETWEEN_GROUPS = ' | ';

interface Page {
  readonly book: Phrasebook;
  readonly table: SeenTable;
  readonly ruleset: AnyRuleset;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** A line that lists `items`, or no line if there are none. */
function listing({ book }: Page, label: string, items: readonly string[]): string[] {
  return items.length > 0 ? [book.table.field(label, book.table.items(items))] : [];
}

function named({ book }: Page, ids: readonly (Nameable | null)[]): string[] {
  return ids.flatMap((id) => (id ? book.name(id) : []));
}

function header(page: Page): string[] {
  const { book, table, ruleset } = page;
  const { field, items, number, outOf, turn } = book.table;
  return [
    items(named(page, [table.ruleset, table.settings.difficulty])),
    ...listing(page, book.name('house-rules'), named(page, table.settings.houseRules)),
    turn(table.turn.number, playerAt(table, table.turn.player).role),
    field(book.name('outbreaks'), outOf(table.outbreaks, ruleset.losingOutbreak)),
    field(book.name('epidemics'), outOf(table.epidemics, table.settings.epidemics)),
    field(book.name('infection-rate'), number(infectionRate(table))),
    ...listing(page, book.name('stations'), named(page, table.stations)),
  ];
}

function disease(page: Page, color: AnyColor): string[] {
  const { book, table, ruleset } = page;
  const stacks = [3, 2, 1].flatMap((count) => {
    const cities = ruleset.cities.filter((city) => cubesAt(table, city, color) === count);
    return listing(page, book.table.cubes(count, color), named(page, cities));
  });
  const status = book.table.disease(table.diseases[color] ?? 'active', table.supply[color] ?? 0);
  return [book.table.field(book.name(color), status), ...indented(stacks)];
}

/** Cities with their color, those of one color together, and then the events. */
function cards({ book, ruleset }: Page, hand: readonly AnyHandCard[]): string[] {
  const cities = ruleset.colors.flatMap((color) =>
    hand
      .filter((card) => !isEvent(card) && cityInfo(ruleset, card).color === color)
      .map((card) => book.table.aside(book.name(card), book.name(color))),
  );
  return [...cities, ...hand.filter(isEvent).map((card) => book.name(card))];
}

function seat(page: Page, player: SeenPlayer, index: number): string[] {
  const { book, ruleset } = page;
  const phrases = book.table;
  const hand = player.hand ? phrases.items(cards(page, player.hand)) : phrases.cards(handSizeOf(player));
  return [
    phrases.player(index + 1, player.role, player.city),
    ...indented([
      ...listing(page, phrases.links, named(page, cityInfo(ruleset, player.city).neighbors)),
      phrases.field(book.name('hand'), hand || phrases.none),
      ...listing(page, phrases.stored, named(page, [player.stored])),
    ]),
  ];
}

/** A deck's size and, under it, what is known of its top. */
function deck({ book }: Page, term: Nameable, sizes: number[], label: string, top: string[]): string[] {
  const size = sizes.reduce((sum, each) => sum + each, 0);
  const known = top.length > 0 ? [book.table.field(label, top.join(BETWEEN_GROUPS))] : [];
  return [book.table.field(book.name(term), book.table.cards(size)), ...indented(known)];
}

function piles(page: Page): string[] {
  const { book, table } = page;
  const { playerPiles, infectionLayers, removed } = table;
  const pileSizes = playerPiles.map((pile) => pile.size);
  const topPiles = playerPiles.slice(-PILES_SHOWN).reverse().map(book.table.pile);
  const layerSizes = infectionLayers.map((layer) => layer.length);
  // The bottom layer is every card that is shown nowhere else.
  const layers = infectionLayers.slice(1).map((layer) => book.table.items(named(page, layer)));
  const lostCubes = page.ruleset.colors.flatMap((color) => {
    const count = removed.cubes[color];
    return count ? book.table.cubes(count, color) : [];
  });
  return [
    ...deck(page, 'player-deck', pileSizes, book.table.topPiles, topPiles),
    ...listing(page, book.name('player-discard'), named(page, table.playerDiscard)),
    ...deck(page, 'infection-deck', layerSizes, book.table.knownLayers, layers.reverse()),
    ...listing(page, book.name('infection-discard'), named(page, table.infectionDiscard)),
    ...listing(page, book.table.removed, [
      ...named(page, [...removed.playerCards, ...removed.infectionCards]),
      ...lostCubes,
    ]),
    ...listing(page, book.table.pastCrises, named(page, removed.crises)),
  ];
}

/** What holds for now, and changes what can be done or what comes next. */
function conditions(page: Page): string[] {
  const { book, table, ruleset } = page;
  const { crisis, turn } = table;
  const phrases = book.table;
  const brokeOut = turn.brokeOut.map(({ city, color }) => phrases.aside(book.name(city), book.name(color)));
  return [
    ...listing(page, phrases.crisis, named(page, [crisis])),
    ...indented(crisis ? [book.descriptions[crisis](ruleset)] : []),
    ...listing(page, phrases.pending, named(page, turn.pending)),
    ...listing(page, phrases.brokeOut, brokeOut),
    ...listing(page, phrases.infectSteps, turn.infectSteps > 1 ? [phrases.number(turn.infectSteps)] : []),
    ...(table.quietNight ? [phrases.quietNight] : []),
    ...(turn.flown ? [phrases.flown] : []),
  ];
}

/** The table's lines, in sections that each end with an empty one. */
export function tableLines(book: Phrasebook, table: SeenTable): string[] {
  const page = { book, table, ruleset: rulesFor(table) };
  const sections = [
    header(page),
    page.ruleset.colors.flatMap((color) => disease(page, color)),
    piles(page),
    table.players.flatMap((player, index) => seat(page, player, index)),
    conditions(page),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []));
}
