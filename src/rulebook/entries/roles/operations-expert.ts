import type { Entries } from '../../entry.js';
import { BASE_ONLY, team } from '../../examples/scenes.js';
import { drive, go, PASS, play, refuse, see } from '../../examples/steps.js';

export const OPERATIONS_EXPERT = {
  'role.operations-expert.build': {
    title: 'Operations Expert: building',
    text: 'The Operations Expert builds a research station without spending a card. It still takes an action.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['station.build'],
    examples: [
      {
        title: 'The Operations Expert keeps the city’s card, and can build without it',
        position: { players: team({ role: 'operations-expert', city: 'lima', hand: ['lima'] }) },
        steps: [
          play({ type: 'build-station' }),
          play(drive('bogota')),
          play({ type: 'build-station' }),
          see({
            stations: ['atlanta', 'lima', 'bogota'],
            players: { 0: { hand: ['lima'] } },
            turn: { actionsLeft: 1 },
          }),
        ],
      },
    ],
  },
  'role.operations-expert.flight': {
    title: 'Operations Expert: flying',
    text: 'Once a turn, for an action, the Operations Expert goes from a research station to any city by spending any city card.',
    keywords: 'how often, special move',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['house.operations-flight-between-stations'],
    examples: [
      {
        title: 'The flight starts at a station, and takes a city card from the hand',
        position: {
          players: team({ role: 'operations-expert', city: 'miami', hand: ['paris', 'forecast'] }),
        },
        steps: [
          refuse(
            { type: 'operations-flight', to: 'sydney', card: 'paris' },
            'no-station',
            'role.operations-expert.flight',
          ),
          play(drive('atlanta')),
          refuse(
            { type: 'operations-flight', to: 'sydney', card: 'lima' },
            'card-not-held',
            'role.operations-expert.flight',
          ),
          {
            refused: { type: 'operations-flight', to: 'sydney', card: 'forecast' },
            code: 'not-a-city-card',
            rule: 'role.operations-expert.flight',
          },
          play(
            { type: 'operations-flight', to: 'sydney', card: 'paris' },
            { type: 'pawn-moved', to: 'sydney', by: 'operations-flight' },
          ),
          see({ playerDiscard: ['paris'], turn: { actionsLeft: 2 } }),
        ],
      },
      {
        title: 'A second flight must wait for the next turn',
        position: {
          players: team({ role: 'operations-expert', hand: ['paris', 'lima'] }),
          stations: ['atlanta', 'cairo'],
          nextPlayerCards: ['essen', 'milan', 'seoul', 'lagos'],
          nextInfections: ['miami', 'osaka', 'delhi', 'madrid'],
        },
        steps: [
          play({ type: 'operations-flight', to: 'cairo', card: 'paris' }),
          refuse(
            { type: 'operations-flight', to: 'sydney', card: 'lima' },
            'flight-used',
            'role.operations-expert.flight',
          ),
          ...[play(PASS), go(), go(), go()],
          ...[play(PASS), go(), go(), go()],
          play({ type: 'operations-flight', to: 'sydney', card: 'lima' }),
          see({ players: { 0: { city: 'sydney' } } }),
        ],
      },
    ],
  },
} satisfies Entries;
