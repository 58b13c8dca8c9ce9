import type { Entries } from '../../entry.js';
import {
  drawing,
  EMERGENCY,
  emergency,
  EMERGENCY_ONLY,
  epidemicIn,
  full,
  infecting,
  marked,
  virulent,
  WITH_BRINK,
  type Scene,
} from '../../examples/scenes.js';
import { assign, drive, go, play, refuse, see } from '../../examples/steps.js';

const STRAIN_TOO: Partial<Scene> = { challenges: ['quarantines', 'virulent-strain'] };

export const QUARANTINES = {
  'quarantine.markers': {
    title: 'The quarantine markers',
    text: 'There are four markers, or six with the Colonel. That there are six from the moment that the Colonel comes into play, and still six if the Colonel leaves, is a ruling.',
    keywords: 'how many quarantines',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['quarantine.place'],
    examples: [
      {
        title: 'A game with the Colonel has six',
        options: { ruleset: EMERGENCY, seed: 1, players: ['colonel', 'medic'], challenges: ['quarantines'] },
        steps: [see({ markers: 6 })],
      },
      {
        title: 'A new Colonel brings two more',
        position: { ...emergency({ hand: ['new-assignment'] }), ...WITH_BRINK, ...marked() },
        steps: [see({ markers: 4 }), play(assign(1, 'colonel'), { type: 'markers-added', count: 6 })],
      },
      {
        title: 'They stay when the Colonel leaves',
        position: { ...emergency({ role: 'colonel', hand: ['new-assignment'] }), ...WITH_BRINK, ...marked() },
        steps: [play(assign(0, 'medic')), see({ markers: 6 })],
      },
    ],
  },
  'quarantine.place': {
    title: 'Imposing a quarantine',
    text: 'For an action, and no card, put a marker that shows 2 in your city, which must have none. When all markers are out, and only then, the player picks one to move here, and it shows 2 again.',
    keywords: 'place a quarantine marker, ran out of markers',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['quarantine.protection'],
    examples: [
      {
        title: 'The last marker is placed, and then one is moved',
        position: { ...emergency(), ...marked({ paris: 1, tokyo: 2, cairo: 2 }) },
        steps: [
          refuse({ type: 'quarantine', from: 'paris' }, 'markers-remain', 'quarantine.place'),
          play({ type: 'quarantine' }),
          refuse({ type: 'quarantine', from: 'paris' }, 'marker-exists', 'quarantine.place'),
          play(drive('miami')),
          refuse({ type: 'quarantine' }, 'must-move-marker', 'quarantine.place'),
          refuse({ type: 'quarantine', from: 'lima' }, 'no-marker', 'quarantine.place'),
          play({ type: 'quarantine', from: 'paris' }),
          see({ quarantines: { atlanta: 2, miami: 2 }, turn: { actionsLeft: 1 } }),
        ],
      },
    ],
  },
  'quarantine.protection': {
    title: 'What a marker does',
    text: 'Whenever a city with a marker would gain cubes or break out, it does neither, and the marker goes from 2 to 1, or from 1 back to the supply. This holds for infection cards, epidemics, outbreaks, emergencies, strain effects and purple. Government Interference does not hold a pawn in a city with a marker.',
    keywords: 'quarantine, protects, flip the marker',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['quarantine.one-effect', 'quarantine.shields'],
    examples: [
      {
        title: 'The marker stops an epidemic and the next card, and is then gone',
        position: { ...emergency(), ...marked({ lima: 2 }), ...epidemicIn('lima') },
        steps: [
          go({ type: 'marker-turned', shows: 1 }),
          go(),
          go({ type: 'marker-turned', shows: 0 }),
          see({ cubes: { lima: { yellow: 0 } } }),
        ],
      },
      {
        title: 'A pawn leaves a quarantined city despite Government Interference',
        position: {
          ...emergency(),
          ...WITH_BRINK,
          ...virulent('blue', 'government-interference'),
          ...STRAIN_TOO,
          cubes: full('blue', 'atlanta'),
        },
        steps: [
          refuse(drive('miami'), 'pawn-held', 'strain.government-interference'),
          play({ type: 'quarantine' }),
          play(drive('miami')),
        ],
      },
    ],
  },
  'quarantine.one-effect': {
    title: 'One step of a marker covers one effect',
    text: 'One step of the marker covers all the cubes of one effect: an epidemic’s three, two colors that come together, and everything that one chain of outbreaks would send there. A marker that has just left still covers the rest of that effect. That an effect is one card with all its chains is a ruling, and so is that a strain card’s own effect, and each card of The Mutation Spreads, count apart.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['quarantine.protection'],
    examples: [
      {
        title: 'Two outbreaks of one chain cost Lagos one step',
        position: {
          ...emergency(),
          ...marked({ lagos: 2 }),
          ...infecting('kinshasa'),
          cubes: full('yellow', 'kinshasa', 'khartoum'),
        },
        steps: [go(), see({ outbreaks: 2, cubes: { lagos: { yellow: 0 } }, quarantines: { lagos: 1 } })],
      },
      {
        title: 'A marker that leaves still covers the second color',
        position: {
          ...emergency(),
          ...WITH_BRINK,
          ...marked({ lima: 1 }),
          challenges: ['quarantines', 'mutation'],
          ...infecting('lima'),
          cubes: { lima: { purple: 1 } },
        },
        steps: [go({ type: 'marker-turned', shows: 0 }), see({ cubes: { lima: { yellow: 0, purple: 1 } } })],
      },
      {
        title: 'An epidemic and its strain card’s effect cost a step each',
        position: {
          ...emergency(),
          ...WITH_BRINK,
          ...virulent(null),
          ...marked({ lima: 2 }),
          ...STRAIN_TOO,
          ...drawing('uncounted-populations', 'essen'),
          bottomInfections: ['lima'],
          cubes: { lima: { yellow: 1 } },
        },
        steps: [
          go({ type: 'marker-turned', shows: 1 }),
          go({ type: 'marker-turned', shows: 0 }),
          see({ cubes: { lima: { yellow: 1 } } }),
        ],
      },
    ],
  },
  'quarantine.shields': {
    title: 'Shields come before markers',
    text: 'Where the Quarantine Specialist’s shield stops the cubes, the marker is not touched. The rest is a ruling: the same goes for the Medic’s shield and for an eradicated color, if no other cube is due. For Hidden Pocket, a marker counts as a shield.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['outbreak.shield'],
    examples: [
      {
        title: 'Neither the Quarantine Specialist’s shield nor an eradicated color wears a marker',
        position: {
          ...emergency({ role: 'quarantine-specialist' }),
          ...marked({ miami: 2, osaka: 2 }),
          ...infecting('miami', 'osaka'),
          diseases: { red: 'eradicated' },
        },
        steps: [go(), go(), see({ quarantines: { miami: 2, osaka: 2 } })],
      },
      {
        title: 'Nor does the Medic’s shield',
        position: {
          ...emergency({ role: 'medic' }),
          ...marked({ atlanta: 2 }),
          ...infecting('atlanta'),
          diseases: { blue: 'cured' },
          cubes: { paris: { blue: 1 } },
        },
        steps: [go(), see({ quarantines: { atlanta: 2 } })],
      },
      {
        title: 'A marker keeps Hidden Pocket from ending an eradication',
        position: {
          ...emergency(),
          ...WITH_BRINK,
          ...virulent('red', 'slippery-slope'),
          ...marked({ osaka: 2 }),
          ...STRAIN_TOO,
          ...drawing('hidden-pocket', 'essen'),
          bottomInfections: ['osaka'],
          diseases: { red: 'eradicated' },
        },
        steps: [go(), go(), see({ diseases: { red: 'eradicated' }, quarantines: { osaka: 1 } })],
      },
    ],
  },
} satisfies Entries;
