import type { Reason } from '../../model/refusal.js';
import type { ActionOf, AnyAction, AnyTable } from '../../model/wide.js';
import { cityInfo } from '../../games/lookup.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { addToHand, cityCards, needCard, takeFromHand } from '../decks/hands.js';
import type { ActionRule } from '../play.js';
import { hasHouseRule, playerAt, who } from '../table.js';

type Share = ActionOf<'share-knowledge'>;

export const shareKnowledge: ActionRule<'share-knowledge'> = {
  // The giver's hand comes last, so that a refusal tells a teammate nothing about cards they could not take.
  check: (table, share, ruleset) =>
    needPartners(table, share) ??
    needMeeting(table, share, ruleset) ??
    needPassableCard(table, share, ruleset) ??
    needCard(
      table,
      share.giver,
      share.card,
      givesAnyCard(table, share.giver, ruleset) ? researcherRule(ruleset) : 'share.matching-card',
    ),
  perform(play, { card, giver, taker }) {
    takeFromHand(play, giver, card);
    addToHand(play, taker, card);
    play.log?.push({ type: 'card-shared', card, giver, taker });
  },
  list(table, out, ruleset) {
    const current = table.turn.player;
    const { city } = playerAt(table, current);
    const reaches = reachesNeighbors(table, current);
    table.players.forEach((teammate, other) => {
      if (other === current || (teammate.city !== city && !reaches)) return;
      listGifts(table, current, other, out, ruleset);
      listGifts(table, other, current, out, ruleset);
    });
  },
};

function listGifts(
  table: AnyTable,
  giver: number,
  taker: number,
  out: AnyAction[],
  ruleset: AnyRuleset,
): void {
  if (!canMeet(table, giver, taker, ruleset)) return;
  const player = playerAt(table, giver);
  if (givesAnyCard(table, giver, ruleset)) {
    for (const card of cityCards(player)) out.push({ type: 'share-knowledge', card, giver, taker });
  } else if (player.hand.includes(player.city)) {
    out.push({ type: 'share-knowledge', card: player.city, giver, taker });
  }
}

function canMeet(table: AnyTable, giver: number, taker: number, ruleset: AnyRuleset): boolean {
  const from = playerAt(table, giver).city;
  const to = playerAt(table, taker).city;
  return from === to || (reachesNeighbors(table, giver) && cityInfo(ruleset, from).neighbors.includes(to));
}

function reachesNeighbors(table: AnyTable, giver: number): boolean {
  return (
    giver === table.turn.player &&
    isResearcher(table, giver) &&
    hasHouseRule(table, 'researcher-reaches-neighbors')
  );
}

function givesAnyCard(table: AnyTable, giver: number, ruleset: AnyRuleset): boolean {
  return isResearcher(table, giver) && (ruleset.takeFromResearcher || giver === table.turn.player);
}

function isResearcher(table: AnyTable, seat: number): boolean {
  return playerAt(table, seat).role === 'researcher';
}

function researcherRule(ruleset: AnyRuleset): Reason['rule'] {
  return ruleset.takeFromResearcher ? 'role.researcher.any-card' : 'role.researcher.own-turn';
}

function needPartners(table: AnyTable, { giver, taker }: Share): Reason | undefined {
  const current = table.turn.player;
  if (giver === taker) return { code: 'share-with-self', rule: 'share.together', params: {} };
  if (giver === current || taker === current) return undefined;
  return { code: 'share-without-current-player', rule: 'share.together', params: who(table, current) };
}

function needMeeting(table: AnyTable, { giver, taker }: Share, ruleset: AnyRuleset): Reason | undefined {
  if (canMeet(table, giver, taker, ruleset)) return undefined;
  const rule = reachesNeighbors(table, giver) ? 'house.researcher-reaches-neighbors' : 'share.together';
  return {
    code: 'not-together',
    rule,
    params: { giver: playerAt(table, giver).role, taker: playerAt(table, taker).role },
  };
}

function needPassableCard(table: AnyTable, { giver, card }: Share, ruleset: AnyRuleset): Reason | undefined {
  const { city } = playerAt(table, giver);
  if (card === city || givesAnyCard(table, giver, ruleset)) return undefined;
  const rule = isResearcher(table, giver) ? researcherRule(ruleset) : 'share.matching-card';
  return { code: 'card-must-match', rule, params: { card, city } };
}
