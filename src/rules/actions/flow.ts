// The actions that move a turn along, and cost none of its actions.
import { cite } from '../../model/ruleset.js';
import { whenAllowed, type ActionRule } from '../action-rule.js';
import { discardCard, playerActor } from '../actor.js';
import { excessCards, holderOf, notHeld, reserveOf } from '../decks/hands.js';
import { playerAt, who } from '../table.js';
import {
  cardsInDraw,
  drawPlayerCards,
  nextCrises,
  orderRule,
  phaseBefore,
  resolveNextThreat,
  resolveThreat,
} from '../turn/draw.js';
import { intensify } from '../turn/epidemic.js';
import { infectOnce } from '../turn/infect.js';
import { WITH_ACTIONS_LEFT } from '../turn/timing.js';
import { setActionsLeft } from '../turn/turn.js';
import { discarder, needNothingOwed } from '../turn/waiting.js';

export const pass: ActionRule<'pass'> = {
  timing: WITH_ACTIONS_LEFT,
  fields: {},
  check: () => undefined,
  perform(play, _action, player) {
    play.log?.push({ type: 'actions-passed', player, count: play.table.turn.actionsLeft });
    setActionsLeft(play, 0);
  },
  list: whenAllowed('pass'),
};

export const proceed: ActionRule<'continue'> = {
  timing: {
    at: ['draw', 'crisis', 'epidemic', 'intensify', 'infect'],
    refusal(game) {
      const { player, actionsLeft } = game.table.turn;
      const params = { ...who(game.table, player), count: actionsLeft };
      return needNothingOwed(game) ?? { code: 'actions-remain', rule: 'turn.order', params };
    },
  },
  fields: {},
  check: () => undefined,
  perform(play) {
    const { turn } = play.table;
    switch (turn.phase) {
      case 'draw':
        return drawPlayerCards(play, playerActor(play), cardsInDraw(play));
      case 'infect':
        return infectOnce(play);
      case 'intensify':
        turn.phase = phaseBefore(play);
        return intensify(play);
      default:
        return resolveNextThreat(play);
    }
  },
  list: whenAllowed('continue'),
};

export const discard: ActionRule<'discard'> = {
  timing: {
    at: ['discard'],
    refusal(game) {
      const rule = discarder(game) >= 0 ? 'hand.after-draw' : 'hand.no-voluntary-discard';
      return needNothingOwed(game) ?? { code: 'no-discard-due', rule, params: {} };
    },
  },
  fields: { card: 'card' },
  sender: (game, { card }) => holderOf(game, card),
  check(game, { card }) {
    const { table, rules } = game;
    const seat = discarder(game);
    if (playerAt(table, seat).hand.includes(card)) return undefined;
    const holder = holderOf(game, card);
    const kept = reserveOf(game, seat, card)?.rule;
    if (kept || holder < 0) return notHeld(table, seat, card, kept ?? 'hand.limit');
    const rule =
      excessCards(game, holder) > 0 ? cite(rules, 'hand.discard-order') : 'hand.no-voluntary-discard';
    return { code: 'wrong-seat', rule, params: who(table, seat) };
  },
  perform: (play, { card }, holder) => discardCard(play, playerActor(play, holder), card, 'hand-limit'),
  list(game, out) {
    for (const card of playerAt(game.table, discarder(game)).hand) out.push({ type: 'discard', card });
  },
};

export const chooseCrisis: ActionRule<'resolve-crisis'> = {
  timing: {
    at: ['choose-crisis'],
    refusal: (game) => ({ code: 'no-crisis-choice', rule: orderRule(game), params: {} }),
  },
  fields: { card: 'crisis' },
  check: (game, { card }) =>
    nextCrises(game).includes(card)
      ? undefined
      : { code: 'crisis-not-drawn', rule: orderRule(game), params: { card } },
  perform: (play, { card }) => resolveThreat(play, card),
  list(game, out) {
    for (const card of nextCrises(game)) out.push({ type: 'resolve-crisis', card });
  },
};
