// A frontend that never sees a new state: it keeps its own table, and edits it as the effects tell it to.
import { equal } from 'node:assert/strict';
import {
  rulesetOf,
  type Effect,
  type EffectType,
  type GameId,
  type RulesetId,
  type Table,
} from 'pandemic-rules';
import { assert } from 'vitest';

/** The table less the rest that the turn has come to, which `decision` tells and no effect does. */
export function ledgerOf(table: Table<RulesetId>) {
  const { tick, turn, secret, ...rest }: Table<RulesetId> & { secret?: unknown } = table;
  const { phase, infected, infectSteps, banWaits, choosingCube, ...progress } = turn;
  return { ...rest, turn: { ...progress, pending: [...turn.pending].sort() } };
}

export function bookEffects(table: Table<RulesetId>, effects: readonly Effect<RulesetId>[]) {
  const ledger = JSON.parse(JSON.stringify(ledgerOf(table)));
  if ('justCured' in ledger.turn) ledger.turn.justCured = null;
  for (const effect of effects) ENTRIES[effect.type](ledger, effect, rulesetOf(table));
  ledger.turn.pending.sort();
  for (const player of ledger.players) {
    if (player.role === 'field-operative' || !player.samples) continue;
    assert(Object.values(player.samples).every((count) => count === 0));
    delete player.samples;
  }
  return ledger;
}

/** Fails unless the item is there. */
function take(list, item) {
  assert(list.includes(item), `${item} is not among ${list}`);
  list.splice(list.indexOf(item), 1);
}

const isEpidemic = (card, rules) => card === 'epidemic' || rules.strainCards.includes(card);

function moveSamples(t, player, color, count) {
  t.players[player].samples[color] += count;
  t.supply[color] -= count;
}

function moveCubes(t, city, color, count) {
  t.cubes[city][color] += count;
  t.supply[color] -= count;
}

function liftInfection(t, city, index) {
  take(t.infectionLayers.at(index), city);
  t.infectionLayers = t.infectionLayers.filter((layer) => layer.length > 0);
}

function showOnTop(t, cards) {
  t.infectionLayers.push(...cards.toReversed().map((city) => [city]));
}

function stackDiscard(t, { count }) {
  equal(count, t.infectionDiscard.length);
  if (count > 0) t.infectionLayers.push(t.infectionDiscard.splice(0).sort());
}

function changeActions(t, player, count) {
  equal(player, t.turn.player);
  t.turn.actionsLeft += count;
}

