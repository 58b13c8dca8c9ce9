import type { Example } from '../../examples/example.js';
import type { Entries } from '../../entry.js';
import {
  BOTH,
  drawing,
  FOUR_BLACK,
  HOT_ZONE_ONLY,
  hotZone,
  infecting,
  team,
  type Scene,
} from '../../examples/scenes.js';
import { drive, go, play, refuse, see } from '../../examples/steps.js';

export const GAME = {
  'game.team': {
    title: 'One team',
    text: 'The players win or lose together. There are <each>{fewestPlayers, number} to {mostPlayers, number}</each> of them.',
    keywords:
      'how many players can play, number of players, five players, cooperative, solo, alone, single winner',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'One player’s last cure ends the game for all four',
        position: {
          players: team(
            { hand: FOUR_BLACK },
            {},
            { role: 'medic' },
            { role: 'dispatcher', hand: ['airlift'] },
          ),
          diseases: { blue: 'eradicated', yellow: 'eradicated', red: 'eradicated' },
        },
        steps: [
          play({ type: 'discover-cure', color: 'black', cards: FOUR_BLACK }),
          see({ decision: { kind: 'over', outcome: { result: 'won' } } }),
          refuse({ type: 'airlift', pawn: 3, to: 'lima' }, 'game-over', 'ending.final'),
        ],
      },
      {
        title: 'One player’s failed draw loses for the whole team',
        position: { ...hotZone(), ...drawing(), playerDeckSize: 0 },
        steps: [
          go(),
          see({ decision: { kind: 'over', outcome: { result: 'lost', reason: 'player-deck' } } }),
        ],
      },
    ],
  },
  'game.board': {
    title: 'Cities and their cards',
    text: 'Each city has one player card and one infection card. <each>The board has {cities, plural, one {# city} other {# cities}}: {citiesByColor}.</each>',
    keywords: 'how many cities, map, regions',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['game.board.hot-zone'],
    examples: [
      {
        title: 'Without events, each deck holds one card for each of 48 cities',
        position: { players: team(), events: [] },
        steps: [
          see({
            citiesPerColor: { blue: 12, yellow: 12, black: 12, red: 12 },
            playerDeckSize: 48,
            infectionDeckSize: 48,
          }),
        ],
      },
      {
        title: 'Without events, each deck holds one card for each of 24 cities',
        position: { ...hotZone(), events: [] },
        steps: [
          see({ citiesPerColor: { blue: 8, yellow: 8, red: 8 }, playerDeckSize: 24, infectionDeckSize: 24 }),
        ],
      },
    ],
  },
  'game.board.hot-zone': {
    title: 'Three links of the Hot Zone board',
    text: '{board, select, custom {A custom board has its own links. Three of those of the board in the box rest on one source.} other {New Orleans is linked to Dallas and to Monterrey, and Havana to Mexico City. Two sources agree on the other 35 links; only one has these three.}}',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'A pawn can drive along each of the three links',
        position: hotZone({ city: 'dallas' }),
        steps: [
          play(drive('new-orleans')),
          play(drive('monterrey')),
          play(drive('mexico-city')),
          play(drive('havana')),
          see({ players: { 0: { city: 'havana' } } }),
        ],
      },
    ],
  },
  'game.components': {
    title: 'What the game has',
    text: 'A card or an ability exists only in a game that has it. <each>The game has {cubesPerColor, plural, one {# cube} other {# cubes}} of each color, {maxStations, plural, one {# research station} other {# research stations}}, {roles, number} roles and {events, number} events.</each>',
    keywords: 'how many cubes are there, pieces, contents of the box, how many roles, how many events',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Pandemic has 24 cubes a color and five events, but no Borrowed Time',
        position: { players: team() },
        steps: [
          see({ supply: { blue: 24, yellow: 24, black: 24, red: 24 }, playerDeckSize: 53 }),
          refuse({ type: 'borrowed-time' }, 'not-in-ruleset', 'game.components'),
        ],
      },
      {
        title: 'Hot Zone has 16 cubes a color and four events, but no Forecast',
        position: hotZone(),
        steps: [
          see({ supply: { blue: 16, yellow: 16, red: 16 }, playerDeckSize: 28 }),
          refuse({ type: 'forecast' }, 'not-in-ruleset', 'game.components'),
        ],
      },
    ],
  },
  'game.infection-rate': {
    title: 'The infection rate',
    text: 'The infection rate follows a track, one space for each epidemic, and the last space holds from there on. <each>The track reads {infectionRates}.</each>',
    keywords: 'track, marker, how many infection cards, highest rate',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['epidemic.increase', 'house.last-infection-rate-loses'],
    examples: [
      twoEpidemics('The first two epidemics leave the rate at 2', { players: team() }, 0, [2, 2, 2]),
      twoEpidemics('The third epidemic raises the rate to 3', { players: team() }, 2, [2, 3, 3]),
      twoEpidemics('The rate is 4 from the fifth epidemic on', { players: team() }, 5, [4, 4, 4]),
      twoEpidemics('The second epidemic raises the rate to 3, and the third to 4', hotZone(), 1, [2, 3, 4]),
    ],
  },
  'game.cubes-per-city': {
    title: 'Three cubes of each color',
    text: 'A city holds up to three cubes of each color. The colors are counted separately.',
    keywords: 'most cubes in one city, different colors, more than one disease, mixed, limit, total',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['outbreak.spread'],
    examples: [
      {
        title: 'Three black cubes do not keep a third blue one out of Paris',
        position: { players: team(), ...infecting('paris'), cubes: { paris: { blue: 2, black: 3 } } },
        steps: [go(), see({ cubes: { paris: { blue: 3, black: 3 } }, outbreaks: 0 })],
      },
      {
        title: 'Three blue cubes do not keep a yellow one out of Miami',
        position: { ...hotZone(), ...infecting('miami'), cubes: { miami: { blue: 3 } } },
        steps: [go(), see({ cubes: { miami: { blue: 3, yellow: 1 } }, outbreaks: 0 })],
      },
    ],
  },
} satisfies Entries;

/** `rates` are those before the two epidemics, between them, and after them. */
function twoEpidemics(
  title: string,
  scene: Scene,
  epidemics: number,
  [before, between, after]: readonly [number, number, number],
): Example {
  return {
    title,
    position: {
      ...scene,
      ...drawing('epidemic', 'epidemic'),
      epidemics,
      bottomInfections: ['miami', 'chicago'],
    },
    steps: [
      see({ infectionRate: before }),
      go({ type: 'epidemic', rate: between }),
      go(),
      go({ type: 'epidemic', rate: after }),
      see({ epidemics: epidemics + 2, infectionRate: after }),
    ],
  };
}
