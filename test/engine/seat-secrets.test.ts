// Two states that differ only in what a viewer may not know are the same to that viewer.
import fc from 'fast-check';
import {
  actorOf,
  check,
  choices,
  legalActions,
  parseState,
  rulesetOf,
  seatEffects,
  seatView,
  step,
} from 'pandemic-rules';
import { sample } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { thawed } from '../parsers/refusal.js';
import { FAMILIES, games, play } from '../support/index.js';

const handsSeenBy = (state, seat) => seatView(state, seat).table.players.map(({ hand }) => hand);

/** Shuffles both decks as far as the table knows, and deals the hands that `seat` cannot see anew. */
function twinOf(state, seat, seed) {
  const twin = thawed(sample(state, seed));
  const { cities, events } = rulesetOf(state);
  const seen = handsSeenBy(state, seat);
  const placesIn = (pile) =>
    pile.flatMap((card, index) => ([...cities, ...events].includes(card) ? [{ pile, index }] : []));
  const inHands = twin.players.flatMap(({ hand }, owner) => (seen[owner] ? [] : placesIn(hand)));
  const inDeck = placesIn(twin.secret.playerDeck).filter(
    ({ pile, index }) => !state.knownPlayerCards?.includes(pile[index]),
  );
  const places = [...inHands, ...inDeck.slice(0, 6)];
  places.forEach((a, count) => {
    const b = places[(seed + count * 7) % places.length];
    [b.pile[b.index], a.pile[a.index]] = [a.pile[a.index], b.pile[b.index]];
  });
  return parseState(twin);
}

/** What a curious seat might try: whatever is legal for anyone in either state, and guesses at the hands. */
function probes(state, twin, seat) {
  const someLegal = (each) => [
    ...new Map(legalActions(each).map((action) => [action.type, action])).values(),
  ];
  const guesses = [state, twin].flatMap(({ players }) =>
    players.flatMap(({ hand }, giver) =>
      hand.slice(0, 1).flatMap((card) => [
        { type: 'discard', card },
        { type: 'direct-flight', to: card },
        { type: 'store-event', card },
        { type: 'share-knowledge', card, giver, taker: seat ?? 0 },
      ]),
    ),
  );
  const events = ['forecast', 'one-quiet-night'].map((type) => ({ type }));
  return [...someLegal(state), ...someLegal(twin), ...guesses, ...events];
}

/** Whether the viewer sees a card turned over. */
function isReveal({ type, card }) {
  return type === 'card-drawn' ? card !== null : /-(drawn|seen|shown)$/.test(type);
}

const hasOffers = (state) => state.players.some((_, seat) => seatView(state, seat).offers.length > 0);

const together = (ruleset, ...players) => ({
  start: { position: { ruleset, players } },
  choices: [7, 300, 41, 5],
});

/** Games that begin with a private card to be taken, which random ones seldom do. */
const STAGED = {
  base: [together('base', { role: 'medic' }, { role: 'researcher', hand: ['lima', 'paris'] })],
  'on-the-brink': [
    together('on-the-brink', { role: 'epidemiologist' }, { role: 'medic', hand: ['atlanta', 'lima'] }),
  ],
  'state-of-emergency': [
    together(
      'state-of-emergency',
      { role: 'medic', hand: ['sample-delivery', 'cairo'] },
      { role: 'scientist', hand: ['atlanta', 'lima'] },
    ),
  ],
};

/** Some moves of a few games, and each at which a private card can be taken, from one viewer's seat. */
function casesOf(family) {
  return fc
    .sample(games(family), { seed: 1, numRuns: 5 })
    .concat(STAGED[family] ?? [])
    .flatMap((game) => [...play(game)])
    .flatMap(({ before: state, action }, index) => {
      const viewers = [null, ...state.players.keys()];
      const anyone = index % 7 === 0 || action.type === 'discard' ? [viewers[index % viewers.length]] : [];
      const seats = hasOffers(state) ? [state.turn.player, ...anyone] : anyone;
      return seats.map((seat) => ({ state, action, seat, twin: twinOf(state, seat, index) }));
    });
}

const CASES = Object.fromEntries(FAMILIES.map((family) => [family, casesOf(family)]));

test('the twins do differ in the events that they hold, and in the cards that can be taken', () => {
  const differ = (read) =>
    Object.values(CASES)
      .flat()
      .filter(({ state, twin }) => JSON.stringify(read(state)) !== JSON.stringify(read(twin))).length;
  const events = (state) =>
    state.players.map(({ hand }) => hand.filter((card) => rulesetOf(state).events.includes(card)));
  expect(differ(events)).toBeGreaterThan(20);
  expect(differ((state) => state.players.map((_, seat) => seatView(state, seat).offers))).toBeGreaterThan(10);
});

describe.each(Object.entries(CASES))('in %s', (_, cases) => {
  test('equal views', () => {
    for (const { state, twin, seat } of cases)
      expect(JSON.stringify(seatView(twin, seat))).toBe(JSON.stringify(seatView(state, seat)));
  });

  test('equal choices, down to the words of each refusal', () => {
    for (const { state, twin, seat } of cases.filter((_, index) => index % 3 === 0)) {
      const takes = legalActions(state).filter((action) => 'giver' in action || 'taker' in action);
      const starts = [
        {},
        ...takes.slice(-1).flatMap(({ card, ...rest }) => [rest, { card }, { card, ...rest }]),
      ];
      const asked = (each) => JSON.stringify(starts.map((start) => choices(each, start, { seat })));
      expect(asked(twin)).toBe(asked(state));
    }
  });

  test('equal verdicts, but on an action that is legal and takes a private card', () => {
    for (const { state, twin, seat } of cases) {
      const listed = new Set(seatView(state, seat).actions.map((action) => JSON.stringify(action)));
      for (const action of probes(state, twin, seat)) {
        const both = [state, twin].map((each) => check(each, action, { seat }));
        const takes = both.some((each) => each.ok && !listed.has(JSON.stringify(each.action)));
        if (!takes) expect(JSON.stringify(both[1])).toBe(JSON.stringify(both[0]));
      }
    }
  });

  test('equal effects, up to the reveal', () => {
    // Playing a card shows who held it, so the same seat must be able to send the action in both.
    const shared = cases.filter(
      ({ state, twin, action }) => check(twin, action, { seat: actorOf(state, action) }).ok,
    );
    expect(shared.length).toBeGreaterThan(10);
    for (const { state, twin, seat, action } of shared) {
      const both = [state, twin].map((each) => seatEffects(each, step(each, action).effects, seat));
      const reveal = Math.min(
        ...both.map((effects) => effects.findIndex(isReveal)).filter((index) => index >= 0),
      );
      expect(both[1].slice(0, reveal)).toEqual(both[0].slice(0, reveal));
    }
  });
});
