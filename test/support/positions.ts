// Random play from a deal dies early and never cures. These positions begin where a long game would get to.
import fc from 'fast-check';
import type { Position, RulesetId } from 'pandemic-rules';
import { expansionSketch, withExpansions } from './expansions.js';
import { houseRules, roles } from './options.js';
import { forFamily, seatCounts, type Family } from './shapes.js';

/** Valid positions for `createPosition`: hands near a cure, cured diseases, full cities, stacked decks. */
export function positions(family?: Family): fc.Arbitrary<Position<RulesetId>> {
  return forFamily(family, (shape, rules) =>
    sketches(rules).map((sketch) =>
      withExpansions({ ...shape, ...assemble({ ...sketch, rules }) }, sketch.expansions, rules),
    ),
  );
}

/** Wishes that may contradict each other. `assemble` grants the earlier of any two that do. */
function sketches(rules) {
  const seats = seatCounts(rules).at(-1);
  const city = fc.constantFrom(...rules.cities);
  const color = fc.constantFrom(...rules.colors);
  const upTo = <T>(maxLength: number, item: fc.Arbitrary<T>) => fc.array(item, { maxLength, size: 'max' });
  const each = <T>(length: number, item: fc.Arbitrary<T>) =>
    fc.array(item, { minLength: length, maxLength: length });
  const seat = fc.record({
    city: fc.oneof(fc.constant(rules.start), city),
    suit: color,
    suited: fc.nat(rules.cureCards + 1),
    cards: upTo(2, city),
    holdsOwnCity: fc.boolean(),
  });
  const threat = fc.constantFrom(
    null,
    'epidemic',
    'epidemic',
    ...(rules.crises.length ? rules.crisisCards : [null, null]),
  );
  return fc.noBias(
    fc.record({
      seed: fc.nat(9999),
      houseRules: houseRules(rules),
      roles: roles(rules),
      seats: each(seats, seat),
      current: fc.nat(seats - 1),
      actionsLeft: fc.option(fc.nat(rules.actionsPerTurn - 1), { freq: 2, nil: undefined }),
      events: each(rules.events.length, fc.constantFrom('deck', 'discard', 'stored', 0, 1, 2, 3)),
      diseases: each(rules.colors.length, fc.constantFrom('active', 'cured', 'active', 'eradicated')),
      spots: upTo(9, fc.record({ city, count: fc.constantFrom(1, 2, 3, 3), around: fc.nat(3) })),
      strays: upTo(2, fc.record({ city, color })),
      stations: fc.oneof(upTo(3, city), each(6, city)),
      outbreaks: fc.oneof(fc.constant(0), fc.nat(rules.losingOutbreak - 1)),
      epidemics: fc.oneof(
        fc.constant(0),
        fc.nat(Math.min(rules.maxEpidemics - 1, Math.max(0, rules.infectionRates.length - 2))),
      ),
      crisis: fc.constantFrom(
        null,
        'limited-options',
        'planes-grounded',
        ...(rules.crises.includes('time-runs-out') ? ['time-runs-out', 'cdc-planes-grounded', null] : []),
      ),
      draws: upTo(8, fc.tuple(threat, city)),
      deckSize: fc.option(fc.nat(8), { freq: 2, nil: undefined }),
      infectionDiscard: fc.oneof(
        upTo(9, city),
        upTo(9, city),
        fc.subarray([...rules.cities], { minLength: rules.cities.length - 3 }),
      ),
      hitsSpots: fc.boolean(),
      quietNight: fc.constantFrom(false, false, false, true),
      ...(rules.challenges.length > 0 && {
        samples: fc.record({ color, count: fc.nat(4) }),
        strain: fc.constantFrom(...rules.colors.filter((each) => each !== 'purple')),
        strainCards: fc.shuffledSubarray([...rules.strainCards], { minLength: rules.strainCards.length }),
        mutations: fc.nat(3),
        expansions: expansionSketch(rules),
      }),
    }),
  );
}

type Sketch = ReturnType<typeof sketches> extends fc.Arbitrary<infer T> ? T & { rules } : never;
type Cubes = Record<string, Record<string, number>>;

function assemble(sketch: Sketch): Position<RulesetId> {
  const { rules, seed, houseRules, outbreaks, epidemics, quietNight, actionsLeft } = sketch;
  const take = dealer();
  const players = seatPlayers(sketch, take);
  const crisis = rules.crises.includes(sketch.crisis) ? sketch.crisis : null;
  return {
    seed,
    houseRules,
    players,
    turn: { player: sketch.current % players.length, ...(actionsLeft === undefined ? {} : { actionsLeft }) },
    ...infectBoard(sketch, players),
    stations: [...new Set([rules.start, ...sketch.stations])].slice(
      0,
      rules.actions.includes('build-station') ? rules.maxStations : 1,
    ),
    outbreaks,
    epidemics,
    ...(rules.strainCards.length > 0 && {
      strain: { color: epidemics > 0 ? sketch.strain : null, cards: sketch.strainCards.slice(0, epidemics) },
    }),
    crisis,
    quietNight,
    playerDiscard: rules.events.filter((_, index) => sketch.events[index] === 'discard'),
    ...stackPlayerDeck(sketch, take, crisis, players),
    ...stackInfectionDeck(sketch),
  };
}

