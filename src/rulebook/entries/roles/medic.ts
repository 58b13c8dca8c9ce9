import type { Entries } from '../../entry.js';
import {
  BASE_ONLY,
  BOTH,
  drawing,
  FOUR_BLACK,
  full,
  HOT_ZONE_ONLY,
  hotZone,
  infecting,
  team,
} from '../../examples/scenes.js';
import { CURE_BLACK, drive, go, play, see } from '../../examples/steps.js';

export const MEDIC = {
  'role.medic.treat': {
    title: 'Medic: treating',
    text: 'The Medic’s Treat action removes every cube of the chosen color from the city, cured or not.',
    keywords: 'takes all cubes off, without a cure, one action',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Treated cubes go back to the supply: one for a teammate, all for the Medic',
        position: {
          players: team({ city: 'cairo' }, { role: 'medic', city: 'cairo' }),
          turn: { actionsLeft: 1 },
          cubes: { cairo: { black: 3 } },
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          see({ supply: { black: 21 } }),
          play({ type: 'treat', color: 'black' }),
          see({ cubes: { cairo: { black: 2 } }, supply: { black: 22 } }),
          go(),
          go(),
          go(),
          play({ type: 'treat', color: 'black' }),
          see({ cubes: { cairo: { black: 0 } }, supply: { black: 24 }, diseases: { black: 'active' } }),
        ],
      },
      {
        title: 'The Medic treats one color at a time',
        position: { ...hotZone({ role: 'medic' }), cubes: { atlanta: { blue: 3, red: 2 } } },
        steps: [play({ type: 'treat', color: 'blue' }), see({ cubes: { atlanta: { blue: 0, red: 2 } } })],
      },
    ],
  },
  'role.medic.clear': {
    title: 'Medic: clearing cured diseases',
    text: 'Cubes of cured colors leave the Medic’s city at no cost, on any player’s turn: when the Medic arrives there by any means, and when anyone discovers that cure.',
    keywords: 'automatically, free, pass through, enter',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['cure.sequence'],
    examples: [
      {
        title: 'An airlifted Medic clears a cured color and eradicates it',
        position: {
          players: team({ hand: ['airlift'] }, { role: 'medic' }),
          diseases: { red: 'cured' },
          cubes: { tokyo: { red: 2, blue: 1 } },
        },
        steps: [
          play(
            { type: 'airlift', pawn: 1, to: 'tokyo' },
            { type: 'cubes-removed', city: 'tokyo', color: 'red', count: 2, by: 'medic' },
          ),
          see({ diseases: { red: 'eradicated' }, cubes: { tokyo: { blue: 1 } }, turn: { actionsLeft: 4 } }),
        ],
      },
      {
        title: 'A teammate’s cure clears the Medic’s city, which then stays clear',
        position: {
          players: team({ hand: FOUR_BLACK }, { role: 'medic', city: 'cairo' }),
          turn: { actionsLeft: 1 },
          cubes: { cairo: { black: 2 }, delhi: { black: 1 } },
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['cairo'],
        },
        steps: [
          play(CURE_BLACK),
          see({ cubes: { cairo: { black: 0 } }, diseases: { black: 'cured' } }),
          go(),
          go(),
          see({ cubes: { cairo: { black: 0 } } }),
        ],
      },
      {
        title: 'A Medic whom the Dispatcher drives clears two cured colors, but the Dispatcher clears none',
        position: {
          ...hotZone({}, { role: 'medic' }),
          diseases: { blue: 'cured', yellow: 'cured' },
          cubes: { miami: { blue: 1, yellow: 3 } },
        },
        steps: [
          play(drive('miami')),
          see({ cubes: { miami: { blue: 1, yellow: 3 } } }),
          play({ type: 'drive', pawn: 1, to: 'miami' }),
          see({ cubes: { miami: { blue: 0, yellow: 0 } }, turn: { actionsLeft: 2 } }),
        ],
      },
    ],
  },
  'role.medic.shield': {
    title: 'Medic: keeping cured diseases out',
    text: 'The Medic’s city is shielded against every cured color: it gains no cube of it, and does not break out in it.',
    keywords: 'standing in a city that is infected',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['outbreak.shield', 'role.medic.shield.hot-zone', 'house.medic-blocks-all-diseases'],
    examples: [
      {
        title: 'The Medic keeps a cured color out of one city, and not out of its neighbors',
        position: {
          players: team({}, { role: 'medic', city: 'taipei' }),
          ...infecting('osaka'),
          diseases: { red: 'cured' },
          cubes: full('red', 'osaka'),
        },
        steps: [
          go({
            type: 'cube-prevented',
            city: 'taipei',
            color: 'red',
            by: 'medic',
            player: 1,
            rule: 'role.medic.shield',
          }),
          see({ outbreaks: 1, cubes: { taipei: { red: 0 }, tokyo: { red: 1 } } }),
        ],
      },
    ],
  },
  'role.medic.shield.hot-zone': {
    title: 'Medic: keeping cured diseases out, in Hot Zone',
    text: 'As in Pandemic, the Medic’s city gains no cube of a cured color, and does not break out in it.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    related: ['role.medic.shield'],
    examples: [
      {
        title: 'An epidemic of a cured color places nothing under the Medic',
        position: {
          ...hotZone({}, { role: 'medic', city: 'seattle' }),
          ...drawing('epidemic', 'boston'),
          diseases: { red: 'cured' },
          bottomInfections: ['seattle'],
        },
        steps: [
          go({ type: 'cube-prevented', city: 'seattle', by: 'medic', rule: 'role.medic.shield.hot-zone' }),
          see({ cubes: { seattle: { red: 0 } }, infectionDiscard: ['seattle'] }),
        ],
      },
    ],
  },
} satisfies Entries;
