// What each entry of a tracker does to the decks.
import { rulesFrom } from '../../engine/guard.js';
import type { TrackedDecks, TrackerEntry } from '../../model/tracker.js';
import { Misfit } from '../entries/journal-error.js';
import { notInDeck } from '../impossible.js';
import { arranged, drawn, intensified, returned, setAside, withoutCard } from './infection-deck.js';
import { epidemicDrawn, playerCardsDrawn, playerCardsSeen } from './player-deck.js';

export function decksAfter(before: TrackedDecks, entry: TrackerEntry): TrackedDecks {
  if ('playerCards' in entry) return playerCardsDrawn(before, entry.playerCards);
  if ('nextPlayerCards' in entry) return playerCardsSeen(before, entry.nextPlayerCards);
  if ('playerPiles' in entry) return { ...before, playerPiles: entry.playerPiles, epidemicsDue: 0 };
  if ('cardsPerDraw' in entry) return { ...before, cardsPerDraw: entry.cardsPerDraw };
  if ('rateSteps' in entry) return withRate({ ...before, rateSteps: before.rateSteps + entry.rateSteps });
  if ('infectionRate' in entry) return withRate({ ...before, fixedRate: entry.infectionRate });
  if ('removed' in entry) return withoutCard(before, entry.removed);
  if ('infected' in entry && before.setup) {
    const cubes = before.setup.cubes.slice(1);
    const decks = { ...drawn(before, 'top', entry.infected, 'infected'), setup: { ...before.setup, cubes } };
    return cubes.length > 0 ? decks : afterSetup(decks);
  }
  const decks = { ...afterSetup(before), intensified: false };
  if ('infected' in entry) return drawn(decks, 'top', entry.infected, 'infected');
  if ('bottom' in entry) return drawn(decks, 'bottom', entry.bottom, 'bottom');
  if ('forecast' in entry) return arranged(decks, entry.forecast);
  if ('setAside' in entry) return setAside(decks, entry.setAside);
  if ('returned' in entry) return returned(decks, entry.returned);
  if ('epidemic' in entry) {
    const infected = drawn(decks, 'bottom', entry.epidemic, 'epidemic');
    if (!decks.settings.infectionCards && !rulesFrom(decks).isCity(entry.epidemic))
      throw new Misfit(
        { kind: 'impossible', reason: notInDeck(entry.epidemic, 'bottom-infection-card') },
        'epidemic',
        `"${entry.epidemic}" is no city: enter it as bottom, and then the next card`,
      );
    return withRate(epidemicDrawn({ ...intensified(infected), epidemics: decks.epidemics + 1 }));
  }
  return {
    ...decks,
    infectionLayers: [decks.infectionLayers.flat().sort()].filter((layer) => layer.length > 0),
  };
}

/** Ends the setup, if it is not over: the cards that wait for that go on the discard and on the deck. */
export function afterSetup(decks: TrackedDecks): TrackedDecks {
  if (!decks.setup) return decks;
  return {
    ...decks,
    infectionDiscard: [...decks.infectionDiscard, ...decks.setup.discard],
    infectionLayers: [...decks.infectionLayers, ...decks.setup.deck.map((card) => [card])],
    setup: null,
  };
}

export function withRate(decks: TrackedDecks): TrackedDecks {
  const { infectionRates } = rulesFrom(decks);
  const marked = infectionRates[decks.epidemics + decks.rateSteps] ?? infectionRates.at(-1)!;
  return { ...decks, infectionRate: decks.fixedRate ?? marked };
}
