import type { RulesetId } from '../../../model/games.js';
import type { Example } from '../../examples/example.js';
import type { Entries } from '../../entry.js';
import { BASE_ONLY, BOTH, HOT_ZONE } from '../../examples/scenes.js';
import { see } from '../../examples/steps.js';

export const SETUP = {
  'setup.start': {
    title: 'Everyone starts in {start}',
    text: '{start} has a research station and every pawn. No two players share a role, and everyone knows the roles.',
    keywords: 'where pawns start, starting city, first station, same role, choose roles',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'The pawns and the first station are in Atlanta',
        options: { seed: 1, players: ['medic', 'scientist'] },
        steps: [
          see({
            players: { 0: { role: 'medic', city: 'atlanta' }, 1: { role: 'scientist', city: 'atlanta' } },
            stations: ['atlanta'],
          }),
        ],
      },
      {
        title: 'The fourth player gets the one role that is left',
        options: { ruleset: HOT_ZONE, seed: 1, players: ['medic', 'researcher', 'dispatcher', 'random'] },
        steps: [see({ players: { 3: { role: 'generalist', city: 'atlanta' } }, stations: ['atlanta'] })],
      },
    ],
  },
  'setup.infection': {
    title: 'The first infections',
    text: 'The first cubes come from infection cards, each in its city’s own color. The cards are discarded, and no role prevents these cubes. <each>{setupCards, plural, =0 {No card is revealed.} one {# card is revealed, and the number of cubes that it places is {setupCubes}.} other {# cards are revealed, and place {setupCubes} cubes.}}</each>',
    keywords: 'starting cubes, infect the board at the start, during set up, quarantine at setup',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Nine cities are infected, Atlanta too, though the Quarantine Specialist is there',
        options: { seed: 3, players: ['quarantine-specialist', 'medic'] },
        steps: [
          see({
            revealedCubes: [3, 3, 3, 2, 2, 2, 1, 1, 1],
            cubes: { atlanta: { blue: 3 } },
            infectionDeckSize: 39,
            outbreaks: 0,
          }),
        ],
      },
      {
        title: 'Six cities are infected',
        options: { ruleset: HOT_ZONE, seed: 1, players: 2 },
        steps: [see({ revealedCubes: [3, 3, 2, 2, 1, 1], infectionDeckSize: 18 })],
      },
    ],
  },
  'setup.hands': {
    title: 'Starting hands',
    text: 'The city and event cards are shuffled and dealt. <each>With {playerCounts} players, each gets {startingHands} cards.</each>',
    keywords: 'how many cards to deal each player at the start, opening hand',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      hands('Two players get four cards each', 'base', 2, [4, 4]),
      hands('Three players get three cards each', 'base', 3, [3, 3, 3]),
      hands('Four players get two cards each', 'base', 4, [2, 2, 2, 2]),
      hands('Two players get three cards each', HOT_ZONE, 2, [3, 3]),
      hands('Three players get two cards each', HOT_ZONE, 3, [2, 2, 2]),
      hands('Four players also get two cards each', HOT_ZONE, 4, [2, 2, 2, 2]),
    ],
  },
  'setup.open-hands': {
    title: 'What lies open',
    text: 'Anyone may look through both discard piles, and players may always say what they hold. <each>{openHands, select, always {Hands lie open.} never {Hands are private.} other {Hands lie open in an Introductory game, and are private in any other.}}</each>',
    keywords: 'look through, check, see, show, secret, hidden, face up, talk, tell, discuss, discard pile',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['setup.table-knowledge'],
    examples: [
      {
        title: 'Hands are open at Introductory',
        options: { seed: 1, players: 2, difficulty: 'introductory' },
        steps: [see({ openHands: true })],
      },
      {
        title: 'Hands are private at Standard',
        options: { seed: 1, players: 2, difficulty: 'standard' },
        steps: [see({ openHands: false })],
      },
      {
        title: 'Hot Zone’s hands are open even at Heroic',
        options: { ruleset: HOT_ZONE, seed: 1, players: 2, difficulty: 'heroic' },
        steps: [see({ openHands: true })],
      },
    ],
  },
  'setup.table-knowledge': {
    title: 'The team knows every hand',
    text: 'Since players may always say what they hold, what the team knows includes every hand. The table that a bot sees has them all; a host that keeps hands private shows each seat its own view.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    related: ['setup.open-hands'],
    examples: [
      {
        title: 'The table lists a hand that the other seat’s view hides',
        options: { seed: 1, players: 2, difficulty: 'heroic' },
        steps: [
          see({ openHands: false, players: { 1: { hand: ['bogota', 'mumbai', 'khartoum', 'new-york'] } } }),
        ],
      },
    ],
  },
} satisfies Entries;

function hands(title: string, ruleset: RulesetId, players: 2 | 3 | 4, handSizes: readonly number[]): Example {
  return { title, options: { ruleset, seed: 1, players }, steps: [see({ handSizes })] };
}
