import type { Entries } from '../../entry.js';
import { drawing, FOUR_RED, full, HOT_ZONE_ONLY, hotZone, SIX_CARDS } from '../../examples/scenes.js';
import { CONTINUE, drive, go, mustDiscard, play, refuse, see } from '../../examples/steps.js';

export const CRISIS_CARDS = {
  'crisis.planes-grounded': {
    title: 'Planes Grounded',
    text: 'Ongoing. Nobody can take a Direct Flight or a Charter Flight.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['crisis.planes-grounded.exceptions'],
    examples: [
      {
        title: 'From the next turn on, a player can drive but not fly',
        position: {
          ...hotZone({}, { hand: ['atlanta', 'denver'] }),
          ...drawing('planes-grounded', 'boston'),
          nextInfections: ['seattle', 'havana'],
        },
        steps: [
          go({
            type: 'crisis-began',
            card: 'planes-grounded',
            ongoing: true,
            rule: 'crisis.planes-grounded',
          }),
          go(),
          go(),
          refuse({ type: 'direct-flight', to: 'denver' }, 'flights-grounded', 'crisis.planes-grounded'),
          refuse({ type: 'charter-flight', to: 'boston' }, 'flights-grounded', 'crisis.planes-grounded'),
          play(drive('miami')),
        ],
      },
    ],
  },
  'crisis.planes-grounded.exceptions': {
    title: 'What Planes Grounded leaves alone',
    text: 'Airlift and the Dispatcher’s abilities still work while planes are grounded. State of Emergency’s card of this kind does forbid Airlift.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'One pawn is airlifted, and another dispatched to it',
        position: { ...hotZone({ hand: ['airlift'] }), crisis: 'planes-grounded' },
        steps: [
          play({ type: 'airlift', pawn: 1, to: 'seattle' }),
          play({ type: 'dispatch', pawn: 0, to: 'seattle' }),
          see({ players: { 0: { city: 'seattle' }, 1: { city: 'seattle' } } }),
        ],
      },
    ],
  },
  'crisis.limited-options': {
    title: 'Limited Options',
    text: 'Ongoing. The hand limit is {limit, number}, for every player. The number is unconfirmed, and one source has the players discard as the card resolves, not once the draw is finished.',
    values: ({ handLimit }) => ({ limit: handLimit - 1 }),
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    related: ['hand.discard-order.hot-zone'],
    examples: [
      {
        title: 'A teammate with six cards discards one',
        position: { ...hotZone({}, { hand: SIX_CARDS }), ...drawing('limited-options', 'boston') },
        steps: [
          go({ type: 'crisis-began', ongoing: true, rule: 'crisis.limited-options' }),
          mustDiscard(1, 1),
          refuse(CONTINUE, 'must-discard', 'crisis.limited-options'),
          play({ type: 'discard', card: 'miami' }),
          see({ handLimit: 5, decision: { kind: 'infect', player: 0 } }),
        ],
      },
    ],
  },
  'crisis.hot-spot': {
    title: 'Hot Spot',
    text: 'Immediate. Run an epidemic’s Infect step alone, with no Increase and no Intensify.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    related: ['epidemic.infect'],
    examples: [
      {
        title: 'The bottom city is filled and breaks out, and its card stays in the discard',
        position: {
          ...hotZone(),
          ...drawing('hot-spot', 'boston'),
          cubes: { 'santo-domingo': { yellow: 2 } },
          infectionDiscard: ['denver'],
          bottomInfections: ['santo-domingo'],
        },
        steps: [
          go(
            { type: 'crisis-began', ongoing: false, rule: 'crisis.hot-spot' },
            { type: 'cube-placed', city: 'santo-domingo', cause: 'hot-spot' },
            { type: 'cube-placed', city: 'havana', cause: 'outbreak' },
          ),
          see({
            outbreaks: 1,
            epidemics: 0,
            infectionDiscard: ['denver', 'santo-domingo'],
            decision: { kind: 'infect', player: 0 },
          }),
        ],
      },
    ],
  },
  'crisis.logistics-failure': {
    title: 'Logistics Failure',
    text: 'Immediate. This turn has one more Infect Cities step. Two such crises add up, and One Quiet Night skips only one step.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    related: ['event.inside-infect-step'],
    examples: [
      {
        title: 'At a rate of 2, the turn infects four cities',
        position: { ...hotZone(), ...drawing('logistics-failure', 'boston'), nextInfections: FOUR_RED },
        steps: [
          go({ type: 'infection-step-added' }),
          go(),
          go(),
          go(),
          go(),
          see({ infectionDiscard: FOUR_RED, turn: { player: 1 } }),
        ],
      },
      {
        title: 'Two make three steps, of which a quiet night skips one',
        position: {
          ...hotZone(),
          ...drawing('logistics-failure', 'logistics-failure'),
          crises: ['logistics-failure', 'logistics-failure'],
          quietNight: true,
          nextInfections: FOUR_RED,
        },
        steps: [
          go(),
          go(),
          go({ type: 'infection-skipped' }),
          go(),
          go(),
          go(),
          go(),
          see({ infectionDiscard: FOUR_RED, turn: { player: 1 } }),
        ],
      },
    ],
  },
  'crisis.contamination': {
    title: 'Contamination',
    text: 'Immediate. Each city linked to the current player’s gains one cube in the color of that player’s city. These cubes are placed first; with the outbreaks that they cause, they count as one card and one chain.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'Atlanta’s four neighbors gain blue, and Atlanta nothing',
        position: { ...hotZone({}, { city: 'seattle' }), ...drawing('contamination', 'boston') },
        steps: [
          go(),
          see({
            cubes: {
              atlanta: { blue: 0 },
              dallas: { blue: 1 },
              indianapolis: { blue: 1 },
              miami: { blue: 1 },
              washington: { blue: 1 },
            },
            supply: { blue: 12, red: 16 },
          }),
        ],
      },
      {
        title: 'Every neighbor gets its cube before a full one breaks out',
        position: {
          ...hotZone({ city: 'boston' }),
          ...drawing('contamination', 'denver'),
          cubes: full('blue', 'montreal'),
        },
        steps: [
          go(
            { type: 'cube-placed', city: 'new-york', cause: 'contamination', source: 'boston' },
            { type: 'outbreak', city: 'montreal', parent: null },
            { type: 'cube-placed', city: 'boston', cause: 'outbreak' },
            { type: 'cube-placed', city: 'new-york', cause: 'outbreak' },
            { type: 'cube-placed', city: 'toronto', cause: 'outbreak' },
          ),
        ],
      },
      {
        title: 'Two full neighbors that are linked break out once each',
        position: {
          ...hotZone({ city: 'boston' }),
          ...drawing('contamination', 'denver'),
          cubes: full('blue', 'montreal', 'new-york'),
        },
        steps: [
          go(),
          see({
            outbreaks: 2,
            cubes: { boston: { blue: 2 }, toronto: { blue: 2 }, washington: { blue: 1 } },
          }),
        ],
      },
    ],
  },
  'crisis.unacceptable-losses': {
    title: 'Unacceptable Losses',
    text: 'Immediate. The bottom infection card is discarded, and three cubes of its color leave the supply and the game. With fewer than three in the supply, the team loses for want of cubes.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'The supply’s last three cubes leave, and none is placed',
        position: {
          ...hotZone(),
          ...drawing('unacceptable-losses', 'boston'),
          cubes: { ...full('red', ...FOUR_RED), minneapolis: { red: 1 } },
          bottomInfections: ['seattle'],
        },
        steps: [
          go({ type: 'cubes-lost', color: 'red', count: 3 }),
          see({
            supply: { red: 0 },
            removed: { cubes: { red: 3 } },
            cubes: { seattle: { red: 0 } },
            infectionDiscard: ['seattle'],
            outcome: null,
          }),
        ],
      },
      {
        title: 'With two in the supply, the game is lost',
        position: {
          ...hotZone(),
          ...drawing('unacceptable-losses', 'boston'),
          cubes: { ...full('red', ...FOUR_RED), minneapolis: { red: 2 } },
          bottomInfections: ['seattle'],
        },
        steps: [
          go({
            type: 'game-ended',
            outcome: { result: 'lost', reason: 'cubes', color: 'red' },
            rule: 'crisis.unacceptable-losses',
          }),
        ],
      },
    ],
  },
} satisfies Entries;
