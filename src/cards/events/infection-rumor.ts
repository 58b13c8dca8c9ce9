import { INFECTION_CARD_IDS } from '../../model/id-sets.js';
import { countTo, fieldsLike, idOf, listOf, orNull, SEAT } from '../../model/shape.js';
import { whenAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { timesPlayed } from '../../rules/decks/event-card.js';
import { discardSeen, lookAtTop, shownFaults } from '../../rules/decks/infection-deck.js';
import { who } from '../../rules/table.js';
import { infectionRate } from '../../rules/turn/infect.js';
import { EVENT } from '../../rules/turn/timing.js';
import { skipsInfectStep } from './one-quiet-night.js';

const ID = 'infection-rumor';
const RULE = `event.${ID}`;

/** Once from a hand, and once more from a store. */
const MOST_RUMORS = 2;

/** Shows the cards of the coming Infect Cities step. One is discarded without effect, and the step has one less. */
export const infectionRumor: Card = {
  turnState: ({ infectionRates }) => ({
    rumor: orNull(
      fieldsLike({ player: SEAT, cards: listOf(idOf(INFECTION_CARD_IDS), Math.max(...infectionRates), 1) }),
    ),
    rumors: countTo(MOST_RUMORS),
  }),
  inForce: ({ turn }) => (turn.rumors ? {} : undefined),
  extraInfections: ({ turn }) => -turn.rumors!,
  afterStep({ table }) {
    table.turn.rumors = 0;
  },
  *faults(game) {
    const { rumor, rumors, phase, infected } = game.table.turn;
    if (
      rumors! + Number(rumor !== null) > (phase === 'infect' ? timesPlayed(game, ID) : 0) ||
      (rumor && infected > 0)
    )
      yield [
        rumor ? 'turn.rumor' : 'turn.rumors',
        'takes an Infection Rumor that was played before this Infect Cities step',
      ];
    if (rumor) yield* shownFaults(game.table, 'turn.rumor.cards', rumor.cards, rumor.cards.length);
  },
  interruption: {
    decision: ({ table: { turn } }) =>
      turn.rumor ? { kind: 'rumor', player: turn.rumor.player, cards: [...turn.rumor.cards] } : undefined,
    refusal: ({ table }, player) => ({ code: 'must-dismiss-rumor', rule: RULE, params: who(table, player) }),
  },
  actions: {
    [ID]: {
      ...EVENT,
      fields: {},
      check({ table }) {
        if (table.turn.phase !== 'infect' || table.turn.infected > 0 || skipsInfectStep(table))
          return { code: 'not-before-infection', rule: RULE, params: {} };
        return table.infectionLayers.length > 0
          ? undefined
          : { code: 'no-rumor-cards', rule: RULE, params: {} };
      },
      perform(play, _action, player) {
        const cards = lookAtTop(play, infectionRate(play));
        play.table.turn.rumor = { player, cards };
        play.log?.push({ type: 'rumor-shown', player, cards: [...cards] });
      },
      list: whenAllowed(ID),
    },
    'dismiss-rumor': {
      timing: { at: ['rumor'], refusal: () => ({ code: 'no-rumor-open', rule: RULE, params: {} }) },
      fields: { card: 'infection-card' },
      sender: ({ table }) => table.turn.rumor?.player ?? -1,
      check: ({ table }, { card }) =>
        table.turn.rumor!.cards.includes(card)
          ? undefined
          : { code: 'card-not-rumored', rule: RULE, params: { card } },
      perform(play, { card }, player) {
        discardSeen(play, card);
        play.table.turn.rumor = null;
        play.table.turn.rumors!++;
        play.log?.push({ type: 'rumor-dismissed', player, card });
      },
      list({ table }, out) {
        for (const card of table.turn.rumor!.cards) out.push({ type: 'dismiss-rumor', card });
      },
    },
  },
  messages: {
    'not-before-infection': (_, { name }) =>
      `${name(ID)} must come just before an Infect Cities step that will not be skipped`,
    'no-rumor-cards': (_, { name }) => `The infection deck is empty, so ${name(ID)} has nothing to show`,
    'must-dismiss-rumor': (who, { The, name }) =>
      `${The(who)} must first discard one of the cards that ${name(ID)} shows`,
    'no-rumor-open': (_, { name }) => `No ${name(ID)} is waiting for its answer`,
    'card-not-rumored': ({ card }, { name }) =>
      `${name(card)} is not one of the cards that ${name(ID)} shows`,
  },
};
