// The table as text: one layout, filled with each language's phrases.
import { CARDS } from '../../cards/index.js';
import { cubesAt, infectionRate } from '../../engine/readers.js';
import { sum } from '../../model/collections.js';
import type { AnyColor, AnyStrainCard } from '../../model/wide.js';
import { factsOf, handSizeOf, type Page, type SeenPlayer } from './scene.js';

/** A draw of two cards cannot reach past the second pile. */
const PILES_SHOWN = 2;
const BETWEEN_GROUPS = ' | ';

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** A line that lists `items`, or no line if there are none. */
export function listing({ book }: Page, label: string, items: readonly string[]): string[] {
  return items.length > 0 ? [book.table.field(label, book.table.items(items))] : [];
}

/** The names of cities and cards. */
export function named({ namer }: Page, ids: readonly (string | null)[]): string[] {
  return ids.flatMap((id) => (id ? `${namer.card(id)}` : []));
}

/** The name of a color, a game or a heading. */
export function term({ namer }: Page, id: string): string {
  return `${namer.name(id)}`;
}

/** A seat's role, with the player's name if they have one. */
export function who(page: Page, seat: number): string {
  const player = page.namer.player(seat);
  const role = term(page, player.id);
  return player.kind === 'person' && player.given ? page.book.table.aside(`${player}`, role) : role;
}

export function title(page: Page): string {
  const { ruleset, settings } = page.table;
  return page.book.table.items([ruleset, settings.difficulty].flatMap((id) => (id ? term(page, id) : [])));
}

function header(page: Page): string[] {
  const { book, table, ruleset, scene } = page;
  const { field, number, outOf, turn } = book.table;
  return [
    title(page),
    ...listing(page, book.table.challenges, named(page, table.settings.challenges ?? [])),
    ...listing(page, term(page, 'house-rules'), named(page, table.settings.houseRules)),
    turn(table.turn.number, scene.current),
    field(term(page, 'outbreaks'), outOf(table.outbreaks, ruleset.losingOutbreak)),
    field(term(page, 'epidemics'), outOf(table.epidemics, table.settings.epidemics)),
    field(term(page, 'infection-rate'), number(infectionRate(table))),
    ...listing(page, term(page, 'stations'), named(page, table.stations)),
  ];
}

function disease(page: Page, color: AnyColor): string[] {
  const { book, table, ruleset, namer } = page;
  const stacks = [3, 2, 1].flatMap((count) => {
    const cities = ruleset.cities.filter((city) => cubesAt(table, city, color) === count);
    return listing(page, book.table.cubes(count, namer.name(color)), named(page, cities));
  });
  const status = book.table.disease(namer.name(table.diseases[color] ?? 'active'), table.supply[color] ?? 0);
  return [book.table.field(term(page, color), status), ...indented(stacks)];
}

/** A city with a color after it. */
export function colored({ book, namer }: Page, city: string, color: string): string {
  return book.table.aside(`${namer.city(city)}`, book.table.color(namer.name(color)));
}

/** Cities with their color, those of one color together, and then the events. */
function cards(page: Page, hand: readonly string[]): string[] {
  const colors = new Map<string, string>(
    Object.values(page.ruleset.board).map(({ id, color }) => [id, color]),
  );
  const cities = page.ruleset.colors.flatMap((color) =>
    hand.filter((card) => colors.get(card) === color).map((card) => colored(page, card, color)),
  );
  const events = hand.filter((card) => !colors.has(card));
  return [...cities, ...named(page, events)];
}

function seat(page: Page, player: SeenPlayer, index: number): string[] {
  const { book, ruleset, namer } = page;
  const phrases = book.table;
  const hand = player.hand ? phrases.items(cards(page, player.hand)) : phrases.cards(handSizeOf(player));
  return [
    phrases.player(index + 1, who(page, index), namer.city(player.city)),
    ...indented([
      ...listing(page, phrases.links, named(page, ruleset.board[player.city]?.neighbors ?? [])),
      phrases.field(term(page, 'hand'), hand || phrases.none),
      ...listing(page, phrases.stored, named(page, [player.stored])),
      ...listing(page, phrases.samples, cubeCounts(page, player.samples ?? {})),
    ]),
  ];
}

/** A deck's size and, under it, what is known of its top. */
function deck(page: Page, id: string, sizes: number[], label: string, top: string[]): string[] {
  const phrases = page.book.table;
  const known = top.length > 0 ? [phrases.field(label, top.join(BETWEEN_GROUPS))] : [];
  return [phrases.field(term(page, id), phrases.cards(sum(sizes))), ...indented(known)];
}

/** Cubes that are off the board, by color. */
function cubeCounts({ book, ruleset, namer }: Page, counts: Partial<Record<string, number>>): string[] {
  return ruleset.colors.flatMap((color) => {
    const count = counts[color];
    return count ? book.table.cubes(count, namer.name(color)) : [];
  });
}

