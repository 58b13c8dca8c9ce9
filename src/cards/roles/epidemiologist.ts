import { FLAG } from '../../model/shape.js';
import type { AnyReason, AnyTable } from '../../model/wide.js';
import { needUnusedPower, notTogether } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { cityCards, needCard, passCard } from '../../rules/decks/hands.js';
import { currentPlayer, playerAt } from '../../rules/table.js';
import { freePower } from '../../rules/turn/timing.js';

const RULE = 'role.epidemiologist.collect';

/** Once in their own action phase, for no action, takes any city card from a teammate in the same city. */
export const epidemiologist: Card = {
  turnState: { collected: FLAG },
  powers: { isUsed: (turn) => turn.collected },
  actions: {
    'collect-card': {
      timing: freePower('role.epidemiologist.moment'),
      fields: { card: 'city-card', giver: 'seat' },
      cityCardRule: RULE,
      // The giver's hand comes last, so that a refusal tells nothing about cards that could not be taken.
      check: ({ table }, { card, giver }) => needMeeting(table, giver) ?? needCard(table, giver, card, RULE),
      perform(play, { card, giver }, taker) {
        play.table.turn.collected = true;
        passCard(play, card, giver, taker);
      },
      list({ table, rules }, out) {
        if (currentPlayer(table).role !== 'epidemiologist') return;
        table.players.forEach((teammate, giver) => {
          if (needMeeting(table, giver)) return;
          for (const card of cityCards(rules, teammate)) out.push({ type: 'collect-card', card, giver });
        });
      },
    },
  },
};

function needMeeting(table: AnyTable, giver: number): AnyReason | undefined {
  const unable = needUnusedPower(table, 'epidemiologist', table.turn.collected, RULE);
  if (unable) return unable;
  if (giver === table.turn.player) return { code: 'share-with-self', rule: RULE, params: {} };
  const together = playerAt(table, giver).city === currentPlayer(table).city;
  return together ? undefined : notTogether(table, giver, table.turn.player, RULE);
}
