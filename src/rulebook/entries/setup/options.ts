import type { Entries } from '../../entry.js';
import { brink, BRINK, BRINK_ONLY, drawing, EMERGENCY } from '../../examples/scenes.js';
import { go, piles, refuse, see, treat } from '../../examples/steps.js';

export const OPTIONS = {
  'setup.five-players': {
    title: 'Up to five players',
    text: 'A fifth player may join. Five players get {cards, plural, one {# card} other {# cards}} each, and the roles come from all <each>{roles, number}</each>. The revised Operations Expert of On the Brink’s first edition is already the base game’s.',
    keywords: 'how many players can play, number of players, how many cards to deal',
    values: ({ startingHand }) => ({ cards: startingHand[5] ?? 0 }),
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['setup.hands'],
    examples: [
      {
        title: 'Five players hold two cards each',
        options: { ruleset: BRINK, seed: 1, players: 5 },
        steps: [see({ handSizes: [2, 2, 2, 2, 2] })],
      },
      {
        title: 'After the fifth seat, the first plays again',
        position: {
          ...brink({}, {}, { role: 'medic' }, { role: 'archivist' }, { role: 'dispatcher' }),
          turn: { player: 4, phase: 'infect' },
          nextInfections: ['lima', 'osaka'],
        },
        steps: [go(), go({ type: 'turn-began', player: 0 })],
      },
    ],
  },
  'setup.picked-events': {
    title: 'Two events for each player',
    text: 'Before the deal, two events for each player are picked at random from all <each>{events, number}</each>, and shuffled in with the city cards. Nobody learns which were left out. The events option names the deck’s events instead.',
    keywords: 'how many events, which events are in the deck',
    rulesets: [BRINK, EMERGENCY],
    basis: 'rulebook',
    examples: [
      {
        title: 'Two players have four events',
        options: { ruleset: BRINK, seed: 1, players: 2 },
        steps: [see({ eventCount: 4 })],
      },
      {
        title: 'Five players have ten',
        options: { ruleset: BRINK, seed: 1, players: 5 },
        steps: [see({ eventCount: 10 })],
      },
      {
        title: 'The options can name exactly the events',
        options: { ruleset: BRINK, seed: 1, players: 4, events: ['airlift', 'borrowed-time'] },
        steps: [see({ eventCount: 2 })],
      },
      {
        title: 'Three players have six',
        options: { ruleset: EMERGENCY, seed: 1, players: 3 },
        steps: [see({ eventCount: 6 })],
      },
    ],
  },
  'setup.legendary': {
    title: 'Legendary',
    text: 'A Legendary game has 7 epidemics. At every difficulty the player deck is stacked as in the base game, though its size now depends on the number of players.',
    keywords: 'hardest difficulty level, how many epidemics',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['setup.player-deck', 'game.infection-rate'],
    examples: [
      piles(
        'Two players at Legendary',
        { ruleset: BRINK, players: 2, difficulty: 'legendary' },
        [8, 8, 7, 7, 7, 7, 7],
      ),
      piles(
        'Three players at Legendary',
        { ruleset: BRINK, players: 3, difficulty: 'legendary' },
        [8, 8, 8, 7, 7, 7, 7],
      ),
      piles(
        'Five players at Legendary',
        { ruleset: BRINK, players: 5, difficulty: 'legendary' },
        [8, 8, 8, 8, 8, 8, 7],
      ),
      piles(
        'Two players at Introductory',
        { ruleset: BRINK, players: 2, difficulty: 'introductory' },
        [12, 12, 12, 12],
      ),
      piles(
        'Three players at Heroic',
        { ruleset: BRINK, players: 3, difficulty: 'heroic' },
        [9, 9, 9, 8, 8, 8],
      ),
      piles(
        'Four players at Standard',
        { ruleset: BRINK, players: 4, difficulty: 'standard' },
        [11, 11, 11, 10, 10],
      ),
      {
        title: 'The seventh epidemic leaves the rate at 4',
        position: { ...brink(), ...drawing('epidemic', 'essen'), epidemics: 6, bottomInfections: ['lima'] },
        steps: [go({ type: 'epidemic', count: 7, rate: 4 }), see({ outcome: null })],
      },
    ],
  },
  'setup.challenges': {
    title: 'The challenges',
    text: 'Virulent Strain and Mutation are optional, and can be played together. On the Brink’s third challenge, the Bio-Terrorist, is not implemented.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['strain.cards', 'mutation.purple'],
    examples: [
      {
        title: 'With no challenge there is no strain card, and no purple',
        options: { ruleset: BRINK, seed: 1, players: 2 },
        steps: [
          see({ strainCardCount: 0, playerDeckSize: 49, infectionDeckSize: 39 }),
          refuse(treat('purple'), 'malformed-action', 'action.well-formed'),
        ],
      },
      {
        title: 'Both challenges are played together',
        options: { ruleset: BRINK, seed: 1, players: 2, challenges: ['virulent-strain', 'mutation'] },
        steps: [see({ strainCardCount: 5, playerDeckSize: 52, supply: { purple: 12 } })],
      },
    ],
  },
} satisfies Entries;
