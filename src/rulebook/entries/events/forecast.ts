import { BASE_IDS } from '../../../model/boxes/base.js';
import type { AnyAction, AnyCity } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { BASE_ONLY, drawing, infecting, team } from '../../examples/scenes.js';
import { drive, go, play, refuse, see } from '../../examples/steps.js';

const TOP_SIX: readonly AnyCity[] = ['essen', 'miami', 'cairo', 'tokyo', 'paris', 'lima'];
const REVERSE: AnyAction = { type: 'arrange-forecast', order: [...TOP_SIX].reverse() };

export const FORECAST = {
  'event.forecast': {
    title: 'Forecast',
    text: 'Look at the top six infection cards, or at all of them if there are fewer, and put them back in any order.',
    keywords: 'peek, rearrange, reorder, how many cards',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'The first card of a Forecast order is drawn first',
        position: {
          players: team({}, { hand: ['forecast'] }),
          ...drawing('essen', 'milan'),
          nextInfections: TOP_SIX,
        },
        steps: [
          play({ type: 'forecast' }, { type: 'forecast-shown', player: 1, cards: TOP_SIX }),
          see({ decision: { kind: 'forecast', player: 1, cards: TOP_SIX } }),
          refuse(
            { type: 'arrange-forecast', order: ['lima', 'lima', 'tokyo', 'cairo', 'miami', 'essen'] },
            'wrong-forecast-cards',
            'event.forecast.order',
          ),
          play(REVERSE),
          go(),
          go(),
          go(),
          see({ infectionDiscard: ['lima', 'paris'] }),
        ],
      },
      {
        title: 'The table remembers a Forecast order',
        position: { players: team({}, { hand: ['forecast'] }), ...infecting(...TOP_SIX) },
        steps: [
          play({ type: 'forecast' }),
          play(REVERSE),
          see({
            topLayers: [['lima'], ['paris'], ['tokyo'], ['cairo'], ['miami'], ['essen']],
            infectionDeckSize: 48,
          }),
          go(),
          see({ topLayers: [['paris'], ['tokyo'], ['cairo'], ['miami'], ['essen']] }),
        ],
      },
      {
        title: 'A deck of two cards shows two',
        position: {
          players: team({ hand: ['forecast'] }),
          nextInfections: ['lima', 'paris'],
          infectionDiscard: BASE_IDS.cities.filter((city) => city !== 'lima' && city !== 'paris'),
        },
        steps: [
          play({ type: 'forecast' }),
          see({ decision: { kind: 'forecast', player: 0, cards: ['lima', 'paris'] } }),
        ],
      },
    ],
  },
  'event.forecast.order': {
    title: 'Arranging a Forecast',
    text: 'Whoever played Forecast puts back exactly the cards that it showed. Until then nothing else can be played, not even an event.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'The game waits for the order, and then goes on where it was',
        position: { players: team({ hand: ['airlift'] }, { hand: ['forecast'] }), nextInfections: TOP_SIX },
        steps: [
          refuse(REVERSE, 'no-forecast-open', 'event.forecast.order'),
          play({ type: 'forecast' }),
          refuse(drive('miami'), 'must-arrange-forecast', 'event.forecast.order'),
          refuse({ type: 'airlift', pawn: 0, to: 'lima' }, 'must-arrange-forecast', 'event.forecast.order'),
          refuse(
            { type: 'arrange-forecast', order: ['lima', 'paris'] },
            'wrong-forecast-cards',
            'event.forecast.order',
          ),
          { ...refuse(REVERSE, 'wrong-seat', 'action.sender'), seat: 0 },
          { ...play(REVERSE), seat: 1 },
          see({ decision: { kind: 'action', player: 0 }, turn: { actionsLeft: 4 } }),
        ],
      },
    ],
  },
  'event.forecast.commit': {
    title: 'Forecast is spent before looking',
    text: 'The Forecast card is spent before the infection cards are seen, and it cannot be played while the infection deck is empty.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'The card is in the discard by the time that the six are seen',
        position: { players: team({ hand: ['forecast'] }), nextInfections: TOP_SIX },
        steps: [
          play({ type: 'forecast' }, { type: 'event-played', card: 'forecast' }, { type: 'forecast-shown' }),
          see({ playerDiscard: ['forecast'] }),
        ],
      },
      {
        title: 'An empty deck has nothing to show',
        position: { players: team({ hand: ['forecast'] }), infectionDiscard: BASE_IDS.cities },
        steps: [refuse({ type: 'forecast' }, 'infection-deck-empty', 'event.forecast.commit')],
      },
    ],
  },
} satisfies Entries;
