import {
  check,
  createGame,
  createPosition,
  decision,
  handLimit,
  infectionRate,
  legalActions,
  rulesetOf,
  seatView,
  step,
} from 'pandemic-rules';
import { rulesOf } from 'pandemic-rules/rulebook';
import { expect } from 'vitest';

export const startOf = (example) => example.position ?? example.options;
export const rulesetIdOf = (example) => startOf(example).ruleset ?? 'base';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const senderOf = (each) => ('seat' in each ? { seat: each.seat } : undefined);

/** Everything that an example's facts can name. */
function factsOf(state) {
  const { board, colors, cities, events, strainCards } = rulesetOf(state);
  const { playerDeck } = state.secret;
  const colorOf = (city) => board[city].color;
  return {
    ...state,
    stations: [...state.stations].sort(),
    players: { ...state.players },
    decision: decision(state),
    handSizes: state.players.map(({ hand }) => hand.length),
    openHands: seatView(state, 0).table.players.at(-1).hand !== null,
    handLimit: handLimit(state),
    infectionRate: infectionRate(state),
    playerDeckSize: playerDeck.length,
    infectionDeckSize: state.secret.infectionDeck.length,
    topLayers: state.infectionLayers.slice(1).reverse(),
    revealedCubes: state.infectionDiscard
      .filter((card) => card in board)
      .map((city) => state.cubes[city][colorOf(city)]),
    seenInfections: state.infectionLayers.toReversed().findIndex((layer) => layer.length > 1),
    firstDiscards: state.infectionDiscard.slice(0, 2),
    eventCount: [...playerDeck, ...state.players.flatMap(({ hand }) => hand)].filter((card) =>
      events.includes(card),
    ).length,
    strainCardCount: new Set(playerDeck.filter((card) => strainCards.includes(card))).size,
    crisisSet: state.settings.crises,
    citiesPerColor: Object.fromEntries(
      colors.map((color) => [color, cities.filter((city) => colorOf(city) === color).length]),
    ),
  };
}

function expectFacts(state, { facts }, where) {
  const found = factsOf(state);
  const wanted = facts.stations ? { ...facts, stations: [...facts.stations].sort() } : facts;
  expect(found, where).toMatchObject(wanted);
  // These two are given whole.
  if (facts.decision) expect(found.decision, where).toEqual(facts.decision);
  if (facts.outcome) expect(found.outcome, where).toEqual(facts.outcome);
}

function expectCitations(state, citing, where) {
  const own = rulesOf(state).map(({ id }) => id);
  expect(
    citing.filter(({ rule }) => rule && !own.includes(rule)),
    where,
  ).toEqual([]);
}

function expectRefusal(state, each, where) {
  const { refused, code, rule } = each;
  expect(check(state, refused, senderOf(each)), where).toMatchObject({ ok: false, code, rule });
  expectCitations(state, [each], where);
  expect(legalActions(state, senderOf(each)), where).not.toContainEqual(refused);
}

function play(state, each, where) {
  const verdict = check(state, each.action, senderOf(each));
  expect(verdict, where).toMatchObject({ ok: true });
  expect(legalActions(state, senderOf(each)), where).toContainEqual(verdict.action);
  const { state: next, effects } = step(state, each.action);
  expectCitations(state, effects, where);
  const wanted = each.effects ?? [];
  const named = effects.filter((effect) => wanted.some(({ type }) => type === effect.type));
  expect(named, where).toMatchObject(wanted);
  return next;
}

/** Plays an example as a site would get it, through JSON, and fails at the first step that does not hold. */
export function replayExample(original) {
  const example = throughJson(original);
  let state = example.position ? createPosition(example.position) : createGame(example.options);
  for (const [index, each] of example.steps.entries()) {
    const where = `step ${index + 1}`;
    if ('action' in each) state = play(state, each, where);
    else if ('refused' in each) expectRefusal(state, each, where);
    else expectFacts(state, each, where);
  }
}
