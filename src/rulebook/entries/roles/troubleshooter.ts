import type { Entries } from '../../entry.js';
import {
  allBut,
  BOTH_CHALLENGES,
  BRINK,
  brink,
  BRINK_ONLY,
  infecting,
  virulent,
} from '../../examples/scenes.js';
import { BAN, go, play, refuse, see } from '../../examples/steps.js';

const role = 'troubleshooter';

export const TROUBLESHOOTER = {
  'role.troubleshooter.look': {
    title: 'Troubleshooter: looking ahead',
    text: 'As their turn begins, the Troubleshooter sees as many cards from the top of the infection deck as the infection rate. Their order does not change. Neither Rate Effect nor a mutation card shows any more.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['role.troubleshooter.look.details'],
    examples: [
      {
        title: 'At a rate of 3, three cards are seen',
        position: {
          ...brink({}, { role }),
          ...infecting('lima', 'osaka', 'essen', 'cairo', 'delhi', 'paris'),
          epidemics: 3,
        },
        steps: [
          go(),
          go(),
          go({ type: 'infection-cards-seen', player: 1, cards: ['cairo', 'delhi', 'paris'] }),
          see({ topLayers: [['cairo'], ['delhi'], ['paris']] }),
        ],
      },
      {
        title: 'A card of the strain and a mutation card show nothing more',
        position: {
          ...brink({}, { role }),
          ...virulent('red', 'rate-effect'),
          ...BOTH_CHALLENGES,
          ...infecting('lima', 'essen', 'tokyo', 'mutation-1'),
        },
        steps: [
          go(),
          go({ type: 'infection-cards-seen', cards: ['tokyo', 'mutation-1'] }),
          see({ seenInfections: 2 }),
        ],
      },
    ],
  },
  'role.troubleshooter.look.details': {
    title: 'Troubleshooter: the fine points of the look',
    text: 'The look is automatic, in the game’s first turn too, and the whole table learns what it shows. Under a travel ban it is one card. A short deck is not reshuffled for it.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['setup.table-knowledge', 'event.commercial-travel-ban.details'],
    examples: [
      {
        title: 'A Troubleshooter who starts the game looks at once',
        options: { ruleset: BRINK, seed: 1, players: [role, 'medic'], firstPlayer: 0 },
        steps: [see({ seenInfections: 2 })],
      },
      {
        title: 'One who does not start has not looked yet',
        options: { ruleset: BRINK, seed: 1, players: [role, 'medic'], firstPlayer: 1 },
        steps: [see({ seenInfections: 0 })],
      },
      {
        title: 'Under a travel ban one card is seen',
        position: { ...brink({ hand: ['commercial-travel-ban'] }, { role }), ...infecting('lima', 'cairo') },
        steps: [play(BAN), go({ type: 'infection-cards-seen', cards: ['cairo'] })],
      },
      {
        title: 'A deck of one card shows one',
        position: {
          ...brink({}, { role }),
          ...infecting('lima', 'osaka', 'cairo'),
          infectionDiscard: allBut('lima', 'osaka', 'cairo'),
        },
        steps: [go(), go({ type: 'infection-cards-seen', cards: ['cairo'] }), see({ infectionDeckSize: 1 })],
      },
      {
        title: 'An empty deck stays empty',
        position: {
          ...brink({}, { role }),
          ...infecting('lima', 'osaka'),
          infectionDiscard: allBut('lima', 'osaka'),
        },
        steps: [go(), go(), see({ infectionDeckSize: 0, turn: { player: 1 } })],
      },
    ],
  },
  'role.troubleshooter.flight': {
    title: 'Troubleshooter: flying for free',
    text: 'For a Direct Flight the Troubleshooter shows the card and keeps it, as often as they like. That holds too when an event lets them fly a teammate. A teammate who flies the Troubleshooter’s pawn pays as usual.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['move.direct-flight'],
    examples: [
      {
        title: 'Direct Flights keep their cards, and a charter spends one',
        position: brink({ role, hand: ['paris', 'lima'] }),
        steps: [
          refuse({ type: 'direct-flight', to: 'tokyo' }, 'card-not-held', 'move.direct-flight'),
          play({ type: 'direct-flight', to: 'paris' }, { type: 'card-shown', player: 0, card: 'paris' }),
          play({ type: 'direct-flight', to: 'lima' }),
          see({ players: { 0: { city: 'lima', hand: ['paris', 'lima'] } } }),
          play({ type: 'charter-flight', to: 'tokyo' }),
          see({ players: { 0: { hand: ['paris'] } }, playerDiscard: ['lima'] }),
        ],
      },
      {
        title: 'The Dispatcher pays to fly the Troubleshooter',
        position: brink({ role: 'dispatcher', hand: ['paris'] }, { role }),
        steps: [play({ type: 'direct-flight', pawn: 1, to: 'paris' }), see({ playerDiscard: ['paris'] })],
      },
    ],
  },
} satisfies Entries;
