import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, HOT_ZONE_ONLY, hotZone, infecting } from '../../examples/scenes.js';
import { drive, go, play, refuse } from '../../examples/steps.js';

export const GENERALIST = {
  'role.generalist.actions': {
    title: 'Generalist',
    text: 'The Generalist takes up to {actions, number} actions a turn.',
    values: ({ actionsPerTurn }) => ({ actions: actionsPerTurn + 1 }),
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'The Generalist has a fifth action and no sixth',
        position: { ...hotZone(), ...infecting('boston', 'denver') },
        steps: [
          go(),
          go({ type: 'turn-began', player: 1, actions: 5 }),
          play(drive('indianapolis')),
          play(drive('chicago')),
          play(drive('minneapolis')),
          play(drive('calgary')),
          play(drive('seattle')),
          refuse(drive('san-francisco'), 'no-actions-left', 'turn.actions'),
        ],
      },
    ],
  },
  'role.generalist.actions.on-the-brink': {
    title: 'Generalist, in On the Brink',
    text: 'As in Hot Zone, the Generalist takes up to {actions, number} actions a turn.',
    values: ({ actionsPerTurn }) => ({ actions: actionsPerTurn + 1 }),
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['event.new-assignment.actions'],
    examples: [
      {
        title: 'The Generalist’s turn begins with five actions',
        position: { ...brink({}, { role: 'generalist' }), ...infecting('lima', 'osaka') },
        steps: [go(), go({ type: 'turn-began', player: 1, actions: 5 })],
      },
    ],
  },
} satisfies Entries;