/** A function that hands out each card once. */
function dealer() {
  const gone = new Set<string>();
  return <T extends string>(cards: readonly T[]): T[] =>
    cards.filter((card) => !gone.has(card) && gone.add(card));
}

type Dealer = ReturnType<typeof dealer>;

function seatPlayers({ rules, roles, seats, events, samples }: Sketch, take: Dealer) {
  return roles.map((role, index) => {
    const { city, suit, suited, cards, holdsOwnCity } = seats[index]!;
    const ofSuit = rules.cities.filter((card) => suit === 'purple' || rules.board[card].color === suit);
    const wanted = [
      ...rules.events.filter((_, event) => events[event] === index),
      ...(index % 2 ? ofSuit.reverse() : ofSuit).slice(0, suited),
      ...(holdsOwnCity ? [city] : []),
      ...cards,
    ];
    const stored = role === 'contingency-planner' ? (rules.events[events.indexOf('stored')] ?? null) : null;
    const player = { role, city, hand: take(wanted.slice(0, rules.handLimit + 1)), stored };
    return role === 'field-operative'
      ? { ...player, samples: { [samples.count % 2 ? suit : samples.color]: samples.count } }
      : player;
  });
}

function infectBoard(sketch: Sketch, players) {
  const medicsCity = players.find(({ role }) => role === 'medic')?.city;
  const samples = players.find(({ role }) => role === 'field-operative')?.samples ?? {};
  const { rules } = sketch;
  const wished = sketch.diseases.filter((_, index) => rules.colors[index] !== 'purple').includes('active')
    ? sketch.diseases
    : ['active', ...sketch.diseases];
  const status = Object.fromEntries(rules.colors.map((color, index) => [color, wished[index]]));
  const cubes: Cubes = {};
  const placed = Object.fromEntries(rules.colors.map((color) => [color, 0]));
  const place = (city: string, color: string, count: number) => {
    if (
      count === 0 ||
      cubes[city]?.[color] ||
      placed[color]! + count + (samples[color] ?? 0) > (rules.extraColors[color] ?? rules.cubesPerColor)
    )
      return;
    if (status[color] === 'eradicated' || (status[color] === 'cured' && city === medicsCity)) return;
    cubes[city] = { ...cubes[city], [color]: count };
    placed[color]! += count;
  };
  for (const { city, count, around } of sketch.spots) {
    const { color, neighbors } = rules.board[city];
    place(city, color, count);
    for (const neighbor of around > 1 ? neighbors : []) place(neighbor, color, around === 3 ? count : 1);
  }
  for (const { city, color } of sketch.strays) place(city, color, 1);
  if (sketch.mutations)
    for (const { city, around } of sketch.spots.slice(0, 4)) place(city, rules.colors.at(-1), around);
  // A cured disease with no cubes is within one Treat of eradication instead, where a pawn stands.
  for (const color of rules.colors) {
    if (status[color] === 'cured' && placed[color] === 0) place(sketch.seats[0]!.city, color, 1);
    if (status[color] !== 'active')
      status[color] = rules.eradication && placed[color] === 0 ? 'eradicated' : 'cured';
  }
  return { cubes, diseases: status };
}

function stackPlayerDeck(
  sketch: Sketch,
  take: Dealer,
  crisis: string | null,
  players: Position<RulesetId>['players'],
) {
  const { rules } = sketch;
  const box: (string | null)[] = [
    ...rules.crisisCards.filter((card) => card !== crisis),
    ...Array(rules.maxEpidemics - sketch.epidemics).fill('epidemic'),
  ];
  const strainCards = [...(sketch.strainCards ?? [])];
  const nextPlayerCards = sketch.draws
    .flatMap(([threat, city]) => (box.includes(threat) ? box.splice(box.indexOf(threat), 1) : take([city])))
    .map((card) => (card === 'epidemic' ? (strainCards.pop() ?? card) : card));
  const placed = [...players.flatMap(({ hand = [] }) => hand), ...nextPlayerCards];
  const spare = rules.cities.filter((city) => !placed.includes(city)).length;
  if (sketch.deckSize === undefined) return { nextPlayerCards };
  return { nextPlayerCards, playerDeckSize: nextPlayerCards.length + Math.min(sketch.deckSize, spare) };
}

function stackInfectionDeck({ rules, spots, hitsSpots, infectionDiscard, mutations = 0 }: Sketch) {
  const [first, second] = rules.infectionCards
    .slice(rules.cities.length)
    .map((card, index) => (mutations > index + 1 ? [card] : []));
  const take = dealer();
  const hit = hitsSpots ? spots.map(({ city }) => city) : [];
  return {
    nextInfections: take([...(first ?? []), ...hit.slice(0, 2)]),
    bottomInfections: take([...(second ?? []), ...hit.slice(2, 3)]),
    infectionDiscard: take(infectionDiscard),
  };
}
