import type { Entries } from '../../entry.js';
import {
  BOTH,
  drawing,
  FOUR_BLACK,
  FOUR_RED,
  full,
  hotZone,
  infecting,
  team,
} from '../../examples/scenes.js';
import { CONTINUE, CURE_BLACK, CURE_RED, go, play, refuse, see } from '../../examples/steps.js';

/** 21 of the 24 red cubes. */
const MOST_RED = full('red', 'bangkok', 'beijing', 'jakarta', 'manila', 'osaka', 'seoul', 'sydney');

export const ENDING = {
  'ending.win': {
    title: 'Winning',
    text: 'The team wins at once when every disease is cured, which takes <each>{colors, plural, one {# cure} other {# cures}}</each>. Cubes may still be on the board.',
    keywords:
      'goal, objective, need to eradicate every disease, all four cures, immediately, finish the turn',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['cure.sequence'],
    examples: [
      {
        title: 'The fourth cure wins, whatever is on the board',
        position: {
          players: team({ hand: FOUR_BLACK }),
          outbreaks: 7,
          diseases: { blue: 'cured', yellow: 'cured', red: 'cured' },
          cubes: { paris: { blue: 3 }, lima: { yellow: 3 }, osaka: { red: 3 } },
        },
        steps: [play(CURE_BLACK, { type: 'game-ended', outcome: { result: 'won' }, rule: 'ending.win' })],
      },
      {
        title: 'The third cure wins Hot Zone',
        position: { ...hotZone({ hand: FOUR_RED }), diseases: { blue: 'cured', yellow: 'cured' } },
        steps: [play(CURE_RED, { type: 'game-ended', outcome: { result: 'won' }, rule: 'ending.win' })],
      },
    ],
  },
  'ending.outbreaks': {
    title: 'Losing to outbreaks',
    text: 'The <each>{losingOutbreak, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}</each> outbreak loses the game, before it places any cube.',
    keywords: 'how many outbreaks, game over, track, skull, too many',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Play stops at the eighth outbreak, even with three cures',
        position: {
          players: team(),
          ...infecting('paris', 'lima'),
          outbreaks: 7,
          diseases: { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
          cubes: full('blue', 'paris'),
        },
        steps: [
          go({ type: 'game-ended', rule: 'ending.outbreaks' }),
          see({
            outcome: { result: 'lost', reason: 'outbreaks' },
            outbreaks: 8,
            cubes: { london: { blue: 0 } },
            infectionDiscard: ['paris'],
            turn: { player: 0 },
          }),
          refuse(CONTINUE, 'game-over', 'ending.final'),
        ],
      },
      {
        title: 'Hot Zone survives a third outbreak, but not a fourth',
        position: {
          ...hotZone(),
          ...infecting('boston', 'seattle'),
          outbreaks: 2,
          cubes: { boston: { blue: 3 }, seattle: { red: 3 } },
        },
        steps: [
          go(),
          see({ outbreaks: 3, outcome: null }),
          go(),
          see({ outcome: { result: 'lost', reason: 'outbreaks' }, cubes: { calgary: { red: 0 } } }),
        ],
      },
    ],
  },
  'ending.cubes': {
    title: 'Losing for want of cubes',
    text: 'Cubes are placed one at a time, and the team loses when one is needed that is not in the supply. An empty supply alone does not lose, and neither does a cube that is prevented.',
    keywords: 'ran out, run out of a color, no cubes left, not enough, no more, game over',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['crisis.unacceptable-losses'],
    examples: [
      {
        title: 'The last cube can be placed, and the one after it loses',
        position: {
          players: team(),
          ...infecting('tokyo', 'taipei'),
          cubes: { ...MOST_RED, tokyo: { red: 2 } },
        },
        steps: [
          go(),
          see({ supply: { red: 0 }, outcome: null }),
          go({ type: 'game-ended', rule: 'ending.cubes' }),
          see({ outcome: { result: 'lost', reason: 'cubes', color: 'red' }, cubes: { taipei: { red: 0 } } }),
        ],
      },
      {
        title: 'A prevented cube is not needed',
        position: {
          players: team({ role: 'quarantine-specialist', city: 'taipei' }),
          ...infecting('taipei'),
          cubes: { ...MOST_RED, tokyo: { red: 3 } },
        },
        steps: [go(), see({ supply: { red: 0 }, outcome: null })],
      },
      {
        title: 'An epidemic places the cubes that there are, and then loses',
        position: {
          ...hotZone(),
          ...drawing('epidemic', 'boston'),
          cubes: full('red', ...FOUR_RED, 'minneapolis'),
          bottomInfections: ['seattle'],
        },
        steps: [
          go({ type: 'game-ended', rule: 'ending.cubes' }),
          see({ outcome: { result: 'lost', reason: 'cubes', color: 'red' }, cubes: { seattle: { red: 1 } } }),
        ],
      },
    ],
  },
  'ending.player-deck': {
    title: 'Losing to the player deck',
    text: 'The team loses when a draw is due and the player deck {cardsPerDraw, plural, one {is empty} other {has fewer than # cards}}. The actions before that draw are still played, and can win.',
    keywords:
      'ran out, run out of cards, no cards left, empty draw pile, reshuffle the player discard, out of time, game over',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'One card is too few, and stays undrawn',
        position: { players: team(), ...drawing('essen'), playerDeckSize: 1 },
        steps: [
          go({ type: 'game-ended', rule: 'ending.player-deck' }),
          see({
            outcome: { result: 'lost', reason: 'player-deck' },
            players: { 0: { hand: [] } },
            playerDeckSize: 1,
          }),
        ],
      },
      {
        title: 'The turn after the last two cards can still win',
        position: {
          ...hotZone({}, { hand: FOUR_RED }),
          ...drawing('boston', 'miami'),
          playerDeckSize: 2,
          diseases: { blue: 'cured', yellow: 'cured' },
          nextInfections: ['havana', 'toronto'],
        },
        steps: [
          go(),
          see({ playerDeckSize: 0, outcome: null }),
          go(),
          go(),
          play(CURE_RED),
          see({ outcome: { result: 'won' } }),
        ],
      },
    ],
  },
  'ending.final': {
    title: 'The first ending is final',
    text: 'Play stops at the first ending, even in the middle of a chain, and that ending is the one recorded. Nothing can be played afterwards, not even an event.',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'An eighth outbreak inside a chain stops the chain',
        position: {
          players: team(),
          ...infecting('santiago', 'paris'),
          outbreaks: 6,
          cubes: full('yellow', 'santiago', 'lima', 'bogota'),
        },
        steps: [
          go(),
          see({
            outcome: { result: 'lost', reason: 'outbreaks' },
            outbreaks: 8,
            cubes: { 'mexico-city': { yellow: 0 }, miami: { yellow: 0 } },
            supply: { yellow: 15 },
            infectionDiscard: ['santiago'],
          }),
          refuse(CONTINUE, 'game-over', 'ending.final'),
        ],
      },
      {
        title: 'Cubes that run out end the game before the outbreak that was waiting',
        position: {
          ...hotZone({ hand: ['remote-treatment'] }),
          ...infecting('seattle'),
          outbreaks: 2,
          cubes: { ...full('red', ...FOUR_RED, 'seattle'), minneapolis: { red: 1 } },
        },
        steps: [
          go(),
          see({ outcome: { result: 'lost', reason: 'cubes', color: 'red' }, outbreaks: 3 }),
          refuse(
            {
              type: 'remote-treatment',
              cubes: [
                { city: 'dallas', color: 'red' },
                { city: 'denver', color: 'red' },
              ],
            },
            'game-over',
            'ending.final',
          ),
        ],
      },
    ],
  },
} satisfies Entries;
