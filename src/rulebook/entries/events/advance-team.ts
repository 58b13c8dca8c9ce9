import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { emergency, EMERGENCY_ONLY, epidemicIn, infecting, marked } from '../../examples/scenes.js';
import { go, play, see } from '../../examples/steps.js';

const TEAM: AnyAction = { type: 'advance-team' };

export const ADVANCE_TEAM = {
  'event.advance-team': {
    title: 'Advance Team',
    text: 'One outbreak is ignored, if it comes before the player whose turn it is next begins a turn. The card lies on the table until it has stopped one, or has expired. Where several cubes were due, the city still fills to three. The rest is a ruling: it stops the first outbreak that would really happen, with no choice, so a shield or a marker acts before it. The count does not rise, nothing spreads, and delayed emergencies keep waiting, but the city cannot break out again for that infection card.',
    keywords: 'cancel an outbreak, prevent',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['outbreak.spread'],
    examples: [
      {
        title: 'It stops the first outbreak, and not the second',
        position: {
          ...emergency({ hand: ['advance-team'] }),
          ...infecting('santiago', 'osaka'),
          cubes: { santiago: { yellow: 3 }, osaka: { red: 3 } },
        },
        steps: [
          play(TEAM),
          go({ type: 'outbreak-stopped', city: 'santiago' }),
          see({
            outbreaks: 0,
            cubes: { lima: { yellow: 0 } },
            advanceTeam: null,
            playerDiscard: ['advance-team'],
          }),
          go(),
          see({ outbreaks: 1 }),
        ],
      },
      {
        title: 'An epidemic’s city still fills to three',
        position: {
          ...emergency({ hand: ['advance-team'] }),
          ...epidemicIn('santiago'),
          cubes: { santiago: { yellow: 1 } },
        },
        steps: [play(TEAM), go(), see({ outbreaks: 0, cubes: { santiago: { yellow: 3 } } })],
      },
      {
        title: 'A marker acts before it, and a delayed emergency outlasts it',
        position: {
          ...emergency({ hand: ['advance-team'] }),
          ...marked({ santiago: 2 }),
          challenges: ['quarantines', 'emergency-events'],
          ...infecting('santiago', 'osaka'),
          delayed: ['widespread-panic'],
          cubes: { santiago: { yellow: 3 }, osaka: { red: 3 } },
        },
        steps: [
          play(TEAM),
          go(),
          see({ advanceTeam: { player: 0 } }),
          go(),
          see({ outbreaks: 0, delayed: ['widespread-panic'] }),
        ],
      },
      {
        title: 'Unused, it expires after one round',
        position: {
          ...emergency(),
          advanceTeam: { player: 0, stored: false },
          turn: { player: 1, phase: 'infect' },
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          go(),
          go({ type: 'event-ended', card: 'advance-team' }),
          see({ playerDiscard: ['advance-team'] }),
        ],
      },
    ],
  },
} satisfies Entries;
