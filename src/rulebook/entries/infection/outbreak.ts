import type { Entries } from '../../entry.js';
import { BASE_ONLY, BOTH, full, HOT_ZONE_ONLY, hotZone, infecting, team } from '../../examples/scenes.js';
import { go, see } from '../../examples/steps.js';

export const OUTBREAK = {
  'outbreak.spread': {
    title: 'An outbreak',
    text: 'A city that should gain a fourth cube of a color breaks out instead. The outbreak count goes up by one, and then each linked city gains one cube of the outbreak’s color, whatever its own.',
    keywords: 'fourth cube, more than three, full city, next to, what is an outbreak',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['ending.outbreaks'],
    examples: [
      {
        title: 'An outbreak spreads its own color',
        position: {
          players: team(),
          ...infecting('atlanta'),
          cubes: { atlanta: { blue: 3 }, miami: { yellow: 3 } },
        },
        steps: [
          go({
            type: 'outbreak',
            city: 'atlanta',
            color: 'blue',
            parent: null,
            count: 1,
            rule: 'outbreak.spread',
          }),
          see({
            outbreaks: 1,
            cubes: {
              atlanta: { blue: 3 },
              chicago: { blue: 1 },
              miami: { yellow: 3, blue: 1 },
              washington: { blue: 1 },
            },
          }),
        ],
      },
      {
        title: 'Seattle’s outbreak reaches its two neighbors',
        position: { ...hotZone(), ...infecting('seattle'), cubes: full('red', 'seattle') },
        steps: [
          go(
            { type: 'cube-placed', city: 'calgary', cause: 'outbreak', source: 'seattle' },
            { type: 'cube-placed', city: 'san-francisco', cause: 'outbreak', source: 'seattle' },
          ),
          see({ outbreaks: 1, supply: { red: 11 } }),
        ],
      },
    ],
  },
  'outbreak.chain': {
    title: 'Chain reactions',
    text: 'A linked city that already has three cubes of the outbreak’s color breaks out too, once the current outbreak is complete.',
    keywords: 'cascade, domino, trigger another, spreads into a full city',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['outbreak.once-per-card', 'outbreak.order'],
    examples: [
      {
        title: 'The rulebook’s chain: Algiers sets off Cairo',
        position: {
          players: team(),
          ...infecting('seoul', 'paris', 'algiers'),
          epidemics: 3,
          diseases: { red: 'eradicated' },
          cubes: { paris: { blue: 1 }, ...full('black', 'algiers', 'cairo') },
        },
        steps: [
          go(),
          go(),
          go(
            { type: 'outbreak', city: 'algiers', rule: 'outbreak.spread' },
            { type: 'outbreak', city: 'cairo', parent: 'algiers', rule: 'outbreak.chain' },
          ),
          see({
            outbreaks: 2,
            cubes: {
              seoul: { red: 0 },
              paris: { blue: 2, black: 1 },
              istanbul: { black: 2 },
              madrid: { black: 1 },
              baghdad: { black: 1 },
              riyadh: { black: 1 },
              khartoum: { black: 1 },
            },
            supply: { black: 11 },
            turn: { player: 1 },
          }),
        ],
      },
      {
        title: 'A city breaks out in a color that is not its own',
        position: { ...hotZone(), ...infecting('atlanta'), cubes: full('blue', 'atlanta', 'miami') },
        steps: [
          go(
            { type: 'outbreak', city: 'atlanta' },
            { type: 'outbreak', city: 'miami', color: 'blue', rule: 'outbreak.chain' },
          ),
          see({ cubes: { havana: { blue: 1, yellow: 0 }, 'new-orleans': { blue: 1 } } }),
        ],
      },
    ],
  },
  'outbreak.once-per-card': {
    title: 'Once per infection card',
    text: 'A city breaks out at most once for each infection card, an epidemic’s bottom card included, and gains no cube from that card afterwards. Any other city can gain a cube from each of several outbreaks in the chain.',
    keywords: 'loop, infinite, forever, bounce back, again, twice',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: [
      'outbreak.once-per-card.hot-zone',
      'house.one-outbreak-per-city-per-turn',
      'house.one-cube-per-city-per-chain',
    ],
    examples: [
      {
        title: 'Three full cities in a ring break out once each',
        position: {
          players: team(),
          ...infecting('algiers'),
          cubes: full('black', 'algiers', 'cairo', 'istanbul'),
        },
        steps: [
          go(
            {
              type: 'cube-prevented',
              city: 'algiers',
              by: 'already-broke-out',
              rule: 'outbreak.once-per-card',
            },
            {
              type: 'cube-prevented',
              city: 'istanbul',
              by: 'already-reached',
              rule: 'outbreak.once-per-card',
            },
            { type: 'cube-prevented', city: 'algiers', by: 'already-broke-out' },
            { type: 'cube-prevented', city: 'cairo', by: 'already-broke-out' },
          ),
          see({
            outbreaks: 3,
            cubes: { baghdad: { black: 2 }, 'st-petersburg': { black: 1 } },
            supply: { black: 6 },
          }),
        ],
      },
      {
        title: 'A city can break out again on the next card of the same turn',
        position: {
          players: team(),
          ...infecting('santiago', 'lima'),
          cubes: full('yellow', 'santiago', 'lima'),
        },
        steps: [
          go(),
          go(),
          see({ outbreaks: 4, cubes: { bogota: { yellow: 2 }, 'mexico-city': { yellow: 2 } } }),
        ],
      },
      {
        title: 'A city that one outbreak fills is set off by the next in the same chain',
        position: {
          players: team(),
          ...infecting('beijing'),
          cubes: { ...full('red', 'beijing', 'seoul'), shanghai: { red: 2 } },
        },
        steps: [
          go(
            { type: 'outbreak', city: 'beijing' },
            { type: 'outbreak', city: 'seoul' },
            { type: 'outbreak', city: 'shanghai', parent: 'seoul' },
          ),
          see({ cubes: { tokyo: { red: 2 }, taipei: { red: 1 }, 'hong-kong': { red: 1 } } }),
        ],
      },
    ],
  },
  'outbreak.once-per-card.hot-zone': {
    title: 'Once per infection card, in Hot Zone',
    text: 'As in Pandemic, a city breaks out at most once for each card, and any other city can gain a cube from each of several outbreaks in the chain. Three other implementations agree. The published summary, taken literally, says something else, which is offered as a house rule.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['outbreak.once-per-card', 'house.one-cube-per-city-per-chain'],
    examples: [
      {
        title: 'Boston breaks out once, and New York gains a cube from both outbreaks',
        position: { ...hotZone(), ...infecting('boston'), cubes: full('blue', 'boston', 'montreal') },
        steps: [
          go({
            type: 'cube-prevented',
            city: 'boston',
            by: 'already-broke-out',
            rule: 'outbreak.once-per-card.hot-zone',
          }),
          see({ outbreaks: 2, cubes: { 'new-york': { blue: 2 }, toronto: { blue: 1 } } }),
        ],
      },
    ],
  },
  'outbreak.order': {
    title: 'The order of a chain',
    text: 'The outbreaks of a chain resolve first in, first out, and each reaches its neighbors in the alphabetical order of their ids. The order affects only the log, and where a lost game stops.',
    rulesets: BOTH,
    basis: 'ruling',
    examples: [
      {
        title: 'Both of Osaka’s neighbors break out before the city that the first sets off',
        position: {
          players: team(),
          ...infecting('osaka'),
          cubes: full('red', 'osaka', 'taipei', 'tokyo', 'manila'),
        },
        steps: [
          go(
            { type: 'outbreak', city: 'osaka', count: 1 },
            { type: 'outbreak', city: 'taipei', parent: 'osaka', count: 2 },
            { type: 'outbreak', city: 'tokyo', parent: 'osaka', count: 3 },
            { type: 'outbreak', city: 'manila', parent: 'taipei', count: 4 },
          ),
        ],
      },
      {
        title: 'Miami’s neighbors are reached in alphabetical order',
        position: { ...hotZone(), ...infecting('miami'), cubes: full('yellow', 'miami') },
        steps: [
          go(
            { type: 'cube-placed', city: 'atlanta' },
            { type: 'cube-placed', city: 'havana' },
            { type: 'cube-placed', city: 'new-orleans' },
          ),
        ],
      },
    ],
  },
  'outbreak.shield': {
    title: 'Shielded cities',
    text: 'A city that is shielded against a color gains no cube of it, and does not break out in it. The Quarantine Specialist shields their own and all linked cities against every color, and the Medic their own against cured ones.',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['role.quarantine-specialist.shield', 'role.medic.shield', 'role.medic.shield.hot-zone'],
    examples: [
      {
        title: 'A full city that is shielded stops a chain',
        position: {
          players: team({}, { role: 'quarantine-specialist', city: 'bogota' }),
          ...infecting('santiago'),
          cubes: full('yellow', 'santiago', 'lima'),
        },
        steps: [
          go({ type: 'cube-prevented', city: 'lima', by: 'quarantine-specialist' }),
          see({ outbreaks: 1, supply: { yellow: 18 } }),
        ],
      },
    ],
  },
} satisfies Entries;
