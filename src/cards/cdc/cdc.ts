import { BASE_IDS } from '../../model/boxes/base.js';
import type { Cdc } from '../../model/boxes/cdc.js';
import { difference } from '../../model/collections.js';
import { HAND_CARD_IDS, ROLE_IDS } from '../../model/id-sets.js';
import { some } from '../../model/message.js';
import { bagOf, countTo, fieldsLike, idOf, orNull } from '../../model/shape.js';
import type { AnyReason } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';
import { currentPlayer } from '../../rules/table.js';
import { placesOf, repeats } from '../../schema/faults.js';
import { MOST_CARDS } from '../../schema/limits.js';
import { BORROWED_ACTIONS } from '../events/borrowed-time.js';
import { CDC_ACTIONS } from './actions.js';
import { CDC_AMENDMENTS } from './amendments.js';
import { BY_CDC, cdcActor, cdcExcess, isCdcTurn, spendCdcAction } from './hand.js';

/** The cards that need a teammate. */
const LEFT_OUT = ['dispatcher', 'researcher', 'epidemiologist', 'local-liaison', 'special-orders'];

/** The world board's cards that are discarded at setup, with 4, 5, 6 and 7 epidemics. Another board's are in proportion. */
const DISCARDS = [8, 12, 14, 16];
const FEWEST_EPIDEMICS = 4;
const MOST_OF_COLOR = 6;

/** The solo game: the CDC has a face-up hand, and one action after each of the player's turns. */
export const cdc: Card = {
  joins: (ruleset) => ({
    ...ruleset,
    roles: difference(ruleset.roles, LEFT_OUT),
    events: difference(ruleset.events, LEFT_OUT),
  }),
  tableState: (ruleset) => ({
    cdc: fieldsLike<Cdc>({
      hand: bagOf(idOf(HAND_CARD_IDS), MOST_CARDS),
      retired: bagOf(idOf(ROLE_IDS), ruleset.roles.length),
    }),
  }),
  turnState: { cdcActions: orNull(countTo(1 + 2 * BORROWED_ACTIONS)) },
  playerCards: (table) => placesOf('cdc.hand', table.cdc!.hand),
  rolesOut: (table) => table.cdc!.retired,
  allows: () => ({ anyEnding: true }),
  *faults({ table }) {
    yield* repeats([
      { path: 'players.0.role', id: currentPlayer(table).role },
      ...placesOf('cdc.retired', table.cdc!.retired),
    ]);
    if (isCdcTurn(table) !== (table.turn.infectSteps === 0))
      yield ['turn.cdcActions', 'is a number exactly when no Infect Cities step is left'];
  },

  helper: {
    actor: cdcActor,
    isActing: isCdcTurn,
    spendAction: spendCdcAction,
    setupDiscards({ cities }, epidemics) {
      const count = DISCARDS[Math.max(0, epidemics - FEWEST_EPIDEMICS)]!;
      return {
        count: Math.floor((count * cities.length) / BASE_IDS.cities.length),
        mostOfColor: MOST_OF_COLOR,
      };
    },
  },
  reserve: {
    rule: 'cdc.hand',
    stored: false,
    mark: BY_CDC,
    cards: (table) => table.cdc!.hand,
    take: (play, _seat, card) => cdcActor(play.table).take(play, card),
  },
  actions: CDC_ACTIONS,
  amends: CDC_AMENDMENTS,
  onTurnEnd({ table, log }) {
    table.turn.cdcActions = 1;
    log?.push({ type: 'cdc-began', actions: 1 });
  },
  lateInterruption: {
    decision(game) {
      const count = cdcExcess(game);
      if (count > 0) return { kind: 'discard', player: 0, count, cdc: true };
      return game.table.turn.cdcActions ? { kind: 'cdc', player: 0 } : undefined;
    },
    refusal: (game): AnyReason =>
      cdcExcess(game) > 0
        ? { code: 'cdc-must-discard', rule: 'cdc.hand', params: { count: cdcExcess(game) } }
        : { code: 'cdc-must-act', rule: 'cdc.turn', params: {} },
  },

  messages: {
    'cdc-must-act': () => 'The CDC must first act or pass',
    'not-cdc-turn': () => 'The CDC acts only after the Infect Cities step',
    'cdc-lacks-card': ({ card }, { name }) => `The CDC has no ${name(card)} card`,
    'cdc-must-discard': ({ count }) => `The CDC must first discard ${some(count, 'card')}`,
    'role-out-of-game': ({ role }, { name }) => `The ${name(role)} has left the game`,
    'cdc-cannot-cure': () => 'In the Lab challenge the CDC has a lab action in place of its cure',
  },
};
