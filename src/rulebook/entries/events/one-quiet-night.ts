import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { BASE_ONLY, BOTH, drawing, HOT_ZONE_ONLY, hotZone, infecting, team } from '../../examples/scenes.js';
import { go, PASS, play, refuse, see } from '../../examples/steps.js';

const QUIET: AnyAction = { type: 'one-quiet-night' };

export const ONE_QUIET_NIGHT = {
  'event.one-quiet-night': {
    title: 'One Quiet Night',
    text: 'The next Infect Cities step is skipped: this turn’s, if the event is played before its first infection card. Epidemics are not affected.',
    keywords: 'skip infecting, still draw player cards',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['event.one-quiet-night.hot-zone'],
    examples: [
      {
        title: 'The epidemic still strikes, and only the infections are skipped',
        position: {
          players: team({ hand: ['one-quiet-night'] }),
          ...drawing('epidemic', 'essen'),
          bottomInfections: ['osaka'],
        },
        steps: [
          play(QUIET),
          go(),
          go(),
          go({ type: 'infection-skipped', rule: 'event.one-quiet-night' }),
          see({
            cubes: { osaka: { red: 3 } },
            outbreaks: 0,
            infectionDiscard: [],
            quietNight: false,
            turn: { player: 1 },
          }),
        ],
      },
    ],
  },
  'event.one-quiet-night.late': {
    title: 'One Quiet Night between infection cards',
    text: 'Played between two infection cards, One Quiet Night lets this step finish, and skips the next turn’s.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'The second card is still revealed, and the next turn is quiet',
        position: {
          players: team({ hand: ['one-quiet-night'] }),
          ...infecting('lima', 'paris'),
          nextPlayerCards: ['essen', 'milan'],
        },
        steps: [
          go(),
          play(QUIET),
          go(),
          see({ infectionDiscard: ['lima', 'paris'], quietNight: true }),
          play(PASS),
          go(),
          go({ type: 'infection-skipped' }),
          see({ infectionDiscard: ['lima', 'paris'], turn: { number: 3, player: 0 } }),
        ],
      },
    ],
  },
  'event.one-quiet-night.waiting': {
    title: 'Quiet nights do not add up',
    text: 'One Quiet Night cannot be played while a skip is already waiting.',
    rulesets: BOTH,
    basis: 'ruling',
    examples: [
      {
        title: 'The Contingency Planner cannot play it twice before one step',
        position: { players: team({ role: 'contingency-planner', hand: ['one-quiet-night'] }) },
        steps: [
          play(QUIET),
          play({ type: 'store-event', card: 'one-quiet-night' }),
          refuse(QUIET, 'quiet-night-waiting', 'event.one-quiet-night.waiting'),
        ],
      },
      {
        title: 'A position that is set up with a skip waiting refuses another',
        position: { ...hotZone({ hand: ['one-quiet-night'] }), quietNight: true },
        steps: [refuse(QUIET, 'quiet-night-waiting', 'event.one-quiet-night.waiting')],
      },
    ],
  },
  'event.one-quiet-night.hot-zone': {
    title: 'One Quiet Night, in Hot Zone',
    text: 'As in Pandemic, the next Infect Cities step is skipped, and epidemics are not affected.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    related: ['event.one-quiet-night', 'crisis.logistics-failure'],
    examples: [
      {
        title: 'No infection card is revealed',
        position: { ...hotZone({}, { hand: ['one-quiet-night'] }), ...infecting('boston') },
        steps: [
          play(QUIET),
          go({ type: 'infection-skipped', rule: 'event.one-quiet-night.hot-zone' }),
          see({ infectionDiscard: [], turn: { player: 1 } }),
        ],
      },
    ],
  },
} satisfies Entries;
