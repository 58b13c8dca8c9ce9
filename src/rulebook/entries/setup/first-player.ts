import type { Entries } from '../../entry.js';
import { BASE_ONLY, BOTH, HOT_ZONE, HOT_ZONE_ONLY, hotZone } from '../../examples/scenes.js';
import { go, restsAt, see } from '../../examples/steps.js';

export const FIRST_PLAYER = {
  'setup.first-player': {
    title: 'Who starts',
    text: 'Whoever holds the card of the most populous city starts. Play then goes up the seats, and from the last to the first.',
    keywords: 'who goes first, first player, highest population, biggest city, clockwise',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['setup.first-player.tie', 'setup.first-player.hot-zone'],
    examples: [
      {
        title: 'New York, with 20.5 million people, beats Mexico City, with 19.5',
        options: { seed: 1, players: 2 },
        steps: [
          see({
            players: {
              0: { hand: ['moscow', 'mexico-city', 'chennai', 'washington'] },
              1: { hand: ['bogota', 'mumbai', 'khartoum', 'new-york'] },
            },
          }),
          restsAt('action', 1),
        ],
      },
      {
        title: 'After the last seat comes the first',
        position: {
          ...hotZone({}, {}, { role: 'medic' }),
          turn: { player: 2, phase: 'infect' },
          nextInfections: ['boston', 'seattle'],
        },
        steps: [go(), go({ type: 'turn-began', number: 2, player: 0, actions: 4 })],
      },
    ],
  },
  'setup.first-player.tie': {
    title: 'A tie for the start',
    text: 'If the largest cities dealt have the same population, the earlier seat starts.{board, select, custom {} other { The cards give Chicago and Lima the same population.}}',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'Chicago starts from the earlier seat',
        options: { seed: 3637, players: 3 },
        steps: [
          see({
            players: {
              0: { hand: ['san-francisco', 'washington', 'chicago'] },
              1: { hand: ['montreal', 'london', 'lima'] },
              2: { hand: ['resilient-population', 'ho-chi-minh-city', 'essen'] },
            },
          }),
          restsAt('action', 0),
        ],
      },
      {
        title: 'Lima starts from the earlier seat',
        options: { seed: 12144, players: 3 },
        steps: [
          see({
            players: {
              0: { hand: ['ho-chi-minh-city', 'lima', 'san-francisco'] },
              1: { hand: ['madrid', 'chicago', 'bogota'] },
              2: { hand: ['essen', 'algiers', 'government-grant'] },
            },
          }),
          restsAt('action', 0),
        ],
      },
    ],
  },
  'setup.first-player.hot-zone': {
    title: 'Hot Zone’s populations',
    text: '{board, select, custom {The populations that decide who starts are those that the custom board gives.} other {The populations that decide who starts are rough metropolitan figures, not those printed on the cards.}} To follow a physical game, name the first player in the options.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'New York’s 20 million start',
        options: { ruleset: HOT_ZONE, seed: 2, players: 3 },
        steps: [
          see({
            players: {
              0: { hand: ['tegucigalpa', 'seattle'] },
              1: { hand: ['new-orleans', 'guadalajara'] },
              2: { hand: ['monterrey', 'new-york'] },
            },
          }),
          restsAt('action', 2),
        ],
      },
      {
        title: 'A first player named in the options starts instead',
        options: { ruleset: HOT_ZONE, seed: 2, players: 3, firstPlayer: 1 },
        steps: [restsAt('action', 1)],
      },
    ],
  },
} satisfies Entries;
