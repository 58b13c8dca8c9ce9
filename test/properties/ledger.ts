// A frontend that never sees a new state: it keeps its own table, and edits it as the effects tell it to.
import { equal } from 'node:assert/strict';
import { rulesetOf, type Effect, type EffectType, type RulesetId, type Table } from 'pandemic-rules';
import { assert } from 'vitest';
import {
  countOut,
  handOf,
  isEpidemic,
  LASTING,
  liftInfection,
  putAway,
  showOnTop,
  take,
} from './bookings.js';
import { EMERGENCY_ENTRIES, LAB_ENTRIES } from './expansion-entries.js';

/** The table less the rest that the turn has come to, which `decision` and the legal actions tell, and no effect does. */
export function ledgerOf(table: Table<RulesetId>) {
  const { tick, turn, secret, ...rest }: Table<RulesetId> & { secret?: unknown } = table;
  const {
    phase,
    infected,
    infectSteps,
    banWaits,
    choosingCube,
    extraInfection,
    rumors,
    patientInfected,
    firstResponse,
    emergencyResponse,
    unsupplied,
    sent,
    treated,
    ...progress
  } = turn;
  return { ...rest, turn: { ...progress, pending: [...turn.pending] } };
}

export function bookEffects(table: Table<RulesetId>, effects: readonly Effect<RulesetId>[]) {
  const ledger = JSON.parse(JSON.stringify(ledgerOf(table)));
  for (const effect of effects) ENTRIES[effect.type](ledger, effect, rulesetOf(table));
  if ('justCured' in ledger.turn)
    ledger.turn.justCured = effects.find(({ type }) => type === 'cure-discovered')?.color ?? null;
  // Threats wait in the order in which they resolve.
  const rank = (card) => (isEpidemic(card, rulesetOf(table)) ? 2 : Number(card.startsWith('mutation-')));
  ledger.turn.pending.sort((a, b) => rank(a) - rank(b));
  for (const player of ledger.players) {
    if (player.role === 'field-operative' || !player.samples) continue;
    assert(Object.values(player.samples).every((count) => count === 0));
    delete player.samples;
  }
  return ledger;
}

function moveSamples(t, player, color, count) {
  t.players[player].samples[color] += count;
  t.supply[color] -= count;
}

function moveCubes(t, city, color, count) {
  t.cubes[city][color] += count;
  t.supply[color] -= count;
}

function stackDiscard(t, { count }) {
  equal(count, t.infectionDiscard.length);
  if (count > 0) t.infectionLayers.push(t.infectionDiscard.splice(0).sort());
}

