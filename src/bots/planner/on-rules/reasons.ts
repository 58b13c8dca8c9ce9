// What a plan achieves: all that the nearest table shows, and what it leaves out.
import type { PlanReason } from '../../../model/advice.js';
import { sum } from '../../../model/collections.js';
import type { GameId } from '../../../model/games.js';
import type { AnyAction, AnyCity, AnyTable } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import type { Model } from '../../compact/model.js';
import { reasonsFor } from '../reasons.js';
import { labWork } from './lab-work.js';
import { NearestTable } from './nearest.js';
import { isEvent } from './shortlist.js';

type Reason = PlanReason<GameId>;

/** The reasons that come before any other. */
const FOREMOST: readonly Reason['type'][] = ['cure', 'eradicate', 'prevent-outbreak'];

export function reasonsOnRules(before: Game, after: Game, actions: readonly AnyAction[]): Reason[] {
  if (after.table.outcome?.result === 'won') return [{ type: 'win' }];
  const nearest = new NearestTable(before);
  const modelOf = (game: Game): Model =>
    nearest.read({ ...game.table, cdc: undefined }, nearest.decksOf(game));
  const known = reasonsFor(before.table, modelOf(before), modelOf(after), false);
  const reasons = [
    ...known.filter(({ type }) => FOREMOST.includes(type)),
    ...unseenReasons(before, after),
    ...known.filter(({ type }) => !FOREMOST.includes(type)),
  ];
  const eases = before.table.turn.phase === 'infect' && actions.some((action) => isEvent(before, action));
  return reasons.length === 0 && eases ? [{ type: 'ease-infections' }] : reasons;
}

function unseenReasons(before: Game, after: Game): Reason[] {
  const [from, to] = [before.table, after.table];
  const doses = ({ players }: AnyTable): number => sum(players.map((player) => player.doses ?? 0));
  const marked = (Object.keys(to.quarantines ?? {}) as AnyCity[]).filter(
    (city) => to.quarantines![city]! > (from.quarantines![city] ?? 0),
  );
  const cures = before.rules.colors.some((color) => from.diseases[color] !== to.diseases[color]);
  return [
    ...(from.lab && !cures && labWork(after) < labWork(before)
      ? [{ type: 'advance-research' } as const]
      : []),
    ...(doses(to) > doses(from) ? [{ type: 'collect-vaccine' } as const] : []),
    ...marked.map((city) => ({ type: 'quarantine' as const, city })),
  ];
}