function piles(page: Page): string[] {
  const { book, table, namer } = page;
  const { playerPiles, infectionLayers, removed } = table;
  const pileSizes = playerPiles.map((pile) => pile.size);
  const topPiles = playerPiles.slice(-PILES_SHOWN).reverse().map(book.table.pile);
  const layerSizes = infectionLayers.map((layer) => layer.length);
  // The bottom layer is every card that is shown nowhere else.
  const layers = infectionLayers.slice(1).map((layer) => book.table.items(named(page, layer)));
  return [
    ...deck(page, 'player-deck', pileSizes, book.table.topPiles, topPiles),
    ...listing(page, term(page, 'player-discard'), named(page, table.playerDiscard)),
    ...deck(page, 'infection-deck', layerSizes, book.table.knownLayers, layers.reverse()),
    ...listing(page, term(page, 'infection-discard'), named(page, table.infectionDiscard)),
    ...listing(page, book.table.removed, [
      ...removed.playerCards.map((card) => book.table.playerCard(namer.card(card))),
      ...removed.infectionCards.map((card) => book.table.infectionCard(namer.card(card))),
      ...cubeCounts(page, removed.cubes),
    ]),
    ...listing(
      page,
      page.scene.withMutation ? book.table.pastMutations : book.table.pastCrises,
      named(page, removed.crises),
    ),
  ];
}

/** What holds for now, and changes what can be done or what comes next. */
function conditions(page: Page): string[] {
  const { book, table, ruleset, namer, scene } = page;
  const { crisis, turn } = table;
  const phrases = book.table;
  const brokeOut = turn.brokeOut.map(({ city, color }) => colored(page, city, color));
  return [
    ...listing(page, phrases.crisis, named(page, [crisis])),
    ...indented(crisis ? [book.descriptions[crisis](factsOf(ruleset, namer))] : []),
    ...listing(page, phrases.pending, named(page, turn.pending)),
    ...listing(page, phrases.brokeOut, brokeOut),
    ...listing(page, phrases.infectSteps, turn.infectSteps > 1 ? [phrases.number(turn.infectSteps)] : []),
    ...(table.quietNight ? [phrases.quietNight(scene)] : []),
    ...(turn.flown ? [phrases.flown(scene)] : []),
  ];
}

/** A card that acts once has no part in the rules after its Intensify. */
function isLasting(card: AnyStrainCard): boolean {
  return Object.keys(CARDS[card]).some((hook) => hook !== 'beforeIntensify');
}

/** The virulent strain and its cards, with what each lasting one does. */
function strain(page: Page): string[] {
  const { book, table, ruleset, namer } = page;
  if (!table.strain) return [];
  const { color, cards } = table.strain;
  const facts = factsOf(ruleset, namer);
  const lines = cards.map((card) =>
    isLasting(card) ? book.table.field(term(page, card), book.descriptions[card](facts)) : term(page, card),
  );
  const treated = cards.includes('government-interference')
    ? (table.turn.treated ?? []).filter((cube) => cube.color === color)
    : [];
  return [
    book.table.field(term(page, 'virulent-strain'), color ? term(page, color) : book.table.undecided),
    ...indented([
      ...lines,
      ...listing(
        page,
        book.table.treated,
        named(
          page,
          treated.map(({ city }) => city),
        ),
      ),
    ]),
  ];
}

/** The events of On the Brink whose effect goes on, and its powers that are used for this turn. */
function brinkConditions(page: Page): string[] {
  const {
    book: { table: phrases },
    table: { travelBan, turn },
    namer,
  } = page;
  const { mobileHospital, specialOrders = null, recovered, collected, sampled } = turn;
  const used = { 'recover-card': recovered, 'collect-card': collected, 'take-sample': sampled };
  return [
    ...listing(page, phrases.inForce, [
      ...(travelBan
        ? [phrases.aside(term(page, 'commercial-travel-ban'), phrases.until(namer.player(travelBan.player)))]
        : []),
      ...(mobileHospital ? [term(page, 'mobile-hospital')] : []),
      ...(specialOrders === null
        ? []
        : [phrases.aside(term(page, 'special-orders'), `${namer.player(specialOrders)}`)]),
    ]),
    ...listing(
      page,
      phrases.used,
      Object.entries(used).flatMap(([type, isUsed]) => (isUsed ? term(page, type) : [])),
    ),
  ];
}

/** The table's lines, in sections that each end with an empty one. */
export function tableLines(page: Page): string[] {
  const sections = [
    header(page),
    page.ruleset.colors.flatMap((color) => disease(page, color)),
    strain(page),
    piles(page),
    page.table.players.flatMap((player, index) => seat(page, player, index)),
    [...conditions(page), ...brinkConditions(page)],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []));
}
