import type { Entries } from '../../entry.js';
import {
  BASE_ONLY,
  BOTH,
  drawing,
  FOUR_RED,
  HOT_ZONE_ONLY,
  hotZone,
  infecting,
  SEVEN_CARDS,
  team,
} from '../../examples/scenes.js';
import { go, mustDiscard, PASS, play, refuse, restsAt, see } from '../../examples/steps.js';

export const EVENT_TIMING = {
  'event.play': {
    title: 'Playing an event',
    text: 'An event costs no action. Its holder plays it, on anyone’s turn, and it goes to the player discard.',
    keywords: 'special card, free, use up an action, out of turn, a teammate’s turn',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['role.contingency-planner.play'],
    examples: [
      {
        title: 'A teammate’s event changes neither the actions left nor the turn order',
        position: {
          players: team({}, {}, { role: 'medic', hand: ['one-quiet-night'] }),
          turn: { actionsLeft: 2 },
          nextPlayerCards: ['essen', 'milan'],
        },
        steps: [
          play(
            { type: 'one-quiet-night' },
            { type: 'event-played', player: 2, card: 'one-quiet-night', stored: false },
          ),
          see({ turn: { player: 0, actionsLeft: 2 }, playerDiscard: ['one-quiet-night'] }),
          play(PASS),
          go(),
          go(),
          see({ turn: { player: 1, actionsLeft: 4 }, infectionDiscard: [] }),
        ],
      },
      {
        title: 'An event is played once',
        position: hotZone({ hand: ['airlift'] }),
        steps: [
          play({ type: 'airlift', pawn: 0, to: 'boston' }),
          refuse({ type: 'airlift', pawn: 0, to: 'denver' }, 'event-not-held', 'event.play'),
        ],
      },
    ],
  },
  'event.timing': {
    title: 'When events can be played',
    text: 'Events can be played before, between and after a turn’s actions, between two epidemics drawn together, and before the Infect Cities step. None can be played between drawing a card and resolving it, nor inside a chain of outbreaks.',
    keywords: 'any time, interrupt, respond, stop an outbreak, just drawn',
    rulesets: BOTH,
    basis: 'rulebook',
    related: [
      'event.inside-epidemic',
      'event.between-infections',
      'event.inside-infect-step',
      'event.during-discard',
      'crisis.events',
    ],
    examples: [
      {
        title: 'An event is played after the last action, but none comes between an epidemic and its cubes',
        position: {
          players: team({ hand: ['government-grant'] }, { role: 'quarantine-specialist' }),
          ...drawing('airlift', 'epidemic'),
          bottomInfections: ['osaka'],
        },
        steps: [
          play({ type: 'government-grant', city: 'lima' }),
          restsAt('draw'),
          go(),
          see({ cubes: { osaka: { red: 3 } } }),
          refuse({ type: 'airlift', pawn: 1, to: 'osaka' }, 'event-inside-epidemic', 'event.inside-epidemic'),
        ],
      },
      {
        title: 'An event just drawn can be played before the infections',
        position: { ...hotZone(), ...drawing('one-quiet-night', 'boston') },
        steps: [
          go(),
          play({ type: 'one-quiet-night' }),
          go(),
          see({ infectionDiscard: [], turn: { player: 1 } }),
        ],
      },
    ],
  },
  'event.inside-epidemic': {
    title: 'Events inside an epidemic',
    text: 'Between an epidemic’s Infect and its Intensify, only Resilient Population can be played. A game without that card, such as Hot Zone, allows no event there.',
    keywords: 'during an epidemic, in the middle',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['event.resilient-population.epidemic'],
    examples: [
      {
        title: 'Resilient Population can be played before Intensify, and Forecast only after it',
        position: {
          players: team({ hand: ['forecast', 'resilient-population'] }),
          ...drawing('epidemic', 'essen'),
          infectionDiscard: ['paris'],
          bottomInfections: ['osaka'],
        },
        steps: [
          go(),
          refuse({ type: 'forecast' }, 'event-inside-epidemic', 'event.inside-epidemic'),
          play({ type: 'resilient-population', city: 'paris' }),
          go(),
          see({ topLayers: [['osaka']] }),
          play({ type: 'forecast' }),
        ],
      },
      {
        title: 'Airlift waits for Intensify',
        position: {
          ...hotZone({ hand: ['airlift'] }),
          ...drawing('epidemic', 'boston'),
          bottomInfections: ['seattle'],
        },
        steps: [
          go(),
          refuse(
            { type: 'airlift', pawn: 1, to: 'seattle' },
            'event-inside-epidemic',
            'event.inside-epidemic',
          ),
          go(),
          play({ type: 'airlift', pawn: 1, to: 'seattle' }),
        ],
      },
    ],
  },
  'event.between-infections': {
    title: 'Events between infection cards',
    text: 'Any event can be played before each infection card. Once a card is revealed, it is too late for that card.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['event.inside-infect-step', 'event.one-quiet-night.late'],
    examples: [
      {
        title: 'Airlift cannot stop the first card’s outbreak, but can stop the second card’s',
        position: {
          players: team({ hand: ['airlift'] }, { role: 'quarantine-specialist' }),
          ...infecting('santiago', 'lima'),
          cubes: { santiago: { yellow: 3 }, lima: { yellow: 2 } },
        },
        steps: [
          go(),
          see({ outbreaks: 1, cubes: { lima: { yellow: 3 } } }),
          play({ type: 'airlift', pawn: 1, to: 'lima' }),
          go({ type: 'cube-prevented', city: 'lima', by: 'quarantine-specialist' }),
          see({ outbreaks: 1 }),
        ],
      },
    ],
  },
  'event.inside-infect-step': {
    title: 'No events between Hot Zone’s infection cards',
    text: 'In Hot Zone no event can be played between the cards of one Infect Cities step. Between two steps, events can be played.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['event.between-infections', 'crisis.logistics-failure'],
    examples: [
      {
        title: 'An event is refused inside a step, and allowed before the extra one',
        position: {
          ...hotZone({ hand: ['airlift'] }),
          ...drawing('logistics-failure', 'boston'),
          nextInfections: ['seattle', 'havana'],
        },
        steps: [
          go(),
          go(),
          refuse(
            { type: 'airlift', pawn: 1, to: 'seattle' },
            'event-inside-infect-step',
            'event.inside-infect-step',
          ),
          go(),
          play({ type: 'airlift', pawn: 1, to: 'seattle' }),
          restsAt('infect'),
        ],
      },
    ],
  },
  'event.during-discard': {
    title: 'Events while a discard is due',
    text: 'While someone must discard, any holder may play an event. One that is played from the hand above the limit counts as one of its discards.',
    rulesets: BOTH,
    basis: 'ruling',
    related: ['hand.limit'],
    examples: [
      {
        title: 'A teammate’s event leaves the discard due, and the player’s own settles it',
        position: { players: team({ hand: [...SEVEN_CARDS, 'one-quiet-night'] }, { hand: ['airlift'] }) },
        steps: [
          play({ type: 'airlift', pawn: 0, to: 'lima' }),
          mustDiscard(0, 1),
          play({ type: 'one-quiet-night' }),
          restsAt('action'),
        ],
      },
      {
        title: 'An event drawn as the seventh card is played instead of a discard',
        position: { ...hotZone({ hand: [...FOUR_RED, 'miami'] }), ...drawing('boston', 'airlift') },
        steps: [go(), mustDiscard(0, 1), play({ type: 'airlift', pawn: 0, to: 'denver' }), restsAt('infect')],
      },
    ],
  },
} satisfies Entries;
