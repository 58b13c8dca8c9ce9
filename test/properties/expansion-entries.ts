// The ledger's entries for the effects of In the Lab and State of Emergency.
import { equal } from 'node:assert/strict';
import { assert } from 'vitest';
import { countFor, countOut, handOf, LASTING, liftInfection, putAway, showOnTop, take } from './bookings.js';

const noCubes = (t) => Object.fromEntries(Object.keys(t.supply).map((color) => [color, 0]));
const untied = (t, card) => ({ card, color: null, tested: false, cubes: noCubes(t), cards: [] });

function cubesOn(t, place) {
  if (place !== 'beside')
    return place === 'supply' ? t.supply : (t.lab.dishes[place] ?? t.lab.lines[place].cubes);
  t.lab.purpleWaits = false;
  return { purple: 1 };
}

function lay(t, effect, parts) {
  const line = t.lab.lines[effect.line];
  take(handOf(t, effect), effect.card);
  Object.assign(line, parts).cards.push(effect.card);
}

export const LAB_ENTRIES = {
  'event-ended'(t, effect) {
    putAway(t, effect);
    t[LASTING[effect.card]] = null;
  },
  'lab-cubes-moved'(t, { color, count, from, to }) {
    assert((cubesOn(t, from)[color] -= count) >= 0);
    cubesOn(t, to)[color] += count;
  },
  'line-tied': (t, effect) => lay(t, effect, { color: effect.color }),
  'line-tested': (t, effect) => lay(t, effect, { tested: true }),
  'line-cleared'(t, { line, cards }) {
    assert(Object.values(t.lab.lines[line].cubes).every((count) => count === 0));
    t.playerDiscard.push(...cards);
    t.lab.lines[line] = untied(t, t.lab.lines[line].card);
  },
  'sequence-card-drawn': (t, { card }) => (t.turn.sequencing = { player: t.drawer ?? t.turn.player, card }),
  'sequence-card-placed'(t, { line, card, replaced }) {
    equal(t.turn.sequencing.card, card);
    equal(t.lab.lines[line]?.card ?? null, replaced);
    if (replaced) t.lab.discard.push(replaced);
    t.lab.lines[line] = { ...(t.lab.lines[line] ?? untied(t, card)), card };
    t.turn.sequencing = null;
  },
  'sequence-card-discarded'(t, { card, line }) {
    t.lab.discard.push(card);
    if (line) t.lab.lines[line] = null;
    else t.turn.sequencing = null;
  },
  'sequence-deck-reshuffled': (t, { count }) => equal(t.lab.discard.splice(0).length, count),
  'lab-action-free'(t, { player, by }) {
    Object.defineProperty(t, 'drawer', { value: player });
    if (by === 'role') t.turn.labPowersUsed.push(t.players[player].role);
    else t.turn.freeLabAction = null;
  },
  'lab-action-declined': (t) => (t.turn.freeLabAction = null),
  'cdc-began'(t, { actions }) {
    t.turn.cdcActions = actions;
    t.turn.mobileHospital = false;
  },
  'cards-exchanged'(t, { player, give, take: got }) {
    take(t.players[player].hand, give);
    take(t.cdc.hand, got);
    t.players[player].hand.push(got);
    t.cdc.hand.push(give);
  },
  'role-retired': (t, { role }) => t.cdc.retired.push(role),
};

function stackKnown(t, cards, rules) {
  const blank = { size: 1, epidemics: 0, crises: 0, ...(rules.bonusCards.length > 0 && { bonus: 0 }) };
  for (const card of cards) countOut(t.playerPiles, card, rules);
  for (const count of cards.toReversed().map((card) => countFor(card, rules)))
    t.playerPiles.push({ ...blank, ...(count && { [count]: 1 }) });
  t.knownPlayerCards = [...cards];
}

export const EMERGENCY_ENTRIES = {
  'marker-placed'(t, { city, from }) {
    delete t.quarantines[from];
    t.quarantines[city] = 2;
  },
  'marker-turned'(t, { city, shows }) {
    equal(Math.abs(t.quarantines[city] - shows), 1);
    t.quarantines[city] = shows;
    if (shows === 0) delete t.quarantines[city];
  },
  'markers-added': (t, { count }) => (t.markers = count),
  'outbreak-stopped': (t, { city, color }) => equal(t.cubes[city][color], 3),
  'rumor-shown'(t, { player, cards }) {
    for (const card of cards) liftInfection(t, card, -1);
    showOnTop(t, cards);
    t.turn.rumor = { player, cards };
  },
  'rumor-dismissed'(t, { card }) {
    liftInfection(
      t,
      card,
      t.infectionLayers.findIndex((layer) => layer.includes(card)),
    );
    t.infectionDiscard.push(card);
    t.turn.rumor = null;
  },
  'player-cards-shown'(t, { player, cards }, rules) {
    stackKnown(t, cards, rules);
    t.turn.planning = player;
  },
  'player-cards-arranged'(t, { order }, rules) {
    t.playerPiles.splice(-order.length);
    t.playerPiles.push({ size: order.length });
    stackKnown(t, order, rules);
    t.turn.planning = null;
  },
  'infection-card-set-aside'(t, { city }) {
    take(t.infectionDiscard, city);
    t.patientZero = city;
  },
  'infection-card-returned'(t, { city }) {
    t.infectionDiscard.push(city);
    t.patientZero = null;
  },
  'rate-increased': (t) => assert(t.removed.crises.includes('sanitation-breakdown')),
  'factory-built'(t, { city }) {
    take(t.stations, city);
    t.factories[city] = 0;
  },
  'dose-made': (t, { city }) => t.factories[city]++,
  'doses-collected'(t, { player, city, count }) {
    t.factories[city] -= count;
    t.players[player].doses += count;
  },
  'dose-spent': (t, { player }) => t.players[player].doses--,
};
