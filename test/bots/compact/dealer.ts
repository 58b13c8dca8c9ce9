import { Pick } from '../../../src/bots/compact/chance.js';
import { cardsOf, EventCard, ThreatCard } from '../../../src/bots/compact/numbers.js';

/** The chance that deals a model the cards which the rules dealt, and insists that it thought them possible. */
export function dealerOf(model, effects, after) {
  const { board } = model.game;
  const cards = (ids) => ids.map((id) => board.numberOf(id));
  const of = (type) => effects.filter((effect) => effect.type === type);
  const infections = (from) => of('infection-card-drawn').filter((effect) => effect.from === from);
  const drawn = cards(of('card-drawn').map(({ card }) => card));
  const shown = effects.flatMap((effect) =>
    ['forecast-shown', 'infection-cards-seen'].includes(effect.type) ? effect.cards : [],
  );
  const top = cards([...infections('top').map(({ city }) => city), ...shown]);
  const bottom = cards(infections('bottom').map(({ city }) => city));
  const unseen = (suits) => suits.flatMap((suit) => cardsOf(suit, model.decks.unseen(suit)));
  const placeIn = (possible, card) => {
    if (!possible.includes(card)) throw new Error(`The model ruled out ${board.idOf(card)}`);
    return possible.indexOf(card);
  };
  let card;
  return {
    placeInPile(size, threats) {
      card = drawn.shift();
      const { epidemics } = model.decks.piles().at(-1);
      const kinds = Array.from({ length: size }, (_, place) =>
        place < epidemics ? 2 : place < threats ? 1 : 0,
      );
      const isCrisis = card >= ThreatCard.Contamination && card < ThreatCard.MutationIntensifies;
      return placeIn(kinds, card >= ThreatCard.Epidemic ? 2 : Number(isCrisis));
    },
    pick(use, count) {
      const { decks } = model;
      if (use === Pick.TopCard) return placeIn(decks.layer(decks.layerCount() - 1), top.shift());
      if (use === Pick.BottomCard) return placeIn(decks.layer(0), bottom.shift());
      if (use === Pick.Strain) {
        const most = Math.max(...[0, 1, 2, 3].map((color) => model.onBoard(color)));
        return placeIn(
          [0, 1, 2, 3].filter((color) => model.onBoard(color) === most),
          board.colorOf(after.strain.color),
        );
      }
      const events = unseen([EventCard.Suit]);
      if (use === Pick.Identity)
        return placeIn(
          [events, decks.unseenCrises, decks.unseenStrains].find((list) => list.includes(card)),
          card,
        );
      // When some events were left out, each place for an event stands for any of them.
      const places =
        decks.eventsLeftOut === 0
          ? events
          : events.slice(decks.eventsLeftOut).map(() => (events.includes(card) ? card : -1));
      const deck = [...unseen([0, 1, 2, 3]), ...places, ...unseen([ThreatCard.Suit])];
      if (deck.length !== count) throw new Error(`The model picks among ${count} cards, not ${deck.length}`);
      return placeIn(deck, card);
    },
  };
}
