import type { Entries } from '../../entry.js';
import {
  drawing,
  EMERGENCIES,
  emergency,
  EMERGENCY_ONLY,
  full,
  infecting,
  virulent,
  WITH_BRINK,
  WITH_LAB,
} from '../../examples/scenes.js';
import { BAN, go, play, refuse, restsAt, see } from '../../examples/steps.js';

export const EMERGENCY_INFECTIONS = {
  'emergency.containment-failure': {
    title: 'Containment Failure',
    text: 'Delayed. The next outbreak sends 2 cubes along each link, and a linked city that had 2 goes to 3 and breaks out. It does not add to Highly Contagious. The rest is a ruling: the chain’s later outbreaks send 1, a linked city that had 3 breaks out once, and under Infection Zone Ban linked cities only fill.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['emergency.ongoing', 'strain.highly-contagious'],
    examples: [
      {
        title: 'Osaka sends two cubes along each link, and Tokyo one',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          delayed: ['containment-failure'],
          ...infecting('osaka'),
          cubes: { osaka: { red: 3 }, tokyo: { red: 2 } },
        },
        steps: [
          go(),
          see({
            outbreaks: 2,
            cubes: { taipei: { red: 2 }, tokyo: { red: 3 }, seoul: { red: 1 } },
            delayed: [],
          }),
        ],
      },
      {
        title: 'Highly Contagious adds nothing, and under the ban Tokyo only fills',
        position: {
          ...emergency({ hand: ['infection-zone-ban'] }),
          ...WITH_LAB,
          ...virulent('red', 'highly-contagious'),
          challenges: ['emergency-events', 'virulent-strain'],
          delayed: ['containment-failure'],
          ...infecting('osaka'),
          cubes: { osaka: { red: 3 }, tokyo: { red: 2 } },
        },
        steps: [
          play({ type: 'infection-zone-ban' }),
          go(),
          see({ outbreaks: 1, cubes: { taipei: { red: 2 }, tokyo: { red: 3 } } }),
        ],
      },
    ],
  },
  'emergency.widespread-panic': {
    title: 'Widespread Panic',
    text: 'Delayed. The next outbreak counts one more. With Slippery Slope it counts 3.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['emergency.ongoing', 'strain.slippery-slope'],
    examples: [
      {
        title: 'Both delayed cards act on one outbreak, and end',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          delayed: ['containment-failure', 'widespread-panic'],
          ...infecting('santiago'),
          cubes: full('yellow', 'santiago'),
        },
        steps: [go(), see({ outbreaks: 2, cubes: { lima: { yellow: 2 } }, delayed: [] })],
      },
      {
        title: 'With Slippery Slope it counts three',
        position: {
          ...emergency(),
          ...WITH_BRINK,
          ...virulent('yellow', 'slippery-slope'),
          challenges: ['emergency-events', 'virulent-strain'],
          delayed: ['widespread-panic'],
          ...infecting('santiago'),
          cubes: full('yellow', 'santiago'),
        },
        steps: [go(), see({ outbreaks: 3 })],
      },
    ],
  },
  'emergency.disease-hot-spot': {
    title: 'Disease Hot Spot',
    text: 'Once. The city of the bottom infection card gains 3 cubes, unless its color is eradicated. If it had any, it fills to 3 and breaks out. The card is discarded, and there is no Intensify. That this is no epidemic, for a house rule or for whoever answers one, is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['epidemic.infect'],
    examples: [
      {
        title: 'Santiago fills and breaks out, and the First Responder cannot answer',
        position: {
          ...emergency({}, { role: 'first-responder' }),
          ...EMERGENCIES,
          ...drawing('disease-hot-spot', 'essen'),
          bottomInfections: ['santiago'],
          cubes: { santiago: { yellow: 1 } },
        },
        steps: [
          go(),
          see({
            cubes: { santiago: { yellow: 3 } },
            outbreaks: 1,
            epidemics: 0,
            infectionDiscard: ['santiago'],
          }),
          refuse(
            { type: 'first-response', color: 'yellow' },
            'no-epidemic-to-answer',
            'event.after-epidemic',
          ),
        ],
      },
    ],
  },
  'emergency.disease-zones-expand': {
    title: 'Disease Zones Expand',
    text: 'Once. Each city gains one cube of every color that it has, other than its own and purple, and a fourth cube is an outbreak. The rest is a ruling: which cities and colors gain is fixed first, and it is all one card. Color by color, the cubes are placed in the order of the cities’ ids, and then their outbreaks run as one chain.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['outbreak.once-per-card'],
    examples: [
      {
        title: 'Only Madrid’s black cube grows',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          ...drawing('disease-zones-expand', 'essen'),
          cubes: { madrid: { blue: 2, black: 1 }, paris: { blue: 2 } },
        },
        steps: [go(), see({ cubes: { madrid: { blue: 2, black: 2 }, paris: { blue: 2 } } })],
      },
      {
        title:
          'Lima gains its own cube before Santiago’s outbreak, and a city that this reaches gains no more',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          ...drawing('disease-zones-expand', 'essen'),
          cubes: { santiago: { red: 3 }, lima: { red: 2 } },
        },
        steps: [
          go({ type: 'outbreak', city: 'santiago' }, { type: 'outbreak', city: 'lima' }),
          see({ cubes: { lima: { red: 3 }, bogota: { red: 1 } } }),
        ],
      },
    ],
  },
  'emergency.logistics-failure': {
    title: 'Logistics Failure, in State of Emergency',
    text: 'Once. This turn has two Infect Cities steps, and One Quiet Night skips one of them. The rest is a ruling: it skips the next step that has not begun. Each step has its own card for Rate Effect, and a travel ban that is played during the first binds the second.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['infection.cards', 'event.one-quiet-night'],
    examples: [
      {
        title: 'One Quiet Night, played during the first step, skips the second',
        position: {
          ...emergency({ hand: ['one-quiet-night'] }),
          ...EMERGENCIES,
          ...drawing('logistics-failure', 'essen'),
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          go(),
          go(),
          play({ type: 'one-quiet-night' }),
          go(),
          go({ type: 'infection-skipped' }),
          see({ infectionDiscard: ['lima', 'osaka'], quietNight: false }),
          restsAt('action', 1),
        ],
      },
      {
        title: 'A travel ban leaves the second step one card',
        position: {
          ...emergency({ hand: ['commercial-travel-ban'] }),
          ...WITH_BRINK,
          ...EMERGENCIES,
          ...drawing('logistics-failure', 'essen'),
          nextInfections: ['lima', 'osaka', 'cairo'],
        },
        steps: [
          go(),
          go(),
          play(BAN),
          go(),
          go(),
          see({ infectionDiscard: ['lima', 'osaka', 'cairo'] }),
          restsAt('action', 1),
        ],
      },
    ],
  },
  'emergency.patient-zero': {
    title: 'Patient Zero',
    text: 'Ongoing. The bottom infection card is set aside, and is discarded when this ends. In every turn, before Infect Cities, its city gains one cube, even of an eradicated color. The rest is a ruling: it begins in the turn in which it is drawn, and acts once a turn, after the hand limit, even if that turn has no Infect Cities step or two. Events may come before and after it. An eradicated disease stays so, but these cubes can be treated, and their outbreaks count and spread.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['emergency.ongoing'],
    examples: [
      {
        title: 'Lima gains a cube in the same turn, even on a quiet night',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          ...drawing('patient-zero', 'essen'),
          bottomInfections: ['lima'],
          quietNight: true,
        },
        steps: [
          go({ type: 'infection-card-set-aside', city: 'lima' }),
          see({ patientZero: 'lima', infectionDiscard: [] }),
          go({ type: 'cube-placed', city: 'lima', cause: 'patient-zero' }),
          go(),
          restsAt('action', 1),
        ],
      },
      {
        title: 'An eradicated color breaks out and spreads, and stays eradicated',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          crisis: 'patient-zero',
          patientZero: 'santiago',
          ...infecting(),
          diseases: { yellow: 'eradicated' },
          cubes: full('yellow', 'santiago'),
        },
        steps: [
          go(),
          see({ outbreaks: 1, cubes: { lima: { yellow: 1 } }, diseases: { yellow: 'eradicated' } }),
        ],
      },
      {
        title: 'The next emergency sends the card to the discard',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          crisis: 'patient-zero',
          patientZero: 'lima',
          ...drawing('widespread-panic', 'essen'),
        },
        steps: [
          go({ type: 'infection-card-returned', city: 'lima' }),
          see({ patientZero: null, infectionDiscard: ['lima'] }),
        ],
      },
    ],
  },
  'emergency.sanitation-breakdown': {
    title: 'Sanitation Breakdown',
    text: 'Once. The infection rate marker moves on one space, unless it is on the last. From then on the rate follows the marker, and no longer the number of epidemics. That this is no epidemic, for a house rule or for whoever answers one, is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['game.infection-rate'],
    examples: [
      {
        title: 'After two epidemics it raises the rate to 3',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          epidemics: 2,
          ...drawing('sanitation-breakdown', 'essen'),
        },
        steps: [go({ type: 'rate-increased', rate: 3 }), see({ epidemics: 2, infectionRate: 3 })],
      },
      {
        title: 'Reaching the last space by it does not lose under the house rule',
        position: {
          ...emergency(),
          ...EMERGENCIES,
          houseRules: ['last-infection-rate-loses'],
          epidemics: 5,
          ...drawing('sanitation-breakdown', 'essen'),
        },
        steps: [go(), see({ infectionRate: 4, outcome: null })],
      },
    ],
  },
} satisfies Entries;
