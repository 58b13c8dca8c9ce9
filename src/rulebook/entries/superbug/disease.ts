import type { Entries } from '../../entry.js';
import {
  drawing,
  EMERGENCY,
  emergency,
  EMERGENCY_ONLY,
  epidemicIn,
  FOUR_BLACK,
  full,
  infecting,
  SEVEN_CARDS,
  SUPERBUG,
  WITH_BRINK,
  WITH_LAB,
} from '../../examples/scenes.js';
import {
  CURE_BLACK,
  go,
  mustDiscard,
  play,
  refuse,
  restsAt,
  see,
  takeSample,
  treat,
  treatRemotely,
} from '../../examples/steps.js';

export const SUPERBUG_DISEASE = {
  'superbug.setup': {
    title: 'Setting up the Superbug',
    text: 'The Superbug needs quarantines, and excludes Mutation and Worldwide Panic. Purple has 24 cubes, and there are 24 doses of vaccine and 4 factories. In the first, fourth and seventh cities of the setup, one of the cubes is purple instead. Of the two superbug cards, one then goes on top of the infection discard, and one on top of the deck.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['quarantine.markers', 'superbug.bonus-cards'],
    examples: [
      {
        title: 'Three cubes are purple, and a superbug card comes first',
        options: { ruleset: EMERGENCY, seed: 1, players: ['medic', 'scientist'], challenges: ['superbug'] },
        steps: [
          see({
            revealedCubes: [2, 3, 3, 1, 2, 2, 0, 1, 1],
            supply: { purple: 21 },
            topLayers: [['superbug-1']],
            markers: 4,
          }),
        ],
      },
    ],
  },
  'superbug.bonus-cards': {
    title: 'Bonus cards',
    text: 'There are eight bonus cards. As many as epidemics are taken unseen, and one is shuffled into each pile. One counts as a city card of its color in a cure, and in Share Knowledge in any city of that color; the Researcher gives it anywhere. That it counts toward the hand limit, names no city, and is no city card for anything else, is a ruling. That there are two of each usual color is unconfirmed: the bonusCards option replaces them.',
    rulesets: EMERGENCY_ONLY,
    basis: 'unconfirmed',
    related: ['superbug.roles', 'superbug.lab'],
    examples: [
      {
        title: 'A bonus card is shared in a city of its color, and helps a cure',
        position: {
          ...emergency(
            { hand: ['london', 'paris', 'essen'] },
            { role: 'medic', hand: ['bonus-blue-1', 'bonus-red-1'] },
          ),
          ...SUPERBUG,
        },
        steps: [
          refuse(
            { type: 'share-knowledge', card: 'bonus-red-1', giver: 1, taker: 0 },
            'colors-differ',
            'superbug.bonus-cards',
          ),
          play({ type: 'share-knowledge', card: 'bonus-blue-1', giver: 1, taker: 0 }),
          play({ type: 'discover-cure', color: 'blue', cards: ['bonus-blue-1', 'essen', 'london', 'paris'] }),
        ],
      },
      {
        title: 'The Researcher gives it anywhere, and it counts toward the limit',
        position: { ...emergency({ hand: SEVEN_CARDS }, { hand: ['bonus-red-1'] }), ...SUPERBUG },
        steps: [
          play({ type: 'share-knowledge', card: 'bonus-red-1', giver: 1, taker: 0 }),
          mustDiscard(0, 1),
        ],
      },
      {
        title: 'It does not pay for the Operations Expert’s flight',
        position: { ...emergency({ role: 'operations-expert', hand: ['bonus-red-1'] }), ...SUPERBUG },
        steps: [
          {
            refused: { type: 'operations-flight', to: 'tokyo', card: 'bonus-red-1' },
            code: 'not-a-city-card',
            rule: 'role.operations-expert.flight',
          },
        ],
      },
    ],
  },
  'superbug.untreatable': {
    title: 'The superbug cannot be treated',
    text: 'Treat never removes purple, and the Field Operative cannot take it as a sample. Other powers and events that remove cubes can. Shields, markers, outbreaks and the supply are as for any color.',
    keywords: 'remove purple cubes',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['superbug.distribute'],
    examples: [
      {
        title: 'Neither a Treat nor a sample takes purple, but Remote Treatment does',
        position: {
          ...emergency({ role: 'field-operative', hand: ['remote-treatment'] }),
          ...WITH_BRINK,
          ...SUPERBUG,
          cubes: { atlanta: { purple: 3 } },
        },
        steps: [
          refuse(treat('purple'), 'untreatable', 'superbug.untreatable'),
          refuse(takeSample('purple'), 'untreatable', 'superbug.untreatable'),
          play(treatRemotely(['atlanta', 'purple'], ['atlanta', 'purple'])),
          see({ cubes: { atlanta: { purple: 1 } } }),
        ],
      },
    ],
  },
  'superbug.infection': {
    title: 'The superbug grows where it is',
    text: 'Whenever an infection card is drawn for a city that has purple, that city gains one purple cube besides the card’s effect, or breaks out in purple if it has three. This goes for epidemics and emergencies too, and for a card of an eradicated color. That the city’s own color goes first, and that Patient Zero’s card does this once, as it is set aside, are rulings.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['superbug.card'],
    examples: [
      {
        title: 'An epidemic adds a purple cube too',
        position: { ...emergency(), ...SUPERBUG, ...epidemicIn('lima'), cubes: { lima: { purple: 1 } } },
        steps: [go(), see({ cubes: { lima: { yellow: 3, purple: 2 } } })],
      },
      {
        title: 'The card of an eradicated color sets off a purple outbreak',
        position: {
          ...emergency(),
          ...SUPERBUG,
          ...infecting('santiago'),
          diseases: { yellow: 'eradicated' },
          cubes: full('purple', 'santiago'),
        },
        steps: [go(), see({ outbreaks: 1, cubes: { lima: { purple: 1 } } })],
      },
      {
        title: 'Patient Zero’s card adds purple only as it is set aside',
        position: {
          ...emergency(),
          challenges: ['emergency-events', 'superbug'],
          ...drawing('patient-zero', 'essen'),
          bottomInfections: ['lima'],
          cubes: { lima: { purple: 1 } },
        },
        steps: [go(), go(), see({ cubes: { lima: { yellow: 1, purple: 2 } } })],
      },
    ],
  },
  'superbug.card': {
    title: 'Superbug cards',
    text: 'In Infect Cities, a superbug card is discarded, and does not count toward the rate. If the next card’s city has no purple, and its color is not eradicated, it gains one purple cube instead of its own. Otherwise that card works as usual. Two superbug cards in a row act as one. Once purple is eradicated, each leaves the game when it is drawn here. That no event comes before the next card, that a stopped purple cube is not replaced, and that the card’s color still sets off Rate Effect, are rulings.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['superbug.infection', 'superbug.card.deck'],
    examples: [
      {
        title: 'Seoul gains purple instead of red, and Essen both its colors',
        position: {
          ...emergency(),
          ...SUPERBUG,
          ...infecting('superbug-1', 'seoul', 'essen'),
          cubes: { essen: { purple: 1 } },
        },
        steps: [
          go(),
          go(),
          see({ cubes: { seoul: { red: 0, purple: 1 }, essen: { blue: 1, purple: 2 } } }),
          restsAt('action', 1),
        ],
      },
      {
        title: 'Two in a row act as one, and a cube that a marker stops is not replaced',
        position: {
          ...emergency(),
          ...SUPERBUG,
          ...infecting('superbug-1', 'superbug-2', 'seoul', 'essen'),
          quarantines: { seoul: 1 },
        },
        steps: [go(), go(), see({ cubes: { seoul: { red: 0, purple: 0 }, essen: { blue: 1, purple: 0 } } })],
      },
      {
        title: 'A card of an eradicated color brings no purple',
        position: {
          ...emergency(),
          ...SUPERBUG,
          ...infecting('superbug-1', 'seoul'),
          diseases: { red: 'eradicated' },
        },
        steps: [go(), see({ cubes: { seoul: { purple: 0 } } })],
      },
      {
        title: 'Once purple is eradicated, the card leaves the game',
        position: {
          ...emergency(),
          ...SUPERBUG,
          ...infecting('superbug-1', 'seoul'),
          diseases: { purple: 'eradicated' },
        },
        steps: [
          go(),
          see({ cubes: { seoul: { red: 1, purple: 0 } }, removed: { infectionCards: ['superbug-1'] } }),
        ],
      },
    ],
  },
  'superbug.card.deck': {
    title: 'Superbug cards in the infection deck',
    text: 'Forecast and the Troubleshooter count a superbug card as a card, and see no extra one. Resilient Population cannot take it. One that is met at the bottom is discarded with no effect, and the next card is used.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['superbug.card'],
    examples: [
      {
        title: 'An epidemic passes over a superbug card at the bottom',
        position: {
          ...emergency(),
          ...SUPERBUG,
          ...drawing('epidemic', 'essen'),
          bottomInfections: ['superbug-1', 'lima'],
        },
        steps: [go(), see({ cubes: { lima: { yellow: 3, purple: 0 } } })],
      },
      {
        title: 'Forecast shows it among its six cards',
        position: {
          ...emergency({ hand: ['forecast'] }),
          ...SUPERBUG,
          nextInfections: ['superbug-1', 'lima', 'osaka', 'paris', 'cairo', 'miami'],
        },
        steps: [
          play(
            { type: 'forecast' },
            { type: 'forecast-shown', cards: ['superbug-1', 'lima', 'osaka', 'paris', 'cairo', 'miami'] },
          ),
        ],
      },
    ],
  },
  'superbug.win': {
    title: 'Winning against the Superbug',
    text: 'The team wins at the instant that every disease is cured and purple is eradicated. That the Lab challenge’s win for a disease that never appeared needs purple eradicated too is a ruling.',
    keywords: 'goal, must eradicate purple',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['ending.win', 'lab.win'],
    examples: [
      {
        title: 'The last cure does not win, and the last dose does',
        position: {
          ...emergency({ hand: FOUR_BLACK, doses: 1 }),
          ...SUPERBUG,
          diseases: { blue: 'eradicated', yellow: 'eradicated', red: 'eradicated', purple: 'cured' },
          cubes: { atlanta: { purple: 2 } },
        },
        steps: [
          play(CURE_BLACK),
          see({ outcome: null }),
          play({ type: 'distribute-vaccine' }, { type: 'game-ended', rule: 'superbug.win' }),
        ],
      },
      {
        title: 'In the lab, purple on the board spoils the win by an empty deck',
        position: {
          ...emergency(),
          ...WITH_LAB,
          challenges: ['superbug', 'lab'],
          lab: { neverPlaced: ['red'] },
          ...drawing(),
          playerDeckSize: 0,
          diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', purple: 'cured' },
          cubes: { lima: { purple: 1 } },
        },
        steps: [go(), see({ outcome: { result: 'lost', reason: 'player-deck' } })],
      },
    ],
  },
} satisfies Entries;
