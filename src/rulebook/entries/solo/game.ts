import type { Entries } from '../../entry.js';
import { cdcToAct } from '../../examples/lab.js';
import {
  drawing,
  FIVE_BLACK,
  full,
  infecting,
  LAB,
  LAB_ONLY,
  SEVEN_CARDS,
  virulent,
} from '../../examples/scenes.js';
import {
  airlift,
  assign,
  BORROW,
  CONTINUE,
  discard,
  go,
  HOSPITAL,
  PASS,
  piles,
  play,
  refuse,
  restsAt,
  see,
  treat,
  vaccinate,
} from '../../examples/steps.js';

export const SOLO_GAME = {
  'cdc.setup': {
    title: 'Setting up the solo game',
    text: 'One player is helped by the CDC, which has a face-up hand but no pawn and no role. Each gets {cards, plural, one {# card} other {# cards}}, and the player starts. The Dispatcher, the Researcher, the Epidemiologist and the Local Liaison are left out. The four events are picked from all but Special Orders.',
    keywords: 'play alone, one player, single player, solitaire',
    values: ({ startingHand }) => ({ cards: startingHand[1] ?? 0 }),
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['cdc.discards', 'cdc.turn'],
    examples: [
      {
        title: 'The player holds four cards, and starts',
        options: { ruleset: LAB, seed: 1, players: 1 },
        steps: [see({ handSizes: [4], decision: { kind: 'action', player: 0 } })],
      },
    ],
  },
  'cdc.discards': {
    title: 'The cards that the solo game discards',
    text: 'Before the events go in, random city cards are discarded: 8, 12, 14 or 16 with 4, 5, 6 or 7 epidemics{board, select, custom {, scaled from 48 cities to those of this board} other {}}. If more than six are of one color, this is done afresh. That fewer epidemics count as 4 is a ruling, and that the cards lie in the player discard is unconfirmed.',
    rulesets: LAB_ONLY,
    basis: 'unconfirmed',
    related: ['cdc.setup', 'setup.player-deck'],
    examples: [
      piles(
        'The piles at Introductory',
        { ruleset: LAB, players: 1, difficulty: 'introductory' },
        [10, 10, 10, 10],
      ),
      piles('The piles at Standard', { ruleset: LAB, players: 1, difficulty: 'standard' }, [8, 8, 7, 7, 7]),
      piles('The piles at Heroic', { ruleset: LAB, players: 1, difficulty: 'heroic' }, [6, 6, 6, 6, 6, 6]),
      piles(
        'The piles at Legendary',
        { ruleset: LAB, players: 1, difficulty: 'legendary' },
        [5, 5, 5, 5, 5, 5, 5],
      ),
    ],
  },
  'cdc.turn': {
    title: 'The CDC’s action',
    text: 'After each of the player’s turns, Infect Cities included, the CDC may take one action. It has no draw and no Infect Cities step of its own. The rest is a ruling: it acts after a skipped step too. An event may come first, and it is still the player’s turn, but that turn’s Treats free no pawn now, and Mobile Hospital is over. After the CDC’s last action the next turn starts at once.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['cdc.move', 'cdc.reassign', 'cdc.exchange', 'cdc.draw', 'cdc.cure'],
    examples: [
      {
        title: 'The CDC acts after the last infection card, and may pass',
        position: { ...cdcToAct({}), ...infecting('lima', 'osaka') },
        steps: [
          refuse({ type: 'cdc-draw' }, 'not-cdc-turn', 'cdc.turn'),
          go(),
          go({ type: 'cdc-began', actions: 1 }),
          see({ decision: { kind: 'cdc', player: 0 } }),
          refuse(CONTINUE, 'cdc-must-act', 'cdc.turn'),
          play(PASS, { type: 'turn-began', number: 2 }),
        ],
      },
      {
        title: 'It acts after a quiet night too',
        position: { ...cdcToAct({}), ...infecting(), quietNight: true },
        steps: [go(), see({ decision: { kind: 'cdc', player: 0 } })],
      },
      {
        title: 'The turn’s Treat no longer frees the pawn',
        position: {
          ...cdcToAct({}),
          ...virulent('blue', 'government-interference'),
          turn: { actionsLeft: 1 },
          cubes: full('blue', 'atlanta'),
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          play(treat('blue')),
          go(),
          go(),
          go(),
          refuse(
            { type: 'cdc-move', by: 'drive', to: 'miami' },
            'pawn-held',
            'strain.government-interference',
          ),
        ],
      },
      {
        title: 'Mobile Hospital takes no cube on the CDC’s Drive',
        position: {
          ...cdcToAct({ hand: ['mobile-hospital'] }),
          ...drawing('essen', 'milan'),
          nextInfections: ['miami', 'osaka'],
        },
        steps: [
          play(HOSPITAL),
          go(),
          go(),
          go(),
          play({ type: 'cdc-move', by: 'drive', to: 'miami' }),
          see({ cubes: { miami: { yellow: 1 } } }),
        ],
      },
    ],
  },
  'cdc.hand': {
    title: 'The CDC’s hand',
    text: 'The CDC holds up to {handLimit, plural, one {# card} other {# cards}}, and its events are played whenever the player’s could be. Share Knowledge does not reach it. That no role changes its limit, and that it obeys the limit after any epidemic that it has drawn, are rulings.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['hand.limit', 'cdc.events'],
    examples: [
      {
        title: 'The CDC discards an eighth card, even beside the Archivist',
        position: {
          ...cdcToAct({ role: 'archivist', hand: ['paris'] }, ...SEVEN_CARDS),
          nextPlayerCards: ['essen'],
        },
        steps: [
          play({ type: 'cdc-draw' }),
          see({ decision: { kind: 'discard', player: 0, count: 1, cdc: true } }),
          refuse(PASS, 'cdc-must-discard', 'cdc.hand'),
          refuse(discard('paris'), 'cdc-lacks-card', 'cdc.hand'),
          play(discard('lima')),
          restsAt('action'),
        ],
      },
      {
        title: 'Its event is played in the player’s turn',
        position: { ...cdcToAct({}, 'airlift'), turn: { actionsLeft: 4 } },
        steps: [
          play(airlift(0, 'paris'), { type: 'event-played', cdc: true }),
          see({ cdc: { hand: [] }, playerDiscard: ['airlift'] }),
        ],
      },
    ],
  },
  'cdc.events': {
    title: 'Events in the solo game',
    text: 'A role that is given up through New Assignment does not leave the game, and Re-examined Research and Borrowed Time may serve the CDC: all this is unconfirmed. That Borrowed Time, played as the CDC is about to act, gives it two more actions is a ruling. So is that a chance for Rapid Vaccine Deployment lasts into the next turn.',
    rulesets: LAB_ONLY,
    basis: 'unconfirmed',
    related: ['cdc.hand', 'cdc.reassign'],
    examples: [
      {
        title: 'The CDC takes a card back, and has three actions',
        position: {
          ...cdcToAct({ hand: ['borrowed-time'] }, 're-examined-research'),
          playerDiscard: ['paris'],
        },
        steps: [
          play({ type: 're-examined-research', player: 'cdc', card: 'paris' }),
          play(BORROW),
          play({ type: 'cdc-move', by: 'direct-flight', to: 'paris' }),
          play({ type: 'cdc-move', by: 'drive', to: 'essen' }),
          play({ type: 'cdc-move', by: 'drive', to: 'milan' }, { type: 'turn-began', number: 2 }),
        ],
      },
      {
        title: 'The CDC gives back the role that New Assignment replaced',
        position: cdcToAct({ hand: ['new-assignment'] }),
        steps: [
          play(assign(0, 'medic')),
          play({ type: 'cdc-reassign', role: 'scientist' }),
          see({ cdc: { retired: ['medic'] } }),
        ],
      },
      {
        title: 'Rapid Vaccine Deployment follows the CDC’s cure',
        position: {
          ...cdcToAct({ hand: ['rapid-vaccine-deployment'] }, ...FIVE_BLACK),
          cubes: { cairo: { black: 2 } },
        },
        steps: [
          play({ type: 'cdc-cure', color: 'black', cards: FIVE_BLACK }),
          play(vaccinate('black', 'cairo', 'cairo')),
          see({ diseases: { black: 'eradicated' }, turn: { number: 2 } }),
        ],
      },
    ],
  },
} satisfies Entries;
