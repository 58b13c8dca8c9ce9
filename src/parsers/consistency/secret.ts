import { difference } from '../../model/collections.js';
import type { AnyState } from '../../model/wide.js';
import { deckSize, knownCards, pileOf } from '../../rules/decks/player-deck.js';
import { unseenPileCards } from '../../rules/decks/unseen.js';
import type { Game, Rules } from '../../rules/game.js';
import { placesOf, repeats, type Faults } from '../../schema/faults.js';
import { countsOf, playerCardFaults } from './cards.js';
import { tableFaults } from './table.js';

const PLAYER_DECK = 'secret.playerDeck';
const INFECTION_DECK = 'secret.infectionDeck';

/** Every contradiction in a state of the right shape. */
export function* stateFaults(game: Game & { readonly table: AnyState }): Faults {
  const state: AnyState = game.table;
  const known = knownCards(state);
  const hidden = state.secret.playerDeck.slice(0, Math.max(0, state.secret.playerDeck.length - known.length));
  if (state.secret.playerDeck.slice(hidden.length).reverse().join() !== known.join())
    yield ['knownPlayerCards', `are not the top cards of ${PLAYER_DECK}`];
  // These come first because they can name the card, where the table alone could only count.
  yield* playerCardFaults(game, placesOf(PLAYER_DECK, hidden));
  const missing = difference(unseenPileCards(game), state.secret.playerDeck);
  for (const card of missing.filter(
    (each) => game.rules.eventsPerPlayer === null || !game.rules.isEvent(each),
  ))
    yield [PLAYER_DECK, `the player card "${card}" is neither here nor anywhere else`];
  yield* tableFaults(game);
  yield* pileFaults(game.rules, state);
  yield* layerFaults(state);
  for (const deck of game.rules.hooks.deck)
    if ([...state.secret[deck.secretKey]!].sort().join() !== deck.cards(state).sort().join())
      yield [
        `secret.${deck.secretKey}`,
        `must hold exactly the cards that are nowhere else: ${deck.cards(state).join(', ')}`,
      ];
  if (state.secret.rng.every((word) => word === 0))
    yield ['secret.rng', 'is all zeros, from which the generator would never shuffle'];
}

function* pileFaults(rules: Rules, { playerPiles, secret: { playerDeck } }: AnyState): Faults {
  const size = deckSize(playerPiles);
  if (size !== playerDeck.length)
    yield ['playerPiles', `hold ${size} cards, but ${PLAYER_DECK} has ${playerDeck.length}`];
  let start = 0;
  for (const [index, pile] of playerPiles.entries()) {
    const found = countsOf(pileOf(rules, playerDeck.slice(start, (start += pile.size))));
    if (found !== countsOf(pile))
      yield [`playerPiles.${index}`, `says ${countsOf(pile)}, but its cards in ${PLAYER_DECK} make ${found}`];
  }
}

function* layerFaults({ infectionLayers, secret: { infectionDeck } }: AnyState): Faults {
  const inDeck = new Set(infectionDeck);
  if (inDeck.size < infectionDeck.length) yield* repeats(placesOf(INFECTION_DECK, infectionDeck));
  const layerAt: (typeof infectionLayers)[number][] = [];
  for (const layer of infectionLayers)
    for (const city of layer) {
      if (!inDeck.has(city)) yield [INFECTION_DECK, `lacks "${city}", which infectionLayers put in the deck`];
      layerAt.push(layer);
    }
  const index = infectionDeck.findIndex((city, depth) => !layerAt[depth]?.includes(city));
  if (index >= 0)
    yield [
      `${INFECTION_DECK}.${index}`,
      `infectionLayers do not put "${infectionDeck[index]}" at this depth`,
    ];
}
