// Every shared field of the table, once and in its standard order, with those that the game's cards declare.
import { forecast } from '../cards/events/forecast.js';
import { oneQuietNight } from '../cards/events/one-quiet-night.js';
import { contingencyPlanner } from '../cards/roles/contingency-planner.js';
import { operationsExpert } from '../cards/roles/operations-expert.js';
import { BONUS_CARD_COUNT } from '../model/boxes/superbug.js';
import {
  CITY_IDS,
  CRISIS_IDS,
  EVENT_IDS,
  fixedIds,
  HAND_CARD_IDS,
  INFECTION_CARD_IDS,
  PLAYER_CARD_IDS,
  SEAT_ROLE_IDS,
  THREAT_IDS,
} from '../model/id-sets.js';
import { DISEASE_STATUSES, PHASES } from '../model/ids.js';
import { usualColors, type AnyRuleset } from '../model/ruleset.js';
import {
  bagOf,
  byColor,
  CITY,
  COLOR,
  countTo,
  CUBE,
  cubeCounts,
  fieldsLike,
  idOf,
  listOf,
  orAbsent,
  orNull,
  SEAT,
  unkeyed,
  type Shape,
  type Shapes,
} from '../model/shape.js';
import { FORMAT, FULL, REVISION, type LossReason, type PlayerPile } from '../model/state.js';
import type { AnyPlayer, AnySecret, AnyTable } from '../model/wide.js';
import type { Card } from '../rules/card.js';
import type { Rules } from '../rules/game.js';
import type { SideDeck } from '../rules/hooks.js';
import { declaredIn } from '../rules/roles.js';
import { HIGHEST_COUNT, MOST_CARDS, MOST_THREATS } from '../schema/limits.js';

const LOSS_REASONS: readonly LossReason[] = ['outbreaks', 'cubes', 'player-deck', 'infection-rate'];

/** Format 1 gives every game the fields of these four cards, each in a place of its own among the shared ones. */
const IN_EVERY_SAVE: readonly Card[] = [oneQuietNight, forecast, operationsExpert, contingencyPlanner];

type StateKey = 'tableState' | 'turnState' | 'playerState';

export type CardFields = Pick<Rules, 'tableFields' | 'turnFields' | 'playerFields'>;

/** The fields that some cards declare, by name, which is their standard order. */
export function cardFields(ruleset: AnyRuleset, cards: readonly Card[]): CardFields {
  const others = cards.filter((card) => !IN_EVERY_SAVE.includes(card));
  const byName = (fields: Shapes): Shapes =>
    Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
  const ofRoles = cards.flatMap(({ powers }) => Object.entries(declaredIn(ruleset, powers?.state)));
  return {
    tableFields: byName(declaredBy(ruleset, others, 'tableState')),
    turnFields: byName(declaredBy(ruleset, others, 'turnState')),
    playerFields: byName({
      ...declaredBy(ruleset, others, 'playerState'),
      ...Object.fromEntries(ofRoles.map(([key, shape]) => [key, orAbsent(shape)])),
    }),
  };
}

function declaredBy(ruleset: AnyRuleset, cards: readonly Card[], key: StateKey): Shapes {
  return Object.assign({}, ...cards.map((card) => declaredIn<object>(ruleset, card[key])));
}

