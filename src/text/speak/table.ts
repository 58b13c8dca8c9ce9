// The table as text: one layout, filled with each language's phrases.
import { spareDoses } from '../../cards/superbug/vaccine.js';
import { infectionRate } from '../../engine/infection-rate.js';
import { cubesAt, inForce } from '../../engine/readers.js';
import { distinct, sum } from '../../model/collections.js';
import type { AnyColor } from '../../model/wide.js';
import { usedPowers } from '../../rules/roles.js';
import { kindOf } from '../phrasebook/ids.js';
import { labLines } from './lab.js';
import {
  colored,
  cubeCounts,
  handOf,
  heading,
  indented,
  inForceWords,
  listing,
  named,
  term,
  terms,
  title,
  who,
} from './lines.js';
import { factsOf, handSizeOf, hasEmergencies, type Page, type SeenPlayer } from './scene.js';

/** More piles are shown if the next draw can reach them. */
const PILES_SHOWN = 2;
const BETWEEN_GROUPS = ' | ';

/** Each city with what stands there. */
function perCity(
  { book, namer }: Page,
  counts: Partial<Record<string, number>>,
  words: (count: number) => string,
): string[] {
  return Object.entries(counts).map(([city, count = 0]) =>
    book.table.aside(`${namer.city(city)}`, words(count)),
  );
}

function markers(page: Page): string[] {
  const { quarantines, markers = 0 } = page.table;
  if (!quarantines) return [];
  const { aside, field, items, number, outOf } = page.book.table;
  const cities = perCity(page, quarantines, number);
  const used = outOf(cities.length, markers);
  return [
    cities.length > 0
      ? field(aside(term(page, 'markers'), used), items(cities))
      : field(term(page, 'markers'), used),
  ];
}

function vaccine(page: Page): string[] {
  const { book, table, game } = page;
  if (!table.factories) return [];
  const { aside, field, doses } = book.table;
  return [
    ...listing(page, term(page, 'factories'), perCity(page, table.factories, doses)),
    field(aside(term(page, 'vaccine'), term(page, 'supply')), doses(spareDoses(game.table))),
  ];
}

