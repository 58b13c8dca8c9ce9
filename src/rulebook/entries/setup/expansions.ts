import type { Entries } from '../../entry.js';
import { UNTIED_RED, withLab } from '../../examples/lab.js';
import { EMERGENCY, emergency, EMERGENCY_ONLY, inTheLab, LAB, LAB_ONLY } from '../../examples/scenes.js';
import { assign, play, refuse, see } from '../../examples/steps.js';

export const EXPANSIONS = {
  'setup.in-the-lab': {
    title: 'What In the Lab adds',
    text: 'In the Lab builds on On the Brink. Its four roles and three events join the others, and there are still two events for each player. Its challenges and its solo game are optional, and a role that one of them leaves out cannot be taken later. The team game is not implemented.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['setup.picked-events', 'lab.setup', 'cdc.setup'],
    examples: [
      {
        title: 'Three players still have six events',
        options: { ruleset: LAB, seed: 1, players: ['pilot', 'virologist', 'archivist'] },
        steps: [see({ eventCount: 6, handSizes: [3, 3, 3] })],
      },
      {
        title: 'The Lab challenge keeps the Field Operative out for good',
        position: { ...inTheLab({ hand: ['new-assignment'] }), ...withLab(UNTIED_RED) },
        steps: [
          refuse(assign(0, 'field-operative'), 'malformed-action', 'action.well-formed'),
          play(assign(0, 'pilot')),
        ],
      },
    ],
  },
  'setup.state-of-emergency': {
    title: 'What State of Emergency adds',
    text: 'The roles and events of State of Emergency join the others in use. Quarantines, Emergency Events and the Superbug are optional, and can be combined. The Colonel and Local Initiative are used only with quarantines. Hinterlands and its Veterinarian are not implemented. That there is no solo game is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: [
      'setup.expansions',
      'setup.picked-events',
      'quarantine.markers',
      'emergency.setup',
      'superbug.setup',
    ],
    examples: [
      {
        title: 'Without quarantines there is no Local Initiative',
        position: emergency(),
        steps: [refuse({ type: 'local-initiative', city: 'lima' }, 'not-in-ruleset', 'game.components')],
      },
      {
        title: 'All three challenges are played together',
        options: {
          ruleset: EMERGENCY,
          seed: 1,
          players: 2,
          challenges: ['quarantines', 'emergency-events', 'superbug'],
        },
        steps: [see({ eventCount: 4, playerDeckSize: 59, supply: { purple: 21 } })],
      },
    ],
  },
  'setup.expansions': {
    title: 'Combining the expansions',
    text: 'State of Emergency is played on the base game alone, or with On the Brink, or with In the Lab, which brings On the Brink with it. The roles, events, challenges and rules of a box that joins all apply.',
    keywords: 'mix boxes, together, compatible, need the other expansions',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['setup.state-of-emergency', 'superbug.setup'],
    examples: [
      {
        title: 'In the Lab brings On the Brink’s roles and its fifth player',
        options: {
          ruleset: EMERGENCY,
          seed: 1,
          expansions: [LAB],
          players: ['pharmacist', 'pilot', 'archivist', 'medic', 'gene-splicer'],
        },
        steps: [see({ handSizes: [2, 2, 2, 2, 2], eventCount: 10 })],
      },
    ],
  },
} satisfies Entries;
