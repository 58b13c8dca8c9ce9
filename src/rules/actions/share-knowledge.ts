import { cityInfo, colorOf } from '../../model/ruleset.js';
import type { ActionOf, AnyAction, AnyCity, AnyColorCard, AnyReason, AnyTable } from '../../model/wide.js';
import type { ActionRule } from '../action-rule.js';
import { notTogether } from '../board/pawns.js';
import type { Giving } from '../card.js';
import { colorCards, needCard, passCard } from '../decks/hands.js';
import type { Game, Rules } from '../game.js';
import { currentPlayer, playerAt, powersOf, who } from '../table.js';
import { TURN_ACTION } from '../turn/timing.js';

type Share = ActionOf<'share-knowledge'>;

const USUAL: Giving = { anyCard: false, cardRule: 'share.matching-card' };

export const shareKnowledge: ActionRule<'share-knowledge'> = {
  ...TURN_ACTION,
  fields: { card: 'color-card', giver: 'seat', taker: 'seat' },
  cityCardRule: 'share.city-cards-only',
  // The giver's hand comes last, so that a refusal tells a teammate nothing about cards they could not take.
  check: (game, share) =>
    needPartners(game.table, share) ?? needMeeting(game, share) ?? needGift(game, share),
  perform: (play, { card, giver, taker }) => passCard(play, card, giver, taker),
  list(game, out) {
    const { players, turn } = game.table;
    const current = turn.player;
    const here = currentPlayer(game.table).city;
    const { neighbors } = cityInfo(game.rules, here);
    for (let other = 0; other < players.length; other++) {
      const there = players[other]!.city;
      // No role reaches further than one link.
      if (other === current || (there !== here && !neighbors.includes(there))) continue;
      listGifts(game, current, other, out);
      listGifts(game, other, current, out);
    }
  },
};

function listGifts(game: Game, giver: number, taker: number, out: AnyAction[]): void {
  if (!canMeet(game, giver, taker)) return;
  const player = playerAt(game.table, giver);
  const { anyCard } = givingOf(game, giver);
  const { rules } = game;
  // Without bonus cards, only the card of the city can pass.
  if (!anyCard && rules.bonusCards.length === 0) {
    if (player.hand.includes(player.city))
      out.push({ type: 'share-knowledge', card: player.city, giver, taker });
    return;
  }
  for (const card of colorCards(rules, player))
    if (anyCard || matches(rules, card, player.city))
      out.push({ type: 'share-knowledge', card, giver, taker });
}

/** Whether a card can pass in a city: its own, or for a bonus card, any of its color. */
function matches(rules: Rules, card: AnyColorCard, city: AnyCity): boolean {
  return card === city || (rules.isBonus(card) && colorOf(rules, card) === colorOf(rules, city));
}

function givingOf(game: Game, giver: number): Giving {
  return powersOf(game, giver).giving?.(game, giver) ?? USUAL;
}

function canMeet(game: Game, giver: number, taker: number): boolean {
  const from = playerAt(game.table, giver).city;
  const to = playerAt(game.table, taker).city;
  if (from === to) return true;
  return givingOf(game, giver).reachRule !== undefined && cityInfo(game.rules, from).neighbors.includes(to);
}

function needPartners(table: AnyTable, { giver, taker }: Share): AnyReason | undefined {
  const current = table.turn.player;
  if (giver === taker) return { code: 'share-with-self', rule: 'share.together', params: {} };
  if (giver === current || taker === current) return undefined;
  return { code: 'share-without-current-player', rule: 'share.together', params: who(table, current) };
}

function needMeeting(game: Game, { giver, taker }: Share): AnyReason | undefined {
  if (canMeet(game, giver, taker)) return undefined;
  return notTogether(game.table, giver, taker, givingOf(game, giver).reachRule ?? 'share.together');
}

function needGift(game: Game, { giver, card }: Share): AnyReason | undefined {
  const { city } = playerAt(game.table, giver);
  const { anyCard, cardRule } = givingOf(game, giver);
  if (!anyCard && !matches(game.rules, card, city))
    return game.rules.isBonus(card)
      ? { code: 'colors-differ', rule: game.rules.hooks.bonusRule[0]!, params: { card, city } }
      : { code: 'card-must-match', rule: cardRule, params: { card, city } };
  return needCard(game.table, giver, card, anyCard ? cardRule : USUAL.cardRule);
}
