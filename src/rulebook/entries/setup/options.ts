import type { BrinkEntries } from '../../rule.js';
import { drawing, infecting, SEVEN_CARDS } from '../../examples/scenes.js';
import { go, mustDiscard, piles, play, refuse, restsAt, see } from '../../examples/steps.js';
import { BRINK, brink, BRINK_ONLY, MUTATION, reExamine, treat } from '../../on-the-brink/scenes.js';

export const SETUP: BrinkEntries<'setup' | 'hand'> = {
  'setup.five-players': {
    title: 'Up to five players',
    text: 'Two to five players win or lose together. Five players get 2 cards each. The roles come from all 13: the base game’s seven and six new ones. The revised Operations Expert of the expansion’s first edition is already the base game’s.',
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
    text: 'Before the deal, two events for each player are picked at random from all 13, and shuffled in with the city cards. Nobody learns which were left out. The events option names the deck’s events instead.',
    rulesets: BRINK_ONLY,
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
        options: { ruleset: BRINK, seed: 1, players: 4, events: ['airlift', 'special-orders'] },
        steps: [see({ eventCount: 2 })],
      },
    ],
  },
  'setup.legendary': {
    title: 'Legendary',
    text: 'A Legendary game has 7 epidemics. At every difficulty the player deck is stacked as in the base game, though its size now depends on the number of players.',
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
    text: 'Virulent Strain and Mutation are optional, and can be played together. The expansion’s third challenge, the Bio-Terrorist, is not implemented.',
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
  'hand.waits-for-draw': {
    title: 'A limit that follows at once still waits for the draw',
    text: 'Where a card says that the hand limit follows at once, it still waits while a drawn epidemic or mutation event is unresolved.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['hand.after-draw'],
    examples: [
      {
        title: 'An eighth card gained between two epidemics is discarded after both',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { hand: SEVEN_CARDS }),
          ...drawing('epidemic', 'epidemic'),
          playerDiscard: ['paris'],
          bottomInfections: ['santiago', 'sydney'],
        },
        steps: [
          go(),
          go(),
          play(reExamine(1, 'paris')),
          restsAt('epidemic'),
          go(),
          restsAt('intensify'),
          go(),
          mustDiscard(1, 1),
        ],
      },
      {
        title: 'It waits for a second mutation event too',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { hand: SEVEN_CARDS }),
          ...MUTATION,
          ...drawing('mutation-intensifies', 'mutation-threatens'),
          playerDiscard: ['paris'],
          bottomInfections: ['santiago'],
        },
        steps: [
          go(),
          play({ type: 'resolve-crisis', card: 'mutation-intensifies' }),
          play(reExamine(1, 'paris')),
          restsAt('crisis'),
          go(),
          mustDiscard(1, 1),
        ],
      },
      {
        title: 'Between infection cards nothing makes it wait',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { hand: SEVEN_CARDS }),
          ...infecting('santiago', 'sydney'),
          playerDiscard: ['paris'],
        },
        steps: [
          go(),
          play(reExamine(1, 'paris')),
          mustDiscard(1, 1),
          play({ type: 'discard', card: 'lima' }),
          restsAt('infect'),
        ],
      },
    ],
  },
};
