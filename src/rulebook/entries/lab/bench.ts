import type { Entries } from '../../entry.js';
import {
  characterize,
  DECLINE,
  place,
  pour,
  SEQUENCE,
  testLine,
  tied,
  UNTIED_RED,
  withLab,
} from '../../examples/lab.js';
import {
  drawing,
  full,
  infecting,
  inTheLab,
  LAB,
  LAB_ONLY,
  SIX_STATIONS,
  THREE_BLACK,
  THREE_RED,
} from '../../examples/scenes.js';
import { airlift, BUILD, cure, drive, play, refuse, restsAt, see } from '../../examples/steps.js';

export const LAB_BENCH = {
  'lab.setup': {
    title: 'Setting up the lab',
    text: 'The lab has five dishes, all empty: two sample dishes, the centrifuge, the separator and the growth dish. It has two research lines, each of which is open while it has a sequence card. The 14 sequence cards are shuffled, and the top one opens the upper line; the lower starts closed. The Field Operative is left out.',
    keywords: 'lab challenge, laboratory board',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['lab.sequence-cards', 'lab.actions'],
    examples: [
      {
        title: 'The upper line is open and untied, and the lower closed',
        options: { ruleset: LAB, seed: 1, players: 2, challenges: ['lab'] },
        steps: [see({ lab: { lines: { upper: { color: null, tested: false }, lower: null }, discard: [] } })],
      },
    ],
  },
  'lab.sequence-cards': {
    title: 'The sequence cards',
    text: 'Of the 14 sequence cards, four allow one disease and have 4 spots of its color. Six allow either of two, and have 3 spots of one of their colors, 1 of the other and 2 gray. Four allow any disease, and have 4 spots of one color, 1 each of two others and 2 gray. The spots rest on one reading of photographs of the cards.',
    keywords: 'how many cubes a line needs',
    rulesets: LAB_ONLY,
    basis: 'unconfirmed',
    related: ['lab.spots'],
    examples: [
      {
        title: 'A card for two diseases needs six cubes, and one for any needs eight',
        position: {
          ...inTheLab({ hand: [...THREE_RED, ...THREE_BLACK] }),
          ...withLab(
            tied('yellow-red', 'red', { red: 5 }, 'tokyo', 'osaka'),
            { growth: { yellow: 1 } },
            tied('any-black', 'black', { black: 6, yellow: 1, red: 1 }, 'cairo', 'moscow'),
          ),
          stations: ['atlanta', 'paris'],
        },
        steps: [
          refuse(cure('red', ['beijing', 'manila']), 'line-not-full', 'lab.cure'),
          play(pour('growth', 'upper')),
          play(cure('red', ['beijing', 'manila'])),
          play(cure('black', ['algiers', 'baghdad'])),
        ],
      },
    ],
  },
  'lab.sample': {
    title: 'A treated cube as a sample',
    text: 'When a Treat removes cubes, the player may put one of them, never more, in either sample dish instead of the supply. No other removal yields a cube for the lab: not an event, the Medic’s free clearing, or another role’s power.',
    keywords: 'get cubes into the lab, collect',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['lab.cubes', 'lab.process'],
    examples: [
      {
        title: 'Of the Medic’s three cubes, one goes to the dish',
        position: { ...inTheLab({ role: 'medic' }), ...withLab(UNTIED_RED), cubes: full('blue', 'atlanta') },
        steps: [
          play({ type: 'treat', color: 'blue', dish: 'sample-2' }),
          see({ lab: { dishes: { 'sample-2': { blue: 1 } } }, supply: { blue: 23 } }),
        ],
      },
    ],
  },
  'lab.cubes': {
    title: 'Cubes in the lab',
    text: 'Cubes in the lab are outside the supply, and cards on a line are in no pile. The cubes are off the board, so they do not delay eradication, and they can still be used after it.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['eradication.moment', 'ending.cubes'],
    examples: [
      {
        title: 'A cured color’s last cube is eradicated on its way to the dish, and is still processed',
        position: {
          ...inTheLab(),
          ...withLab(UNTIED_RED),
          diseases: { blue: 'cured' },
          cubes: { atlanta: { blue: 1 } },
        },
        steps: [
          play({ type: 'treat', color: 'blue', dish: 'sample-1' }),
          see({ diseases: { blue: 'eradicated' }, supply: { blue: 23 } }),
          play(pour('sample-1', 'separator')),
          play(pour('separator', 'growth')),
          see({ lab: { dishes: { growth: { blue: 2 } } } }),
        ],
      },
    ],
  },
  'lab.actions': {
    title: 'Lab actions',
    text: 'Characterize, Process, Test and Sequence each cost one action, and need the pawn at any research station. The lines and dishes belong to everyone.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['lab.characterize', 'lab.process', 'lab.test', 'lab.sequence'],
    examples: [
      {
        title: 'A lab action needs a station, and an action',
        position: {
          ...inTheLab({ city: 'miami', hand: ['tokyo'] }),
          ...withLab(UNTIED_RED),
          turn: { actionsLeft: 2 },
        },
        steps: [
          refuse(characterize('upper', 'red', 'tokyo'), 'no-station', 'lab.actions'),
          play(drive('atlanta')),
          play(characterize('upper', 'red', 'tokyo')),
          refuse(SEQUENCE, 'no-actions-left', 'turn.actions'),
        ],
      },
    ],
  },
  'lab.free-action': {
    title: 'A new station gives a lab action',
    text: 'Whoever builds a research station may at once take one lab action for free. Government Grant gives the same to whoever played it, even if the new station is elsewhere. The rest is a ruling: a moved station counts, the pawn needs no station, and the turn may be anyone’s. The action is taken or declined before any event or discard, and leaves a role’s free lab action unused.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['station.build', 'event.government-grant'],
    examples: [
      {
        title: 'The builder ties a line for free, before any event',
        position: {
          ...inTheLab({ city: 'lima', hand: ['lima', 'tokyo', 'airlift'] }),
          ...withLab(UNTIED_RED),
        },
        steps: [
          refuse(DECLINE, 'no-free-lab-action', 'lab.free-action'),
          play(BUILD),
          refuse(airlift(0, 'paris'), 'must-take-lab-action', 'lab.free-action'),
          play(characterize('upper', 'red', 'tokyo'), { type: 'lab-action-free', by: 'station' }),
          see({ turn: { actionsLeft: 3 } }),
        ],
      },
      {
        title: 'A teammate’s Government Grant gives it to that teammate, far from any station',
        position: {
          ...inTheLab({}, { city: 'lima', hand: ['government-grant', 'tokyo'] }),
          ...withLab(UNTIED_RED),
          ...infecting(),
        },
        steps: [
          play({ type: 'government-grant', city: 'paris' }),
          see({ decision: { kind: 'free-lab-action', player: 1 } }),
          play(characterize('upper', 'red', 'tokyo')),
          restsAt('infect'),
        ],
      },
      {
        title: 'A moved station counts, and the action can be declined',
        position: {
          ...inTheLab({ city: 'lima', hand: ['lima'] }),
          ...withLab(UNTIED_RED),
          stations: SIX_STATIONS,
        },
        steps: [
          play({ type: 'build-station', from: 'paris' }),
          play(DECLINE, { type: 'lab-action-declined', player: 0 }),
          restsAt('action'),
        ],
      },
    ],
  },
  'lab.roles': {
    title: 'Roles in the lab',
    text: 'Three roles gain a free lab action, once in their own turn and at a station: the Researcher a Sequence, the Epidemiologist a Process, and the Local Liaison a Characterize or a Test. Their other powers stay. That the free action is used before a paid one is a ruling.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['role.free-power'],
    examples: [
      {
        title: 'The Researcher’s first Sequence is free, and the second is not',
        position: {
          ...inTheLab({ role: 'researcher' }, { role: 'medic' }),
          ...withLab(UNTIED_RED),
          nextSequenceCards: ['blue', 'black'],
        },
        steps: [
          play(SEQUENCE, { type: 'lab-action-free', by: 'role' }),
          play(place()),
          see({ turn: { actionsLeft: 4 } }),
          play(SEQUENCE),
          play(place()),
          see({ turn: { actionsLeft: 3 } }),
        ],
      },
      {
        title: 'The Epidemiologist processes after the last action, and still takes a card',
        position: {
          ...inTheLab({ role: 'epidemiologist' }, { hand: ['paris'] }),
          ...withLab(UNTIED_RED, { 'sample-1': { red: 1 } }),
          ...drawing(),
        },
        steps: [
          play(pour('sample-1', 'separator')),
          refuse(pour('separator', 'growth'), 'no-actions-left', 'turn.actions'),
          play({ type: 'collect-card', card: 'paris', giver: 1 }),
        ],
      },
      {
        title: 'The Local Liaison has one of the two for free',
        position: {
          ...inTheLab({ role: 'local-liaison', hand: ['osaka', 'paris'] }),
          ...withLab(tied('red', 'red', { red: 1 }, 'tokyo'), {}, { card: 'blue' }),
          stations: ['atlanta', 'lima'],
        },
        steps: [
          play(testLine('upper', 'osaka')),
          play(characterize('lower', 'blue', 'paris')),
          see({ turn: { actionsLeft: 3 } }),
        ],
      },
    ],
  },
} satisfies Entries;
