// Puts the facts of an example into words.
import { rulesetOf, type Color, type Table } from 'pandemic-rules';
import type { Facts } from 'pandemic-rules/rulebook';
import { en } from 'pandemic-rules/text';
import { and, cards, counted, names, sentence, the, type Game } from '../words.js';

type AnyTable = Table<Game>;
type Stated = Required<Facts<Game>>;

/** The colors that a record names, with their values. */
function byColor<T>(table: AnyTable, record: { readonly [C in Color<Game>]?: T } = {}): [Color<Game>, T][] {
  return rulesetOf(table).colors.flatMap((color) => {
    const value = record[color];
    return value === undefined ? [] : [[color, value]];
  });
}

function cubes(table: AnyTable, counts: Facts<Game>['supply']): string {
  return and(byColor(table, counts).map(([color, count]) => counted(count, `${color} cube`)));
}

/** Cities with the same cubes share a clause. */
function cubeClauses(board: Stated['cubes'], table: AnyTable): string[] {
  const cities = rulesetOf(table).cities.filter((city) => board[city]);
  return [...new Set(cities.map((city) => cubes(table, board[city])))].map((what) => {
    const alike = cities.filter((city) => cubes(table, board[city]) === what);
    return `${names(alike)} ${alike.length > 1 ? 'each have' : 'has'} ${what}`;
  });
}

export function playerAt(table: AnyTable, seat: number): string {
  const player = table.players[seat];
  if (!player) throw new Error(`There is no seat ${seat}`);
  return the(player.role);
}

function playerClauses(players: Stated['players'], table: AnyTable): string[] {
  return Object.entries(players).map(([seat, { city, hand, stored, samples }]) => {
    const parts = [
      city && `is in ${en.name(city)}`,
      hand && `holds ${cards(hand)}`,
      stored !== undefined && `has ${stored ? en.name(stored) : 'no event'} stored`,
      samples &&
        `has ${and(byColor(table, samples).map(([color, count]) => counted(count, `${color} sample`)))}`,
    ];
    return `${playerAt(table, Number(seat))} ${and(parts.filter((part) => typeof part === 'string'))}`;
  });
}

function turnClause({ actionsLeft }: Stated['turn'], table: AnyTable): string {
  const left = actionsLeft === undefined ? '' : `, with ${counted(actionsLeft, 'action')} left`;
  return `it is ${playerAt(table, table.turn.player)}’s turn${left}`;
}

function removedClause(removed: Stated['removed'], table: AnyTable): string {
  const { playerCards = [], infectionCards = [], crises = [] } = removed;
  const gone = [
    names([...playerCards, ...crises]),
    infectionCards.length > 1
      ? counted(infectionCards.length, 'infection card')
      : infectionCards.map((city) => `the ${en.name(city)} infection card`).join(),
    cubes(table, removed.cubes),
  ];
  return `out of the game: ${and(gone.filter(Boolean))}`;
}

function pilesClause(piles: Stated['playerPiles'], table: AnyTable): string {
  const threats = new Set(
    piles.map(
      (pile) =>
        counted(pile.epidemics, 'epidemic') +
        (table.ruleset === 'hot-zone-north-america'
          ? ` and ${counted(pile.crises, 'crisis', 'crises')}`
          : ''),
    ),
  );
  const sizes = and(piles.map(({ size }) => size).reverse());
  return `from the top, the player deck’s piles have ${sizes} cards, each including ${[...threats].join(', or ')}`;
}

/** In the order in which they are told. */
const TELLERS: { readonly [K in keyof Stated]: (value: Stated[K], table: AnyTable) => string | string[] } = {
  citiesPerColor: (counts, table) =>
    `the board has ${and(byColor(table, counts).map(([color, count]) => `${count} ${color}`))} cities`,
  players: playerClauses,
  handSizes: (sizes) => `the players hold ${and(sizes)} cards`,
  openHands: (open) => `hands are ${open ? 'open' : 'private'}`,
  handLimit: (limit) => `the hand limit is ${limit}`,
  stations: (cities) =>
    `${names(cities)} ${cities.length > 1 ? 'have the stations' : 'has the only station'}`,
  revealedCubes: (counts) => `the cities in the infection discard have ${and(counts)} cubes`,
  cubes: cubeClauses,
  supply: (counts, table) => `the supply has ${cubes(table, counts)}`,
  diseases: (diseases, table) =>
    byColor(table, diseases).map(
      ([color, status]) => `${color} is ${status === 'active' ? 'uncured' : status}`,
    ),
  outbreaks: (count) => `the outbreak count is ${count}`,
  epidemics: (count) => `${counted(count, 'epidemic has', 'epidemics have')} struck`,
  infectionRate: (rate) => `the infection rate is ${rate}`,
  playerDeckSize: (size) => `the player deck has ${counted(size, 'card')}`,
  eventCount: (count) => `the hands and the player deck hold ${counted(count, 'event')}`,
  strainCardCount: (count) =>
    `the player deck holds ${count === 0 ? 'no strain card' : `${count} different strain cards`}`,
  playerPiles: pilesClause,
  playerDiscard: (pile) => `the player discard has ${cards(pile)}`,
  infectionDeckSize: (size) => `the infection deck has ${counted(size, 'card')}`,
  topLayers: (layers) =>
    layers.length > 0
      ? `the top of the infection deck is known to be ${layers.map((layer) => `${names(layer)}${layer.length > 1 ? ' in some order' : ''}`).join(', then ')}`
      : 'nothing is known of the infection deck’s order',
  seenInfections: (count) =>
    `the table knows the order of ${counted(count, 'card')} on top of the infection deck`,
  firstDiscards: (pile) => `at the bottom of the infection discard lie ${cards(pile)}`,
  infectionDiscard: (pile) => `the infection discard has ${cards(pile)}`,
  removed: removedClause,
  crisisSet: (crises) => `the crises are taken from ${names(crises)}`,
  crisis: (crisis) => `${crisis ? en.name(crisis) : 'no crisis'} is in force`,
  quietNight: (waiting) => `${waiting ? 'a' : 'no'} quiet night is waiting`,
  travelBan: (ban, table) =>
    ban ? `a travel ban lasts until ${playerAt(table, ban.player)}’s next turn` : 'no travel ban is in force',
  strain: ({ color, cards: drawn }) =>
    color ? `${color} is the strain, after ${names(drawn)}` : 'there is no strain yet',
  turn: turnClause,
  outcome: (outcome, table) => (outcome ? en.decision(table) : 'the game goes on'),
  decision: (_, table) => en.decision(table),
};

function tell<K extends keyof Stated>(
  key: K,
  value: Stated[K] | undefined,
  table: AnyTable,
): string | string[] {
  return value === undefined ? [] : TELLERS[key](value, table);
}

/** `table` is the one of which the facts hold. */
export function tellFacts(facts: Facts<Game>, table: AnyTable): string {
  // The decision says whose turn it is, and how many actions are left.
  const told = facts.decision ? { ...facts, turn: undefined } : facts;
  const keys = Object.keys(TELLERS) as (keyof Stated)[];
  return keys
    .flatMap((key) => tell(key, told[key], table))
    .map(sentence)
    .join(' ');
}
