import type { Entries } from '../../entry.js';
import {
  BOTH_CHALLENGES,
  brink,
  BRINK_ONLY,
  infecting,
  virulent,
  type Scene,
} from '../../examples/scenes.js';
import { BAN, go, PASS, play, restsAt, see, treatRemotely } from '../../examples/steps.js';

const RED: Partial<Scene> = virulent('red', 'rate-effect');

export const RATE_EFFECT = {
  'strain.rate-effect': {
    title: 'Rate Effect',
    text: 'Lasting. An Infect Cities step that reveals a card of the strain’s color reveals one card more, unless the strain is eradicated. A card that a mutation card takes from the bottom does not count.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['strain.rate-effect.details'],
    examples: [
      {
        title: 'A red card makes a step of three, and the next step has two again',
        position: {
          ...brink(),
          ...RED,
          ...infecting('lima', 'tokyo', 'paris', 'cairo', 'lagos'),
          nextPlayerCards: ['essen', 'milan'],
        },
        steps: [
          go(),
          go({ type: 'infection-card-added', rule: 'strain.rate-effect' }),
          go({ type: 'turn-began', player: 1 }),
          play(PASS),
          go(),
          go(),
          go({ type: 'turn-began', player: 0 }),
        ],
      },
      {
        title: 'An eradicated strain adds no card',
        position: { ...brink(), ...RED, ...infecting('tokyo', 'osaka'), diseases: { red: 'eradicated' } },
        steps: [go(), go({ type: 'turn-began', player: 1 })],
      },
      {
        title: 'A red card from the bottom adds none',
        position: {
          ...brink(),
          ...RED,
          ...BOTH_CHALLENGES,
          ...infecting('mutation-1', 'lima'),
          bottomInfections: ['tokyo'],
        },
        steps: [go(), go({ type: 'turn-began', player: 1 })],
      },
    ],
  },
  'strain.rate-effect.details': {
    title: 'The fine points of Rate Effect',
    text: 'A step has at most one extra card. It comes last, and events can be played before it as before any other. A shielded city’s card brings it too, and it adds to a travel ban’s one card. Eradication is judged as each card is revealed, so a card that is once owed still comes.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'Three red cards still make a step of three',
        position: { ...brink(), ...RED, ...infecting('seoul', 'tokyo', 'osaka') },
        steps: [go(), go(), restsAt('infect'), go({ type: 'turn-began', player: 1 })],
      },
      {
        title: 'Under a travel ban, a shielded red city makes a step of two',
        position: {
          ...brink({ hand: ['commercial-travel-ban'] }, { role: 'quarantine-specialist', city: 'osaka' }),
          ...RED,
          ...infecting('tokyo', 'lima'),
        },
        steps: [
          play(BAN),
          go(),
          go({ type: 'turn-began', player: 1 }),
          see({ cubes: { tokyo: { red: 0 }, lima: { yellow: 1 } } }),
        ],
      },
      {
        title: 'The card that is owed comes, though the strain is eradicated before it',
        position: {
          ...brink({ hand: ['remote-treatment'] }),
          ...RED,
          ...infecting('lima', 'tokyo', 'paris'),
          diseases: { red: 'cured' },
          cubes: { tokyo: { red: 1 } },
        },
        steps: [
          go(),
          go(),
          play(treatRemotely(['tokyo', 'red'], ['tokyo', 'red'])),
          go(),
          see({ diseases: { red: 'eradicated' }, cubes: { paris: { blue: 1 } }, turn: { player: 1 } }),
        ],
      },
    ],
  },
} satisfies Entries;
