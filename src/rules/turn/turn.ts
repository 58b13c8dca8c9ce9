import type { Draft } from 'immer';
import type { AnyRole, AnyTable } from '../../model/wide.js';
import { cite } from '../../games/lookup.js';
import { drawInfectionCard } from '../decks/infection-deck.js';
import { infectCities } from '../board/outbreak.js';
import type { Play } from '../play.js';
import { actionsPerTurn, infectionRate, playerAt } from '../table.js';

export function freshTurn(number: number, player: number, role: AnyRole): Draft<AnyTable['turn']> {
  return {
    number,
    player,
    actionsLeft: actionsPerTurn(role),
    phase: 'action',
    pending: [],
    infectSteps: 1,
    infected: 0,
    flown: false,
    brokeOut: [],
  };
}

export function setActionsLeft({ table: { turn } }: Play, actionsLeft: number): void {
  turn.actionsLeft = actionsLeft;
  turn.phase = actionsLeft > 0 ? 'action' : 'draw';
}

export function spendAction(play: Play): void {
  const { turn } = play.table;
  setActionsLeft(play, turn.actionsLeft - 1);
  play.log?.push({ type: 'action-spent', player: turn.player, left: turn.actionsLeft });
}

/** Whether a quiet night is about to be spent: it waits for a step that has not begun. */
export function skipsInfectStep({ quietNight, turn }: Pick<AnyTable, 'quietNight' | 'turn'>): boolean {
  return quietNight && turn.infected === 0;
}

/** Reveals one infection card, or spends a quiet night. */
export function infectOnce(play: Play): void {
  const { table, ruleset, log } = play;
  if (skipsInfectStep(table)) {
    table.quietNight = false;
    log?.push({ type: 'infection-skipped', rule: cite(ruleset, 'event.one-quiet-night') });
    return finishInfectStep(play);
  }
  const city = drawInfectionCard(play, 'top');
  if (city) infectCities(play, [city], 'infection', city);
  if (table.outcome) return;
  if (++table.turn.infected >= infectionRate(table, ruleset)) finishInfectStep(play);
}

function finishInfectStep(play: Play): void {
  const { turn } = play.table;
  turn.infected = 0;
  if (--turn.infectSteps === 0) beginNextTurn(play);
}

function beginNextTurn({ table, log }: Play): void {
  const player = (table.turn.player + 1) % table.players.length;
  const turn = freshTurn(table.turn.number + 1, player, playerAt(table, player).role);
  table.turn = turn;
  log?.push({ type: 'turn-began', number: turn.number, player, actions: turn.actionsLeft });
}
