// The facts about a city, a seat, the counters and the decks.
import { distinct, recordOf, sum } from '../../model/collections.js';
import { fieldsWithin, type Shapes } from '../../model/shape.js';
import { FULL, type Phase, type PlayerPile } from '../../model/state.js';
import type { AnyColor, AnyRole } from '../../model/wide.js';
import { hiddenPiles } from '../../rules/decks/player-deck.js';
import { declaredIn } from '../../rules/roles.js';
import { filledTable } from '../../rules/setup.js';
import { actionsPerTurn } from '../../rules/turn/turn.js';
import { MOST_THREATS } from '../../schema/limits.js';
import type { AnyPosition } from '../../setup/position.js';
import { factsInCity, factsInFields, factsInTurn, memberFact } from './card-fields.js';
import { plainFact, type Draft, type EditableFact } from './fact.js';
import { listAt, withValue } from './paths.js';
import { countIn, grown, withDeckCards, type PileCount } from './piles.js';
import { asidePlaces, hasStore, slotFact } from './places.js';

export function cityFacts(draft: Draft, card: string): EditableFact[] {
  const { position, rules } = draft;
  const city = rules.cities.find((each) => each === card);
  if (!city) return [];
  const cubes = rules.colors.map((color): EditableFact => {
    const fact = plainFact(draft, `cubes.${city}.${color}`, 0, { most: FULL });
    return {
      ...fact,
      set: (count: number) => withStatus(draft, withValue(position, fact.path, count || undefined), color),
    };
  });
  const station = memberFact({ rules, position: { stations: [rules.start], ...position } }, 'stations', city);
  return [
    ...cubes,
    ...(rules.actions.includes('build-station') ? [station] : []),
    ...factsInCity(draft, city),
  ];
}

/** A cured disease is eradicated once it has no cube, and cured again when it has one, unless a card allows that. */
function withStatus({ rules }: Draft, position: AnyPosition, color: AnyColor): AnyPosition {
  if (!rules.eradication || (position.diseases?.[color] ?? 'active') === 'active') return position;
  const hasCubes = Object.values(position.cubes ?? {}).some((row) => row[color]);
  const table = { ...filledTable(rules, position), players: [], turn: rules.blankTurn };
  if (hasCubes && rules.hooks.allows.some((allows) => allows({ table, rules }).eradicatedCubes))
    return position;
  return withValue(position, `diseases.${color}`, hasCubes ? 'cured' : 'eradicated');
}

export function playerFacts(draft: Draft, seat: number): EditableFact[] {
  const { position, rules } = draft;
  const at = `players.${seat}`;
  const { role } = position.players[seat]!;
  return [
    {
      path: `${at}.role`,
      value: role,
      options: distinct([...rules.roles, role]),
      set: (to) => withRole(draft, seat, to),
    },
    plainFact(draft, `${at}.city`, rules.start, { options: [...rules.cities] }),
    ...(hasStore(draft, seat) ? [slotFact(draft, `${at}.stored`)] : []),
    ...factsInFields(draft, { ...sharedFields(rules), ...declaredIn(rules, rules.powers[role].state) }, at),
  ];
}

/** The fields that the cards give to every player, whatever the role. */
function sharedFields(rules: Draft['rules']): Shapes {
  return Object.fromEntries(Object.entries(rules.playerFields).filter(([, shape]) => !shape.optional));
}

/** A role that another seat has changes places with this one's. What belongs to a role goes with it, or is given up. */
function withRole({ position, rules }: Draft, seat: number, role: AnyRole): AnyPosition {
  const { players, playerDiscard = [] } = position;
  const other = role === 'none' ? -1 : players.findIndex((player) => player.role === role);
  const ofRoles = [
    'role',
    'stored',
    ...rules.roles.flatMap((each) => Object.keys(declaredIn(rules, rules.powers[each].state))),
  ];
  const seated = (at: number, from: object): AnyPosition['players'][number] => ({
    ...players[at]!,
    ...recordOf(ofRoles, (key) => Reflect.get(from, key)),
  });
  const changed = players.with(seat, seated(seat, players[other] ?? { role }));
  if (other >= 0) return { ...position, players: changed.with(other, seated(other, players[seat]!)) };
  const { stored } = players[seat]!;
  return {
    ...position,
    players: changed,
    playerDiscard: stored ? [...playerDiscard, stored] : playerDiscard,
  };
}

