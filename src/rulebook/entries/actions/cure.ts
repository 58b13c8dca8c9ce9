import type { AnyAction, AnyCity } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { BOTH, FOUR_BLACK, FOUR_RED, hotZone, infecting, team } from '../../examples/scenes.js';
import { CURE_BLACK, CURE_RED, drive, go, play, refuse, see } from '../../examples/steps.js';

export const CURE = {
  'cure.station': {
    title: 'Discover a Cure',
    text: 'A cure is discovered, for an action, at any research station. The city’s own color does not matter.',
    keywords: 'where to cure, how to cure, must I be in a city of the same color',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['station.fixed'],
    examples: [
      {
        title: 'A cure needs a station, and eradicates a color that is off the board',
        position: { players: team({ city: 'chicago', hand: FOUR_BLACK }) },
        steps: [
          refuse(CURE_BLACK, 'no-station', 'cure.station'),
          play(drive('atlanta')),
          refuse(
            { type: 'discover-cure', color: 'black', cards: ['delhi', 'delhi', 'delhi', 'delhi'] },
            'duplicate-card',
            'cure.cards',
          ),
          play(CURE_BLACK, { type: 'cure-discovered', player: 0, color: 'black' }),
          see({ diseases: { black: 'eradicated' } }),
        ],
      },
      {
        title: 'Hot Zone’s cures are discovered in Atlanta',
        position: hotZone({ city: 'dallas', hand: FOUR_RED }),
        steps: [
          refuse(CURE_RED, 'no-station', 'cure.station'),
          play(drive('atlanta')),
          play(CURE_RED),
          see({ diseases: { red: 'cured' } }),
        ],
      },
    ],
  },
  'cure.cards': {
    title: 'The cards for a cure',
    text: 'A cure takes exactly <each>{cureCards, number}</each> city cards of its color, all from the player’s own hand. A player who holds more chooses which to spend.',
    keywords: 'how many cards are needed, pool, combine, put cards together, chip in, same color',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['role.scientist.cure'],
    examples: [
      {
        title: 'Five cards of the color cure it: not four, not six, and no other color',
        position: {
          players: team(
            { role: 'medic', hand: [...FOUR_BLACK, 'cairo', 'tehran', 'lima'] },
            { hand: ['riyadh'] },
          ),
        },
        steps: [
          refuse(CURE_BLACK, 'wrong-card-count', 'cure.cards'),
          refuse(cureBlackWith('cairo', 'tehran'), 'wrong-card-count', 'cure.cards'),
          refuse(cureBlackWith('lima'), 'wrong-color', 'cure.cards'),
          refuse(cureBlackWith('riyadh'), 'card-not-held', 'cure.cards'),
          play(cureBlackWith('cairo')),
          see({
            players: { 0: { hand: ['tehran', 'lima'] } },
            playerDiscard: ['algiers', 'baghdad', 'cairo', 'delhi', 'moscow'],
          }),
        ],
      },
      {
        title: 'Four cards cure in Hot Zone, and an event is not one of them',
        position: hotZone({ hand: [...FOUR_RED, 'seattle', 'airlift'] }),
        steps: [
          refuse(
            { type: 'discover-cure', color: 'red', cards: [...FOUR_RED, 'seattle'] },
            'wrong-card-count',
            'cure.cards',
          ),
          {
            refused: {
              type: 'discover-cure',
              color: 'red',
              cards: ['calgary', 'dallas', 'denver', 'airlift'],
            },
            code: 'not-a-city-card',
            rule: 'cure.cards',
          },
          play(CURE_RED),
          see({ diseases: { red: 'cured' }, players: { 0: { hand: ['seattle', 'airlift'] } } }),
        ],
      },
    ],
  },
  'cure.once': {
    title: 'A disease is cured once',
    text: 'Only a disease that has no cure yet can be cured.',
    keywords: 'cure again, twice',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'An eradicated disease cannot be cured again',
        position: { players: team({ hand: FOUR_BLACK }), diseases: { black: 'eradicated' } },
        steps: [refuse(CURE_BLACK, 'already-cured', 'cure.once')],
      },
      {
        title: 'A cured disease cannot be cured again',
        position: { ...hotZone({ hand: FOUR_RED }), diseases: { red: 'cured' } },
        steps: [refuse(CURE_RED, 'already-cured', 'cure.once')],
      },
    ],
  },
  'cure.still-spreads': {
    title: 'A cured disease still spreads',
    text: 'A cure removes no cubes. Until it is eradicated, a cured disease is still placed and still breaks out.',
    keywords: 'keep adding cubes after the cure, cubes disappear, stay on the board, still infect',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['eradication.moment', 'role.medic.clear'],
    examples: [
      {
        title: 'A disease breaks out in the very turn of its cure',
        position: {
          players: team({ hand: FOUR_BLACK }),
          turn: { actionsLeft: 1 },
          cubes: { moscow: { black: 3 } },
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['moscow'],
        },
        steps: [
          play(CURE_BLACK),
          see({ diseases: { black: 'cured' }, cubes: { moscow: { black: 3 } } }),
          go(),
          go(),
          see({
            outbreaks: 1,
            cubes: { istanbul: { black: 1 }, 'st-petersburg': { black: 1 }, tehran: { black: 1 } },
          }),
        ],
      },
      {
        title: 'A cured disease’s infection card places a cube',
        position: {
          ...hotZone(),
          ...infecting('denver'),
          diseases: { red: 'cured' },
          cubes: { denver: { red: 1 } },
        },
        steps: [go(), see({ cubes: { denver: { red: 2 } } })],
      },
    ],
  },
  'cure.sequence': {
    title: 'What follows a cure',
    text: 'The last cure wins at once, before anything else happens. After any other, the cubes of that color leave the Medic’s city, and only then is eradication checked.',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['ending.win', 'role.medic.clear', 'eradication.moment'],
    examples: [
      {
        title: 'A cure eradicates a disease whose last cubes are under the Medic',
        position: {
          players: team({ hand: FOUR_BLACK }, { role: 'medic', city: 'cairo' }),
          cubes: { cairo: { black: 2 } },
        },
        steps: [
          play(
            CURE_BLACK,
            { type: 'cure-discovered' },
            { type: 'cubes-removed', city: 'cairo', count: 2, by: 'medic' },
            { type: 'disease-eradicated', color: 'black' },
          ),
        ],
      },
      {
        title: 'The last cure wins before the Medic acts',
        position: {
          ...hotZone({ hand: FOUR_RED }, { role: 'medic', city: 'denver' }),
          diseases: { blue: 'cured', yellow: 'cured' },
          cubes: { denver: { red: 2 } },
        },
        steps: [play(CURE_RED), see({ outcome: { result: 'won' }, cubes: { denver: { red: 2 } } })],
      },
    ],
  },
} satisfies Entries;

function cureBlackWith(...more: AnyCity[]): AnyAction {
  return { type: 'discover-cure', color: 'black', cards: [...FOUR_BLACK, ...more] };
}
