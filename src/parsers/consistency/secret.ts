import { isEvent } from '../../model/cards.js';
import { difference } from '../../model/collections.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyState } from '../../model/wide.js';
import { deckSize, pileOf } from '../../rules/decks/player-deck.js';
import { unseenPileCards } from '../../rules/decks/unseen.js';
import type { Game } from '../../rules/game.js';
import { playerCardFaults } from './cards.js';
import { placesOf, repeats, type Faults } from '../../schema/faults.js';
import { tableFaults } from './table.js';

const PLAYER_DECK = 'secret.playerDeck';
const INFECTION_DECK = 'secret.infectionDeck';

/** Every contradiction in a state of the right shape. */
export function* stateFaults(game: Game & { readonly table: AnyState }): Faults {
  const state: AnyState = game.table;
  // These come first because they can name the card, where the table alone could only count.
  yield* playerCardFaults(game, placesOf(PLAYER_DECK, state.secret.playerDeck));
  const missing = difference(unseenPileCards(game), state.secret.playerDeck);
  for (const card of missing.filter((each) => game.rules.eventsPerPlayer === null || !isEvent(each)))
    yield [PLAYER_DECK, `the player card "${card}" is neither here nor anywhere else`];
  yield* tableFaults(game);
  yield* pileFaults(state);
  yield* layerFaults(state);
  if (state.secret.rng.every((word) => word === 0))
    yield ['secret.rng', 'is all zeros, from which the generator would never shuffle'];
}

function* pileFaults({ playerPiles, secret: { playerDeck } }: AnyState): Faults {
  const size = deckSize(playerPiles);
  if (size !== playerDeck.length)
    yield ['playerPiles', `hold ${size} cards, but ${PLAYER_DECK} has ${playerDeck.length}`];
  const threats = ({ epidemics, crises }: PlayerPile): string => `epidemics: ${epidemics}, crises: ${crises}`;
  let start = 0;
  for (const [index, pile] of playerPiles.entries()) {
    const found = threats(pileOf(playerDeck.slice(start, (start += pile.size))));
    if (found !== threats(pile))
      yield [`playerPiles.${index}`, `says ${threats(pile)}, but its cards in ${PLAYER_DECK} make ${found}`];
  }
}

function* layerFaults({ infectionLayers, secret: { infectionDeck } }: AnyState): Faults {
  const places = placesOf(INFECTION_DECK, infectionDeck);
  yield* repeats(places);
  for (const city of difference(infectionLayers.flat(), infectionDeck))
    yield [INFECTION_DECK, `lacks "${city}", which infectionLayers put in the deck`];
  const layerAt = infectionLayers.flatMap((layer) => layer.map(() => layer));
  for (const [index, { path, id }] of places.entries()) {
    if (!layerAt[index]?.includes(id)) yield [path, `infectionLayers do not put "${id}" at this depth`];
  }
}