export function counterFacts(draft: Draft): EditableFact[] {
  const { position, rules } = draft;
  const { epidemics = 0, playerPiles = [] } = position;
  const past = {
    ...plainFact(draft, 'epidemics', 0, {
      most: Math.min(MOST_THREATS, epidemics + sum(playerPiles.map((pile) => pile.epidemics))),
    }),
    set: (count: number) =>
      withDeckCards(rules, { ...position, epidemics: count }, 'epidemics', epidemics - count),
  };
  const diseases = rules.colors.map((color): EditableFact => {
    const options = ['active', 'cured', ...(rules.eradication ? ['eradicated'] : [])];
    const fact = plainFact(draft, `diseases.${color}`, 'active', { options });
    return {
      ...fact,
      set: (status) => (status === 'cured' ? withStatus(draft, fact.set(status), color) : fact.set(status)),
    };
  });
  const crisis = slotFact(draft, 'crisis');
  // These hold cards, and are set through the facts of those.
  const elsewhere = ['strain', 'delayed', ...asidePlaces(rules)];
  const fields = Object.entries(rules.tableFields).filter(([key]) => !elsewhere.includes(key));
  return [
    ...turnFacts(draft),
    ...factsInTurn(draft),
    plainFact(draft, 'outbreaks', 0, { most: rules.losingOutbreak - 1 }),
    ...(position.strain ? strainFacts(draft) : [past]),
    ...diseases,
    ...(crisis.options!.length > 1 ? [crisis] : []),
    ...(rules.events.includes('one-quiet-night') ? [plainFact(draft, 'quietNight', false)] : []),
    ...factsInFields(draft, Object.fromEntries(fields)),
  ];
}

/** Each past epidemic is a strain card, so their number changes as those cards move. */
function strainFacts(draft: Draft): EditableFact[] {
  const cards = listAt(draft.position, 'strain.cards').map((_, index) =>
    slotFact(draft, `strain.cards.${index}`),
  );
  return [plainFact(draft, 'strain.color', null, { options: [null, ...draft.rules.colors] }), ...cards];
}

function turnFacts(draft: Draft): EditableFact[] {
  const { position, rules } = draft;
  const { number, player = 0, phase = 'action', actionsLeft = 0 } = position.turn ?? {};
  const actions = actionsPerTurn(rules, position.players[player]?.role ?? 'none');
  const upTo = (key: string, count: number): number => {
    const shape = fieldsWithin(rules.shape.turn!)[key];
    return shape?.kind === 'count' ? Math.min(count, shape.most) : count;
  };
  const withPhase = (to: Phase, left: number): AnyPosition => {
    const kept =
      to === 'infect' || phase === 'action' || phase === 'draw' ? position.turn : { number, player };
    return { ...position, turn: { ...kept, phase: to, actionsLeft: left } };
  };
  const facts: EditableFact[] = [
    plainFact(draft, 'turn.player', 0, { options: position.players.map((_, seat) => seat) }),
    {
      path: 'turn.phase',
      value: phase,
      options: distinct(['action', 'draw', phase, 'infect']),
      set: (to: Phase) => withPhase(to, to === 'action' ? 1 : 0),
    },
  ];
  if (phase === 'infect')
    return [
      ...facts,
      plainFact(draft, 'turn.infected', 0, { most: upTo('infected', Math.max(...rules.infectionRates)) }),
    ];
  if (phase !== 'action' && phase !== 'draw') return facts;
  const left = plainFact(draft, 'turn.actionsLeft', actions, {
    most: upTo('actionsLeft', Math.max(actions, actionsLeft + 1)),
  });
  return [...facts, { ...left, set: (count: number) => withPhase(count > 0 ? 'action' : 'draw', count) }];
}

/** The piles of the player deck from the top, and the order of the infection deck. */
export function deckFacts(draft: Draft): EditableFact[] {
  const { position } = draft;
  const { playerPiles = [], knownPlayerCards, infectionLayers: layers = [] } = position;
  const piles = hiddenPiles({ playerPiles, knownPlayerCards });
  const shuffled = {
    path: 'shuffled',
    value: layers.length <= 1,
    set: (is: boolean) => (is ? { ...position, infectionLayers: [layers.flat()] } : position),
  };
  return [...[...piles.keys()].reverse().flatMap((index) => pileFacts(draft, piles, index)), shuffled];
}

/** A pile takes the cards that it gains from the one beneath it, and the lowest from the one above. */
function pileFacts(draft: Draft, piles: readonly PlayerPile[], index: number): EditableFact[] {
  const { position, rules } = draft;
  const pile = piles[index]!;
  const withPiles = (changed: PlayerPile[]): AnyPosition => ({
    ...position,
    playerPiles: [
      ...changed.filter(({ size }) => size > 0),
      ...listAt<PlayerPile>(position, 'playerPiles').slice(piles.length),
    ],
  });
  const counts = (Object.keys(pile) as (keyof PlayerPile)[]).filter(
    (key): key is NonNullable<PileCount> =>
      key !== 'size' && (key !== 'crises' || rules.crisisCards.some(rules.isPiledCrisis)),
  );
  const apart = counts.map((count) => ({
    ...plainFact(draft, `playerPiles.${index}.${count}`, 0, { most: MOST_THREATS }),
    set: (held: number) => withPiles(piles.with(index, grown(pile, count, held - countIn(pile, count)))),
  }));
  const next = index > 0 ? index - 1 : 1;
  const neighbor = piles[next];
  if (!neighbor) return apart;
  const least = pile.size - countIn(pile, null);
  const sizes = Array.from(
    { length: countIn(pile, null) + countIn(neighbor, null) + 1 },
    (_, more) => least + more,
  );
  const size = {
    ...plainFact(draft, `playerPiles.${index}.size`, 0, { options: sizes }),
    set: (to: number) =>
      withPiles(
        piles
          .with(index, grown(pile, null, to - pile.size))
          .with(next, grown(neighbor, null, pile.size - to)),
      ),
  };
  return [size, ...apart];
}