function header(page: Page): string[] {
  const { book, table, ruleset, scene } = page;
  const { field, number, outOf, turn } = book.table;
  return [
    title(page),
    ...listing(page, book.table.challenges, terms(page, table.settings.challenges)),
    ...listing(page, term(page, 'house-rules'), terms(page, table.settings.houseRules)),
    turn(table.turn.number, scene.current),
    field(term(page, 'outbreaks'), outOf(table.outbreaks, ruleset.losingOutbreak)),
    field(term(page, 'epidemics'), outOf(table.epidemics, table.settings.epidemics)),
    field(term(page, 'infection-rate'), number(infectionRate(table))),
    ...listing(page, term(page, 'stations'), named(page, table.stations)),
    ...markers(page),
    ...vaccine(page),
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

/** The virulent strain, and each of its cards that has come. */
function strain(page: Page): string[] {
  const { book, table } = page;
  if (!table.strain) return [];
  const { color, cards } = table.strain;
  return [
    book.table.field(term(page, 'virulent-strain'), color ? term(page, color) : book.table.undecided),
    ...indented(listing(page, term(page, 'epidemics'), terms(page, cards))),
  ];
}

function playerDeck(page: Page): string[] {
  const { book, table, ruleset, scene } = page;
  const { playerPiles, knownPlayerCards = [] } = table;
  // Each known card is a pile of its own.
  const unknown = [...playerPiles].reverse().slice(knownPlayerCards.length);
  const top = unknown
    .filter((_, at) => at < PILES_SHOWN || sum(unknown.slice(0, at).map(({ size }) => size)) < scene.draw)
    .map((pile) => book.table.pile(pile, hasEmergencies(ruleset)));
  return [
    book.table.field(term(page, 'player-deck'), book.table.cards(sum(playerPiles.map(({ size }) => size)))),
    ...indented([
      ...listing(page, book.table.knownCards, named(page, knownPlayerCards)),
      ...listing(page, book.table.topPiles, top.length > 0 ? [top.join(BETWEEN_GROUPS)] : []),
    ]),
    ...listing(page, term(page, 'player-discard'), named(page, table.playerDiscard)),
  ];
}

function infectionDeck(page: Page): string[] {
  const { book, table } = page;
  // The bottom layer is every card that is shown nowhere else.
  const layers = table.infectionLayers.slice(1).map((layer) => book.table.items(named(page, layer)));
  return [
    book.table.field(term(page, 'infection-deck'), book.table.cards(table.infectionLayers.flat().length)),
    ...indented(
      listing(page, book.table.knownLayers, layers.length > 0 ? [layers.reverse().join(BETWEEN_GROUPS)] : []),
    ),
    ...listing(page, term(page, 'infection-discard'), named(page, table.infectionDiscard)),
  ];
}

function outOfGame(page: Page): string[] {
  const { book, table, ruleset, namer } = page;
  const { playerCards, infectionCards, cubes, crises } = table.removed;
  const phrases = book.table;
  const mutations = crises.filter((card) => kindOf(card) === 'mutation');
  const others = crises.filter((card) => !mutations.includes(card));
  return [
    ...listing(page, phrases.removed, [
      ...playerCards.map((card) => phrases.playerCard(namer.card(card))),
      ...infectionCards.map((card) => phrases.infectionCard(namer.card(card))),
      ...cubeCounts(page, cubes),
    ]),
    ...listing(
      page,
      hasEmergencies(ruleset) ? phrases.pastEmergencies : phrases.pastCrises,
      terms(page, others),
    ),
    ...listing(page, phrases.pastMutations, terms(page, mutations)),
  ];
}

function seat(page: Page, player: SeenPlayer, index: number): string[] {
  const { book, ruleset, namer } = page;
  const phrases = book.table;
  return [
    phrases.player(index + 1, who(page, index), namer.city(player.city)),
    ...indented([
      ...listing(page, phrases.links, named(page, ruleset.board[player.city]?.neighbors ?? [])),
      phrases.field(
        term(page, 'hand'),
        player.hand ? handOf(page, player.hand) : phrases.cards(handSizeOf(player)),
      ),
      ...listing(page, phrases.stored, named(page, [player.stored])),
      ...listing(page, phrases.samples, cubeCounts(page, player.samples ?? {})),
      ...listing(page, term(page, 'vaccine'), player.doses ? [phrases.doses(player.doses)] : []),
    ]),
  ];
}

function cdc(page: Page): string[] {
  const { book, table } = page;
  if (!table.cdc) return [];
  return [
    heading(page, term(page, 'cdc')),
    ...indented([
      book.table.field(term(page, 'hand'), handOf(page, table.cdc.hand)),
      ...listing(page, book.table.retired, terms(page, table.cdc.retired)),
    ]),
  ];
}

/** Each card that is at work, with what it does. */
function cardsInForce(page: Page): string[] {
  const { book, table, ruleset, namer } = page;
  const facts = factsOf(ruleset, namer);
  const lines = inForce(table).map((item) =>
    book.table.field(inForceWords(page, item), book.descriptions[item.card](facts)),
  );
  return lines.length > 0 ? [heading(page, book.table.inForce), ...indented(lines)] : [];
}

/** What this turn has used up, and what it still holds. */
function thisTurn(page: Page): string[] {
  const { book, table, game } = page;
  const {
    pending,
    brokeOut,
    infectSteps,
    treated = [],
    labPowersUsed,
    firstResponse,
    emergencyResponse,
  } = table.turn;
  const phrases = book.table;
  const cubes = (list: typeof brokeOut): string[] =>
    distinct(list.map(({ city, color }) => colored(page, city, color)));
  const inLab = terms(page, labPowersUsed).map((role) => phrases.aside(role, term(page, 'lab')));
  return [
    ...listing(page, phrases.pending, named(page, pending)),
    ...listing(page, phrases.answerable, named(page, [firstResponse ?? emergencyResponse])),
    ...listing(page, phrases.brokeOut, cubes(brokeOut)),
    ...listing(page, phrases.treated, cubes(treated)),
    ...listing(page, phrases.infectSteps, infectSteps > 1 ? [phrases.number(infectSteps)] : []),
    ...listing(page, phrases.used, [...terms(page, usedPowers(game)), ...inLab]),
  ];
}

/** The table's lines, in sections that each end with an empty one. */
export function tableLines(page: Page): string[] {
  const sections = [
    header(page),
    page.ruleset.colors.flatMap((color) => disease(page, color)),
    strain(page),
    labLines(page),
    [...playerDeck(page), ...infectionDeck(page), ...outOfGame(page)],
    [...page.table.players.flatMap((player, index) => seat(page, player, index)), ...cdc(page)],
    [...cardsInForce(page), ...thisTurn(page)],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []));
}
