import type { Entries } from '../../entry.js';
import { BASE_ONLY, HOT_ZONE, HOT_ZONE_ONLY } from '../../examples/scenes.js';
import { piles } from '../../examples/steps.js';

export const PLAYER_DECK = {
  'setup.player-deck': {
    title: 'Stacking the player deck',
    text: 'An Introductory game has 4 epidemics, a Standard one 5 and a Heroic one 6. The undealt cards are cut into that many piles, whose sizes differ by at most one. One epidemic is shuffled into each, and the piles are stacked with the larger ones on top.',
    keywords:
      'how many epidemics, difficulty level, easy, beginner, normal, hard, prepare, split, spread out',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['setup.player-deck.hot-zone'],
    examples: [
      piles(
        'Two players at Introductory have four piles',
        { players: 2, difficulty: 'introductory' },
        [13, 12, 12, 12],
      ),
      piles(
        'Four players at Standard have five equal piles',
        { players: 4, difficulty: 'standard' },
        [10, 10, 10, 10, 10],
      ),
      piles('Two players at Heroic have six piles', { players: 2, difficulty: 'heroic' }, [9, 9, 9, 8, 8, 8]),
      piles(
        'Three players at Introductory have four equal piles',
        { players: 3, difficulty: 'introductory' },
        [12, 12, 12, 12],
      ),
      piles(
        'Three players at Standard have the small pile at the bottom',
        { players: 3, difficulty: 'standard' },
        [10, 10, 10, 10, 9],
      ),
      piles(
        'Three players at Heroic have the two large piles on top',
        { players: 3, difficulty: 'heroic' },
        [9, 9, 8, 8, 8, 8],
      ),
    ],
  },
  'setup.player-deck.hot-zone': {
    title: 'Stacking Hot Zone’s player deck',
    text: 'There are always three piles, the larger ones on top, each with one epidemic. Introductory adds no crisis, Standard one to each pile and Heroic two. They are taken unseen from the seven, and the rest stay out of the game, also unseen.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['crisis.set'],
    examples: [
      piles(
        'Introductory has no crisis',
        { ruleset: HOT_ZONE, players: 2, difficulty: 'introductory' },
        [9, 8, 8],
      ),
      piles(
        'Standard has one crisis in each pile',
        { ruleset: HOT_ZONE, players: 3, difficulty: 'standard' },
        [10, 9, 9],
        1,
      ),
      piles(
        'Heroic has two crises in each pile',
        { ruleset: HOT_ZONE, players: 4, difficulty: 'heroic' },
        [10, 10, 9],
        2,
      ),
    ],
  },
} satisfies Entries;
