import { difference, permutations } from '../../model/collections.js';
import { PLAYER_CARD_IDS } from '../../model/id-sets.js';
import { idOf, listOf, orNull, SEAT } from '../../model/shape.js';
import { whenAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import {
  deckSize,
  knownCards,
  lookAtPlayerCards,
  needPlayerCard,
  reorderPlayerCards,
} from '../../rules/decks/player-deck.js';
import { who } from '../../rules/table.js';
import { EVENT } from '../../rules/turn/timing.js';

const ID = 'resource-planning';
const RULE = `event.${ID}`;
const CARDS = 4;

/** Shows the top four player cards. The game then waits until its player puts them back, in any order. */
export const resourcePlanning: Card = {
  tableState: { knownPlayerCards: listOf(idOf(PLAYER_CARD_IDS), CARDS) },
  turnState: { planning: orNull(SEAT) },
  *faults({ table }) {
    const shown = Math.min(CARDS, deckSize(table.playerPiles));
    if (
      table.turn.planning !== null &&
      (shown === 0 || knownCards(table).length < shown || table.turn.phase === 'intensify')
    )
      yield ['turn.planning', `takes the top ${CARDS} player cards in knownPlayerCards, outside an epidemic`];
  },
  interruption: {
    decision: ({ table }) =>
      table.turn.planning === null
        ? undefined
        : { kind: ID, player: table.turn.planning!, cards: [...knownCards(table)] },
    refusal: ({ table }, player) => ({
      code: 'must-arrange-player-cards',
      rule: RULE,
      params: who(table, player),
    }),
  },
  actions: {
    [ID]: {
      ...EVENT,
      fields: {},
      check: ({ table }) => needPlayerCard(table, RULE),
      perform(play, _action, player) {
        lookAtPlayerCards(play, CARDS);
        play.table.turn.planning = player;
        play.log?.push({ type: 'player-cards-shown', player, cards: [...knownCards(play.table)] });
      },
      list: whenAllowed(ID),
    },
    'arrange-player-cards': {
      timing: { at: [ID], refusal: () => ({ code: 'no-planning-open', rule: RULE, params: {} }) },
      fields: { order: 'player-order' },
      sender: ({ table }) => table.turn.planning ?? -1,
      check({ table }, { order }) {
        const cards = [...knownCards(table)];
        if (order.length === cards.length && difference(cards, order).length === 0) return undefined;
        return { code: 'wrong-player-cards', rule: RULE, params: { cards } };
      },
      perform(play, { order }, player) {
        reorderPlayerCards(play, order);
        play.table.turn.planning = null;
        play.log?.push({ type: 'player-cards-arranged', player, order: [...order] });
      },
      list({ table }, out) {
        // Two plain epidemics are alike.
        const orders = new Map(permutations(knownCards(table)).map((order) => [order.join(), order]));
        for (const order of orders.values()) out.push({ type: 'arrange-player-cards', order });
      },
    },
  },
  messages: {
    'must-arrange-player-cards': (who, { The, name }) =>
      `${The(who)} must first put the ${name(ID)} cards in order`,
    'no-planning-open': (_, { name }) => `No ${name(ID)} is waiting for its order`,
    'wrong-player-cards': ({ cards }, { name }) =>
      `The order must name exactly these: ${cards.map(name).join(', ')}`,
  },
};
