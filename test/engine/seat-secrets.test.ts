// Two states that differ only in what a viewer may not know are the same to that viewer.
import fc from 'fast-check';
import {
  actorOf,
  check,
  legalActions,
  parseState,
  rulesetOf,
  seatEffects,
  seatView,
  step,
} from 'pandemic-rules';
import { sample } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';
import { thawed } from '../parsers/refusal.js';
import { games, play } from '../support/index.js';

/** Whether the viewer could take this card from this player, and so finds it among their actions. */
function couldTake({ turn, players }, seat, holder, card) {
  if (turn.player !== seat || turn.phase !== 'action' || holder.city !== players[seat].city) return false;
  return card === holder.city || holder.role === 'researcher';
}

/** Shuffles both decks as far as the table knows, and deals the hands that `seat` cannot see anew. */
function twinOf(state, seat, seed) {
  const twin = thawed(sample(state, seed));
  if (state.ruleset !== 'base' || state.settings.difficulty === 'introductory') return parseState(twin);
  const deck = twin.secret.playerDeck;
  const others = twin.players.filter((_, owner) => owner !== seat);
  const places = [
    ...others.flatMap((holder) => holder.hand.map((_, index) => ({ holder, pile: holder.hand, index }))),
    ...deck.flatMap((card, index) => (card === 'epidemic' ? [] : [{ pile: deck, index }])).slice(0, 6),
  ];
  places.forEach((a, count) => {
    const b = places[(seed + count * 7) % places.length];
    const cards = [a.pile[a.index], b.pile[b.index]];
    const shown = [a, b].some(
      ({ holder }) => holder && cards.some((card) => couldTake(state, seat, holder, card)),
    );
    if (!shown) [b.pile[b.index], a.pile[a.index]] = cards;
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
      hand.slice(0, 2).flatMap((card) => [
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
  return type === 'card-drawn' ? card !== null : type === 'infection-card-drawn' || type === 'forecast-shown';
}

const CASES = fc
  .sample(games('base'), { seed: 1, numRuns: 16 })
  .concat(fc.sample(games('hot-zone-north-america'), { seed: 1, numRuns: 3 }))
  .flatMap((game) => [...play(game)])
  .filter(({ action }, index) => index % 4 === 0 || action.type === 'discard')
  .map(({ before: state, action }, index) => {
    const seat = [null, ...state.players.keys()][index % (state.players.length + 1)];
    return { state, action, seat, twin: twinOf(state, seat, index) };
  });

test('the twins do differ in their hands, events included', () => {
  const eventsOf = (state) =>
    String(state.players.map(({ hand }) => hand.filter((card) => rulesetOf(state).events.includes(card))));
  expect(CASES.filter(({ state, twin }) => eventsOf(state) !== eventsOf(twin)).length).toBeGreaterThan(20);
});

test('equal views', () => {
  for (const { state, twin, seat } of CASES)
    expect(JSON.stringify(seatView(twin, seat))).toBe(JSON.stringify(seatView(state, seat)));
});

test('equal verdicts, down to the words of each refusal', () => {
  for (const { state, twin, seat } of CASES) {
    const tries = probes(state, twin, seat);
    const verdicts = (each) => tries.map((action) => JSON.stringify(check(each, action, { seat })));
    expect(verdicts(twin)).toEqual(verdicts(state));
  }
});

test('equal effects, up to the reveal', () => {
  // Playing a card shows who held it, so the same seat must be able to send the action in both.
  const shared = CASES.filter(
    ({ state, twin, action }) => check(twin, action, { seat: actorOf(state, action) }).ok,
  );
  expect(shared.length).toBeGreaterThan(100);
  for (const { state, twin, seat, action } of shared) {
    const both = [state, twin].map((each) => seatEffects(each, step(each, action).effects, seat));
    const reveal = Math.min(
      ...both.map((effects) => effects.findIndex(isReveal)).filter((index) => index >= 0),
    );
    expect(both[1].slice(0, reveal)).toEqual(both[0].slice(0, reveal));
  }
});
