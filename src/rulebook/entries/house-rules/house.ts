import type { AnyHouseRule } from '../../../model/wide.js';
import type { Example, PositionExample } from '../../examples/example.js';
import type { Entries } from '../../entry.js';
import {
  BASE_ONLY,
  BOTH,
  drawing,
  full,
  hotZone,
  infecting,
  team,
  type Scene,
} from '../../examples/scenes.js';
import { go, PASS, play, refuse, see, share } from '../../examples/steps.js';

export const HOUSE = {
  'house.researcher-reaches-neighbors': {
    title: 'The Researcher reaches neighbors',
    text: 'On their own turn, the Researcher may also give any city card to a player in a linked city.',
    rulesets: BASE_ONLY,
    basis: 'house-rule',
    related: ['role.researcher.any-card'],
    examples: [
      ...onAndOff(
        'researcher-reaches-neighbors',
        {
          players: team(
            { city: 'miami', hand: ['miami'] },
            { hand: ['lima', 'paris'] },
            { role: 'medic', city: 'bogota' },
          ),
          turn: { player: 1 },
        },
        {
          title: 'With the rule, the Researcher gives across one link, but takes nothing',
          steps: [
            refuse(share('lima', 1, 2), 'not-together', 'house.researcher-reaches-neighbors'),
            refuse(share('miami', 0, 1), 'not-together', 'share.together'),
            play(share('lima', 1, 0)),
            see({ players: { 0: { hand: ['miami', 'lima'] } } }),
          ],
        },
        {
          title: 'Without it, a linked city is too far',
          steps: [refuse(share('lima', 1, 0), 'not-together', 'share.together')],
        },
      ),
      {
        title: 'Even with the rule, a teammate cannot take across a link',
        position: {
          players: team({ city: 'miami' }, { hand: ['lima'] }),
          houseRules: ['researcher-reaches-neighbors'],
        },
        steps: [refuse(share('lima', 1, 0), 'not-together', 'share.together')],
      },
    ],
  },
  'house.medic-blocks-all-diseases': {
    title: 'The Medic blocks all diseases',
    text: 'The Medic’s city is shielded against uncured colors too. Their cubes that are already there stay.',
    rulesets: BASE_ONLY,
    basis: 'house-rule',
    related: ['role.medic.shield'],
    examples: onAndOff(
      'medic-blocks-all-diseases',
      {
        players: team({}, { role: 'medic', city: 'paris' }),
        ...infecting('paris'),
        cubes: { paris: { blue: 1 } },
      },
      {
        title: 'With the rule, an uncured disease does not get past the Medic',
        steps: [
          go({ type: 'cube-prevented', by: 'medic', rule: 'house.medic-blocks-all-diseases' }),
          see({ cubes: { paris: { blue: 1 } } }),
        ],
      },
      { title: 'Without it, the cube is placed', steps: [go(), see({ cubes: { paris: { blue: 2 } } })] },
    ),
  },
  'house.operations-flight-between-stations': {
    title: 'The Operations Expert flies between stations',
    text: 'The Operations Expert’s flight must end at a research station.',
    rulesets: BASE_ONLY,
    basis: 'house-rule',
    related: ['role.operations-expert.flight'],
    examples: onAndOff(
      'operations-flight-between-stations',
      { players: team({ role: 'operations-expert', hand: ['paris'] }), stations: ['atlanta', 'cairo'] },
      {
        title: 'With the rule, the flight lands only at a station',
        steps: [
          refuse(
            { type: 'operations-flight', to: 'lima', card: 'paris' },
            'no-station',
            'house.operations-flight-between-stations',
          ),
          play({ type: 'operations-flight', to: 'cairo', card: 'paris' }),
          see({ players: { 0: { city: 'cairo', hand: [] } } }),
        ],
      },
      {
        title: 'Without it, the flight lands anywhere',
        steps: [
          play({ type: 'operations-flight', to: 'lima', card: 'paris' }),
          see({ players: { 0: { city: 'lima' } } }),
        ],
      },
    ),
  },
  'house.one-outbreak-per-city-per-turn': {
    title: 'One outbreak per city per turn',
    text: 'A city that broke out in a color gains no cube of it, and does not break out in it again, until the turn ends.',
    rulesets: BASE_ONLY,
    basis: 'house-rule',
    related: ['outbreak.once-per-card'],
    examples: [
      ...onAndOff(
        'one-outbreak-per-city-per-turn',
        {
          players: team(),
          ...drawing('epidemic', 'essen'),
          cubes: { santiago: { yellow: 1 } },
          bottomInfections: ['santiago'],
        },
        {
          title: 'With the rule, an epidemic’s city does not break out again on its own card',
          steps: [
            go(),
            go(),
            go({
              type: 'cube-prevented',
              city: 'santiago',
              by: 'already-broke-out',
              rule: 'house.one-outbreak-per-city-per-turn',
            }),
            see({ outbreaks: 1, cubes: { lima: { yellow: 1 } } }),
          ],
        },
        {
          title: 'Without it, the city breaks out twice',
          steps: [go(), go(), go(), see({ outbreaks: 2, cubes: { lima: { yellow: 2 } } })],
        },
      ),
      {
        title: 'Even with the rule, a city can break out again in the next turn',
        position: {
          players: team(),
          ...infecting('santiago', 'paris', 'lima'),
          houseRules: ['one-outbreak-per-city-per-turn'],
          cubes: { santiago: { yellow: 3 }, lima: { yellow: 2 } },
          nextPlayerCards: ['essen', 'milan'],
        },
        steps: [
          go(),
          go(),
          play(PASS),
          go(),
          go({ type: 'outbreak', city: 'lima' }, { type: 'outbreak', city: 'santiago', count: 3 }),
        ],
      },
    ],
  },
  'house.last-infection-rate-loses': {
    title: 'The last infection rate loses',
    text: 'The Increase of the {epidemic, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} epidemic, which takes the marker to the end of its track, loses the game.',
    values: ({ infectionRates }) => ({ epidemic: Math.max(1, infectionRates.length - 1) }),
    rulesets: BASE_ONLY,
    basis: 'house-rule',
    related: ['game.infection-rate'],
    examples: onAndOff(
      'last-infection-rate-loses',
      {
        players: team(),
        ...drawing('epidemic', 'epidemic'),
        epidemics: 4,
        bottomInfections: ['osaka', 'lima'],
      },
      {
        title: 'With the rule, the fifth epidemic is survived, and the sixth loses before it infects',
        steps: [
          go(),
          see({ infectionRate: 4, outcome: null }),
          go(),
          go({ type: 'game-ended', rule: 'house.last-infection-rate-loses' }),
          see({ outcome: { result: 'lost', reason: 'infection-rate' }, cubes: { lima: { yellow: 0 } } }),
        ],
      },
      {
        title: 'Without it, the sixth is an epidemic like the others',
        steps: [go(), go(), go(), see({ outcome: null, epidemics: 6, cubes: { lima: { yellow: 3 } } })],
      },
    ),
  },
  'house.one-cube-per-city-per-chain': {
    title: 'One cube per city per chain',
    text: 'One chain of outbreaks reaches each city at most once.',
    rulesets: BOTH,
    basis: 'house-rule',
    related: ['outbreak.once-per-card', 'outbreak.once-per-card.hot-zone'],
    examples: [
      ...onAndOff(
        'one-cube-per-city-per-chain',
        { players: team(), ...infecting('algiers'), cubes: full('black', 'algiers', 'cairo') },
        {
          title: 'With the rule, Istanbul gains one cube from two outbreaks',
          steps: [go(), see({ outbreaks: 2, cubes: { istanbul: { black: 1 } } })],
        },
        {
          title: 'Without it, Istanbul gains two',
          steps: [go(), see({ outbreaks: 2, cubes: { istanbul: { black: 2 } } })],
        },
      ),
      ...onAndOff(
        'one-cube-per-city-per-chain',
        {
          ...hotZone(),
          ...infecting('boston'),
          cubes: { ...full('blue', 'boston', 'montreal'), 'new-york': { blue: 2 } },
        },
        {
          title: 'With the rule, a city that the chain has filled is not set off by it',
          steps: [
            go(
              { type: 'cube-prevented', city: 'boston' },
              {
                type: 'cube-prevented',
                city: 'new-york',
                by: 'already-reached',
                rule: 'house.one-cube-per-city-per-chain',
              },
            ),
            see({ outbreaks: 2, cubes: { 'new-york': { blue: 3 } } }),
          ],
        },
        {
          title: 'Without it, New York breaks out too',
          steps: [go(), see({ outbreaks: 3, cubes: { washington: { blue: 1 } } })],
        },
      ),
    ],
  },
} satisfies Entries;

type Play = Omit<PositionExample, 'position'>;

/** One position played twice: with the house rule, and without it. */
function onAndOff(rule: AnyHouseRule, position: Scene, on: Play, off: Play): Example[] {
  return [
    { title: on.title, position: { ...position, houseRules: [rule] }, steps: on.steps },
    { title: off.title, position, steps: off.steps },
  ];
}