export function tableShape(ruleset: AnyRuleset, own: CardFields, isSolo: boolean): Shapes<AnyTable> {
  const inEverySave = (key: StateKey): Shapes => declaredBy(ruleset, IN_EVERY_SAVE, key);
  const handCards = bagOf(idOf(HAND_CARD_IDS), MOST_CARDS);
  const infectionCard = idOf(INFECTION_CARD_IDS);
  const threats = countTo(MOST_THREATS);
  const seats = Object.keys(ruleset.startingHand).map(Number);
  const player = fieldsLike<AnyPlayer>({
    role: idOf(SEAT_ROLE_IDS),
    city: CITY,
    hand: handCards,
    ...inEverySave('playerState'),
    ...own.playerFields,
  });
  const pile = fieldsLike<PlayerPile>({
    size: countTo(MOST_CARDS, 1),
    epidemics: threats,
    crises: threats,
    ...(ruleset.bonusCards.length > 0 && { bonus: threats }),
  });
  return {
    format: unkeyed(countTo(FORMAT, FORMAT)),
    ruleset: idOf(fixedIds('the ruleset', [ruleset.id])),
    revision: countTo(REVISION, REVISION),
    settings: fieldsLike(settingsShape(ruleset, isSolo)),
    tick: unkeyed(countTo(HIGHEST_COUNT)),
    players: listOf(player, Math.max(...seats), Math.min(...seats)),
    turn: fieldsLike<AnyTable['turn']>({
      number: unkeyed(countTo(HIGHEST_COUNT, 1)),
      player: SEAT,
      actionsLeft: countTo(MOST_CARDS),
      phase: idOf(fixedIds('a phase', PHASES)),
      // A crisis may draw one card more.
      pending: listOf(idOf(THREAT_IDS), ruleset.cardsPerDraw + Number(ruleset.crisesOverlap)),
      infectSteps: countTo(2 + Math.max(2, ruleset.cardsPerDraw)),
      infected: countTo(MOST_CARDS),
      ...inEverySave('turnState'),
      brokeOut: bagOf(CUBE, ruleset.losingOutbreak),
      ...own.turnFields,
    }),
    cubes: { kind: 'keyed', by: CITY_IDS, value: byColor(countTo(FULL)), sparse: false },
    supply: unkeyed(cubeCounts(ruleset)),
    diseases: byColor(idOf(fixedIds("a disease's status", DISEASE_STATUSES))),
    stations: bagOf(CITY, MOST_CARDS),
    outbreaks: countTo(ruleset.losingOutbreak),
    epidemics: threats,
    playerDiscard: handCards,
    infectionDiscard: bagOf(infectionCard, MOST_CARDS),
    playerPiles: listOf(pile, MOST_CARDS),
    infectionLayers: listOf(listOf(infectionCard, MOST_CARDS, 1), MOST_CARDS),
    crisis: orNull(idOf(CRISIS_IDS)),
    outcome: orNull(
      fieldsLike({
        result: idOf(fixedIds('a result', ['won', 'lost'])),
        reason: orAbsent(idOf(fixedIds('a reason for a loss', LOSS_REASONS))),
        color: orAbsent(COLOR),
      }),
    ),
    ...inEverySave('tableState'),
    removed: fieldsLike<AnyTable['removed']>({
      playerCards: handCards,
      infectionCards: unkeyed(listOf(infectionCard, MOST_CARDS)),
      crises: bagOf(idOf(CRISIS_IDS), MOST_THREATS),
      cubes: cubeCounts(ruleset),
    }),
    ...own.tableFields,
  };
}

function settingsShape(ruleset: AnyRuleset, isSolo: boolean): Shapes<AnyTable['settings']> {
  const some = (what: string, ids: readonly string[]): Shape =>
    bagOf(idOf({ what, ids: () => ids }), MOST_CARDS);
  const bonusColor = idOf({ what: 'a color that has cities', ids: usualColors });
  return {
    difficulty: orNull(idOf(fixedIds('a difficulty', Object.keys(ruleset.difficulties)))),
    epidemics: countTo(MOST_THREATS),
    events: bagOf(idOf(EVENT_IDS), MOST_CARDS),
    crises: bagOf(idOf(CRISIS_IDS), MOST_THREATS),
    houseRules: some('a house rule', ruleset.houseRules),
    ...(ruleset.expansions.length > 0 && { expansions: some('an expansion', ruleset.expansions) }),
    ...(ruleset.challenges.length > 0 && { challenges: some('a challenge', ruleset.challenges) }),
    ...(ruleset.bonusCards.length > 0 && {
      bonusCards: listOf(bonusColor, BONUS_CARD_COUNT, BONUS_CARD_COUNT),
    }),
    ...(isSolo && { solo: { kind: 'true' } }),
    variant: { kind: 'variant', optional: true },
  };
}

export function secretShape(decks: readonly SideDeck[]): Shapes<AnySecret> {
  const words = 4;
  return {
    rng: listOf(countTo(2 ** 31 - 1, -(2 ** 31)), words, words),
    playerDeck: listOf(idOf(PLAYER_CARD_IDS), MOST_CARDS),
    infectionDeck: listOf(idOf(INFECTION_CARD_IDS), MOST_CARDS),
    ...Object.fromEntries(decks.map(({ secretKey, ids }) => [secretKey, listOf(idOf(ids), MOST_CARDS)])),
  };
}
