import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, FOUR_BLACK, full, type Scene, type Seat } from '../../examples/scenes.js';
import {
  airlift,
  CURE_BLACK,
  drive,
  go,
  PASS,
  play,
  refuse,
  restsAt,
  returnSample,
  see,
  vaccinate,
} from '../../examples/steps.js';

const VACCINE = 'event.rapid-vaccine-deployment';
const MOMENT = 'event.rapid-vaccine-deployment.moment';
const TOO_LATE = refuse(vaccinate('black', 'cairo'), 'no-cure-just-made', MOMENT);

export const RAPID_VACCINE_DEPLOYMENT = {
  'event.rapid-vaccine-deployment': {
    title: 'Rapid Vaccine Deployment',
    text: 'Right after a cure, one to five cubes of that color leave the board. Every chosen city loses a cube, and if there are several, each is linked to another of them. This is no Treat action, but it can eradicate.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: [MOMENT, 'event.rapid-vaccine-deployment.pairs'],
    examples: [
      {
        title: 'Five cubes leave three linked cities',
        position: beforeCure({ ...full('black', 'cairo', 'istanbul'), moscow: { black: 1, red: 1 } }),
        steps: [
          play(CURE_BLACK),
          refuse(vaccinate('black'), 'wrong-vaccine-count', VACCINE),
          refuse(
            vaccinate('black', 'cairo', 'cairo', 'cairo', 'istanbul', 'istanbul', 'istanbul'),
            'wrong-vaccine-count',
            VACCINE,
          ),
          refuse(vaccinate('red', 'moscow'), 'wrong-vaccine-color', VACCINE),
          refuse(vaccinate('black', 'algiers'), 'no-cubes', VACCINE),
          refuse(vaccinate('black', 'moscow', 'moscow'), 'too-few-cubes', VACCINE),
          refuse(vaccinate('black', 'cairo', 'moscow'), 'isolated-city', VACCINE),
          play(vaccinate('black', 'moscow', 'cairo', 'istanbul', 'cairo', 'cairo')),
          see({
            cubes: { cairo: { black: 0 }, istanbul: { black: 2 }, moscow: { black: 0, red: 1 } },
            turn: { actionsLeft: 3 },
          }),
        ],
      },
      {
        title: 'One city needs no link, and its last cubes eradicate the disease',
        position: beforeCure({ cairo: { black: 2 } }),
        steps: [
          play(CURE_BLACK),
          play(
            vaccinate('black', 'cairo', 'cairo'),
            { type: 'cubes-removed', by: 'rapid-vaccine-deployment' },
            { type: 'cubes-removed', city: 'cairo' },
          ),
          see({ diseases: { black: 'eradicated' } }),
        ],
      },
    ],
  },
  'event.rapid-vaccine-deployment.pairs': {
    title: 'Rapid Vaccine Deployment in two places',
    text: 'The chosen cities need not all hang together: two separate pairs of linked cities qualify.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'Two pairs qualify, and a pair with a lone city does not',
        position: beforeCure(full('black', 'algiers', 'cairo', 'delhi', 'mumbai', 'tehran')),
        steps: [
          play(CURE_BLACK),
          refuse(vaccinate('black', 'algiers', 'cairo', 'delhi'), 'isolated-city', VACCINE),
          play(vaccinate('black', 'algiers', 'cairo', 'delhi', 'mumbai')),
          see({ supply: { black: 13 } }),
        ],
      },
    ],
  },
  'event.rapid-vaccine-deployment.moment': {
    title: 'The moment for Rapid Vaccine Deployment',
    text: 'The chance opens once the cure is complete, with the Medic’s clearing and any eradication, also after a last action. The game does not wait for it: the turn rests where it would anyway. The next thing that anyone does closes the chance, be it a pass, the draw, another event or a returned sample.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['cure.sequence'],
    examples: [
      {
        title: 'It cannot come before the cure, nor after the next action',
        position: beforeCure(),
        steps: [TOO_LATE, play(CURE_BLACK), restsAt('action'), play(drive('miami')), TOO_LATE],
      },
      {
        title: 'It can follow a last action',
        position: { ...beforeCure(), turn: { actionsLeft: 1 } },
        steps: [play(CURE_BLACK), restsAt('draw'), play(vaccinate('black', 'cairo')), restsAt('draw')],
      },
      {
        title: 'The draw closes the chance',
        position: { ...beforeCure(), turn: { actionsLeft: 1 }, nextPlayerCards: ['essen', 'milan'] },
        steps: [play(CURE_BLACK), go(), TOO_LATE],
      },
      { title: 'So does a pass', position: beforeCure(), steps: [play(CURE_BLACK), play(PASS), TOO_LATE] },
      {
        title: 'So does another event',
        position: beforeCure(undefined, { role: 'dispatcher', hand: ['airlift'] }),
        steps: [play(CURE_BLACK), play(airlift(2, 'lima')), TOO_LATE],
      },
      {
        title: 'So does a returned sample',
        position: beforeCure(undefined, { role: 'field-operative', samples: { red: 1 } }),
        steps: [play(CURE_BLACK), play(returnSample('red')), TOO_LATE],
      },
      {
        title: 'The Medic’s clearing comes first',
        position: beforeCure(full('black', 'cairo', 'delhi'), { role: 'medic', city: 'cairo' }),
        steps: [
          play(CURE_BLACK),
          refuse(vaccinate('black', 'cairo'), 'no-cubes', VACCINE),
          play(vaccinate('black', 'delhi')),
        ],
      },
    ],
  },
} satisfies Entries;

/** The Scientist can cure black, and the Researcher holds the event. */
function beforeCure(cubes = full('black', 'cairo'), ...others: Seat[]): Scene {
  return { ...brink({ hand: FOUR_BLACK }, { hand: ['rapid-vaccine-deployment'] }, ...others), cubes };
}
