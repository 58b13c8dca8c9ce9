// The actions that move a turn along, and cost none of its four.
import { cite, isCrisis } from '../../games/lookup.js';
import { discardCard, holderOf, notHeld } from '../decks/hands.js';
import { drawPlayerCards, phaseBefore, resolveNextThreat, resolveThreat } from '../turn/draw.js';
import { intensify } from '../turn/epidemic.js';
import type { ActionRule } from '../play.js';
import { playerAt, who } from '../table.js';
import { infectOnce, setActionsLeft } from '../turn/turn.js';
import { discarder, excessCards } from '../turn/waiting.js';

export const pass: ActionRule<'pass'> = {
  check: () => undefined,
  perform(play) {
    const { player, actionsLeft } = play.table.turn;
    play.log?.push({ type: 'actions-passed', player, count: actionsLeft });
    setActionsLeft(play, 0);
  },
  list: (_table, out) => out.push({ type: 'pass' }),
};

export const proceed: ActionRule<'continue'> = {
  check: () => undefined,
  perform(play) {
    const { turn } = play.table;
    switch (turn.phase) {
      case 'draw':
        return drawPlayerCards(play);
      case 'infect':
        return infectOnce(play);
      case 'intensify':
        turn.phase = phaseBefore(turn.pending);
        return intensify(play);
      default:
        return resolveNextThreat(play);
    }
  },
  list: (_table, out) => out.push({ type: 'continue' }),
};

export const discard: ActionRule<'discard'> = {
  check(table, { card }, ruleset) {
    const seat = discarder(table, ruleset);
    const { hand, stored } = playerAt(table, seat);
    if (hand.includes(card)) return undefined;
    if (stored === card) return notHeld(table, seat, card, 'role.contingency-planner.kept');
    const holder = holderOf(table, card);
    if (holder < 0) return notHeld(table, seat, card, 'hand.limit');
    const rule =
      excessCards(table, holder, ruleset) > 0
        ? cite(ruleset, 'hand.discard-order')
        : 'hand.no-voluntary-discard';
    return { code: 'wrong-seat', rule, params: who(table, seat) };
  },
  perform: (play, { card }) => discardCard(play, holderOf(play.table, card), card, 'hand-limit'),
  list(table, out, ruleset) {
    for (const card of playerAt(table, discarder(table, ruleset)).hand) out.push({ type: 'discard', card });
  },
};

export const chooseCrisis: ActionRule<'resolve-crisis'> = {
  check: (table, { card }) =>
    table.turn.pending.includes(card)
      ? undefined
      : { code: 'crisis-not-drawn', rule: 'crisis.order', params: { card } },
  perform: (play, { card }) => resolveThreat(play, card),
  list(table, out) {
    for (const card of table.turn.pending.filter(isCrisis)) out.push({ type: 'resolve-crisis', card });
  },
};