const ENTRIES = {
  'turn-began'(t, { number, player, actions }) {
    const fresh = (value) => (Array.isArray(value) ? [] : typeof value === 'boolean' ? false : null);
    t.turn = {
      ...Object.fromEntries(Object.entries(t.turn).map(([key, value]) => [key, fresh(value)])),
      number,
      player,
      actionsLeft: actions,
    };
  },
  'action-spent'(t, { player, left }) {
    changeActions(t, player, left - t.turn.actionsLeft);
    // Not enumerable, so not compared: it tells a role's own action from an event that does the same.
    Object.defineProperty(t, 'paid', { value: true });
  },
  'actions-passed': (t, { player, count }) => changeActions(t, player, -count),
  'actions-gained': (t, { player, count }) => changeActions(t, player, count),
  'pawn-moved'(t, { player, from, to, by }) {
    equal(t.players[player].city, from);
    t.players[player].city = to;
    if (by === 'operations-flight') t.turn.flown = true;
  },
  'card-drawn'(t, { player, card }, rules) {
    const pile = t.playerPiles.at(-1);
    const threat = isEpidemic(card, rules) ? 'epidemics' : rules.crises.includes(card) && 'crises';
    if (threat && !card.startsWith('mutation-')) pile[threat]--;
    (threat ? t.turn.pending : t.players[player].hand).push(card);
    if (--pile.size === 0) t.playerPiles.pop();
  },
  'card-discarded'(t, { player, card }) {
    take(t.players[player].hand, card);
    t.playerDiscard.push(card);
  },
  'card-shared'(t, { card, giver, taker }) {
    take(t.players[giver].hand, card);
    t.players[taker].hand.push(card);
    if (!t.paid) t.turn.collected = true;
  },
  'event-played'(t, { player, card, stored }) {
    if (stored) t.players[player].stored = null;
    else take(t.players[player].hand, card);
    if (card === 'commercial-travel-ban') t.travelBan = { player: t.turn.player, stored };
    else (stored ? t.removed.playerCards : t.playerDiscard).push(card);
    if (card === 'mobile-hospital') t.turn.mobileHospital = true;
    if (card === 'one-quiet-night') t.quietNight = true;
  },
  'event-stored'(t, { player, card }) {
    take(t.playerDiscard, card);
    t.players[player].stored = card;
  },
  'station-built'(t, { city, from }) {
    if (from !== null) take(t.stations, from);
    t.stations.push(city);
  },
  'cube-placed': (t, { city, color }) => moveCubes(t, city, color, 1),
  'cube-prevented'(t, { by, player }, rules) {
    equal(player === null ? null : t.players[player].role, rules.roles.includes(by) ? by : null);
  },
  'cubes-removed'(t, { city, color, count, by }) {
    moveCubes(t, city, color, -count);
    const known = t.turn.treated?.some((cube) => cube.city === city && cube.color === color);
    if (['treat', 'mobile-hospital'].includes(by) && !known) t.turn.treated?.push({ city, color });
  },
  'cubes-lost'(t, { color, count }) {
    t.supply[color] -= count;
    t.removed.cubes[color] += count;
  },
  outbreak(t, { city, color, count }) {
    equal(t.cubes[city][color], 3);
    assert(count === t.outbreaks + 1 || (count === t.outbreaks + 2 && t.strain.color === color));
    t.outbreaks = count;
    if (!t.turn.brokeOut.some((other) => other.city === city && other.color === color))
      t.turn.brokeOut.push({ city, color });
  },
  'cure-discovered'(t, { color }) {
    t.diseases[color] = 'cured';
    if ('justCured' in t.turn) t.turn.justCured = color;
  },
  'disease-eradicated': (t, { color }) => (t.diseases[color] = 'eradicated'),
  epidemic(t, { count }, rules) {
    const card = t.turn.pending.find((each) => isEpidemic(each, rules));
    take(t.turn.pending, card);
    t.strain?.cards.push(card);
    t.epidemics = count;
  },
  'infection-card-drawn'(t, { city, from }) {
    liftInfection(t, city, { top: -1, bottom: 0 }[from]);
    t.infectionDiscard.push(city);
  },
  intensified: stackDiscard,
  'infection-deck-reshuffled': stackDiscard,
  'infection-card-removed'(t, { city }) {
    take(t.infectionDiscard, city);
    t.removed.infectionCards.push(city);
  },
  'infection-skipped': (t) => (t.quietNight = false),
  'infection-step-added': (t) => equal(t.removed.crises.at(-1), 'logistics-failure'),
  'forecast-shown'(t, { player, cards }) {
    for (const city of cards) liftInfection(t, city, -1);
    showOnTop(t, cards);
    t.forecast = { player, cards };
  },
  'forecast-arranged'(t, { player, order }) {
    equal(player, t.forecast.player);
    t.infectionLayers.splice(-order.length);
    showOnTop(t, order);
    t.forecast = null;
  },
  'crisis-began'(t, { card, ongoing }) {
    take(t.turn.pending, card);
    t.ending = t.crisis;
    t.removed.crises.push(...(t.crisis ? [t.crisis] : []), ...(ongoing ? [] : [card]));
    t.crisis = ongoing ? card : null;
    // Left in the ledger, this fails the comparison unless `crisis-ended` follows.
    if (!t.ending) delete t.ending;
  },
  'crisis-ended'(t, { card }) {
    equal(card, t.ending);
    delete t.ending;
  },
  'game-ended': (t, { outcome }) => (t.outcome = outcome),
  'card-recovered'(t, { player, card }) {
    take(t.playerDiscard, card);
    t.players[player].hand.push(card);
    if (t.paid) t.turn.recovered = true;
  },
  'card-shown': (t, { player, card }) => assert(t.players[player].hand.includes(card)),
  'infection-cards-seen'(t, { cards }) {
    for (const card of cards) liftInfection(t, card, -1);
    showOnTop(t, cards);
  },
  'sample-taken'(t, { player, color }) {
    moveSamples(t, player, color, 1);
    t.turn.sampled = true;
  },
  'samples-returned': (t, { player, color, count }) => moveSamples(t, player, color, -count),
  'role-changed'(t, { player, from, to }, rules) {
    equal(t.players[player].role, from);
    t.players[player].role = to;
    if (to === 'field-operative')
      t.players[player].samples = Object.fromEntries(rules.colors.map((color) => [color, 0]));
  },
  'stored-event-discarded'(t, { player, card }) {
    equal(t.players[player].stored, card);
    t.players[player].stored = null;
    t.playerDiscard.push(card);
  },
  'pawn-ordered': (t, { player }) => (t.turn.specialOrders = player),
  'travel-ban-ended'(t, { stored }) {
    (stored ? t.removed.playerCards : t.playerDiscard).push('commercial-travel-ban');
    t.travelBan = null;
  },
  'strain-fixed': (t, { color }) => (t.strain.color = color),
  'strain-card-began': (t, { card }) => equal(t.strain.cards.at(-1), card),
  'disease-returned': (t, { color }) => (t.diseases[color] = 'cured'),
  'infection-card-added': (t) => (t.turn.extraInfection = true),
} satisfies Record<EffectType<GameId>, unknown>;

export const EFFECT_TYPES = Object.keys(ENTRIES);