function changeActions(t, { player, cdc }, count) {
  equal(player, t.turn.player);
  t.turn[cdc ? 'cdcActions' : 'actionsLeft'] += count;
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
  'action-spent'(t, effect) {
    changeActions(t, effect, -1);
    equal(effect.left, effect.cdc ? t.turn.cdcActions : t.turn.actionsLeft);
    // Not enumerable, so not compared: it tells a role's own action from an event that does the same.
    Object.defineProperty(t, 'paid', { value: true, configurable: true });
  },
  'actions-passed': (t, effect) => changeActions(t, effect, -effect.count),
  'actions-gained': (t, effect) => changeActions(t, effect, effect.count),
  'pawn-moved'(t, { player, from, to, by }) {
    equal(t.players[player].city, from);
    t.players[player].city = to;
    if (by === 'operations-flight') t.turn.flown = true;
    if (by === 'field-drive') t.turn.directed = true;
  },
  'card-drawn'(t, effect, rules) {
    const { card } = effect;
    countOut(t.playerPiles, card, rules);
    t.knownPlayerCards?.shift();
    (isEpidemic(card, rules) || rules.crises.includes(card) ? t.turn.pending : handOf(t, effect)).push(card);
  },
  'card-discarded'(t, effect) {
    take(handOf(t, effect), effect.card);
    t.playerDiscard.push(effect.card);
  },
  'card-shared'(t, { card, giver, taker }) {
    take(t.players[giver].hand, card);
    t.players[taker].hand.push(card);
    if (!t.paid) t.turn.collected = true;
  },
  'event-played'(t, effect) {
    const { player, card, stored } = effect;
    if (stored) t.players[player].stored = null;
    else take(handOf(t, effect), card);
    if (card in LASTING) t[LASTING[card]] = { player: t.turn.player, stored };
    else putAway(t, effect);
    if (card === 'mobile-hospital') t.turn.mobileHospital = true;
    if (card === 'one-quiet-night') t.quietNight = true;
    Object.defineProperty(t, 'paid', { value: effect });
  },
  'event-stored'(t, { player, card }) {
    take(t.playerDiscard, card);
    t.players[player].stored = card;
  },
  'station-built'(t, { city, from }) {
    if (from !== null) take(t.stations, from);
    t.stations.push(city);
    if (t.lab)
      t.turn.freeLabAction = { player: t.paid.player ?? t.turn.player, ...(t.paid.cdc && { cdc: true }) };
  },
  'cube-placed': (t, { city, color }) => {
    moveCubes(t, city, color, 1);
    if (t.lab) t.lab.neverPlaced = t.lab.neverPlaced.filter((each) => each !== color);
  },
  'cube-prevented'(t, { by, player }, rules) {
    equal(player === null ? null : t.players[player].role, rules.roles.includes(by) ? by : null);
  },
  'cubes-removed': (t, { city, color, count }) => moveCubes(t, city, color, -count),
  'cubes-lost'(t, { color, count }) {
    t.supply[color] -= count;
    t.removed.cubes[color] += count;
  },
  outbreak(t, { city, color, count }) {
    equal(t.cubes[city][color], 3);
    assert(count > t.outbreaks && count <= t.outbreaks + 3);
    t.outbreaks = count;
    if (!t.turn.brokeOut.some((other) => other.city === city && other.color === color))
      t.turn.brokeOut.push({ city, color });
  },
  'cure-discovered'(t, { color }) {
    t.diseases[color] = 'cured';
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
  'infection-step-added': (t) => assert(t.removed.crises.includes('logistics-failure')),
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
  'crisis-began'(t, { card, ongoing, delayed }, rules) {
    take(t.turn.pending, card);
    const endsAtOnce = t.crisis && (ongoing || !rules.crisesOverlap);
    // Left in the ledger, this fails the comparison unless `crisis-ended` follows.
    if (endsAtOnce) [t.ending, t.crisis] = [t.crisis, null];
    if (endsAtOnce) t.removed.crises.push(t.ending);
    if (ongoing) t.crisis = card;
    else (delayed ? t.delayed : t.removed.crises).push(card);
  },
  'crisis-ended'(t, { card }) {
    if (card === t.ending) return void delete t.ending;
    if (card === t.crisis) t.crisis = null;
    else take(t.delayed, card);
    t.removed.crises.push(card);
  },
  'game-ended': (t, { outcome }) => (t.outcome = outcome),
  'card-recovered'(t, effect) {
    take(t.playerDiscard, effect.card);
    handOf(t, effect).push(effect.card);
    if (t.paid === true) t.turn.recovered = true;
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
  'travel-ban-ended': (t, { stored }) =>
    LAB_ENTRIES['event-ended'](t, { card: 'commercial-travel-ban', stored }),
  'strain-fixed': (t, { color }) => (t.strain.color = color),
  'strain-card-began': (t, { card }) => equal(t.strain.cards.at(-1), card),
  'disease-returned': (t, { color }) => (t.diseases[color] = 'cured'),
  'infection-card-added': (t) => assert(t.strain.cards.includes('rate-effect')),
  ...LAB_ENTRIES,
  ...EMERGENCY_ENTRIES,
} satisfies Record<EffectType, unknown>;

export const EFFECT_TYPES = Object.keys(ENTRIES);
