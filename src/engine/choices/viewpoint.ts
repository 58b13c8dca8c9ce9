import { InvalidInputError } from '../../model/errors.js';
import type { RulesetId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import type { SeatView } from '../../model/seat.js';
import type { AnyAction, AnyHandCard, AnyTable } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { listActions } from '../../rules/referee.js';
import { seatOf, type Sender } from '../check.js';
import { gameOf, rulesFor } from '../guard.js';
import { seatView } from '../seat.js';

/** What one caller may know of a game, and may send. */
export interface Viewpoint {
  readonly game: Game;
  readonly as: Sender | undefined;
  readonly legal: () => readonly AnyAction[];
}

/** Stands for a card in a hand that the viewer may not see. It is no card's id, so no rule finds it there. */
const FACE_DOWN = '' as AnyHandCard;

/** With a sender, a whole table is seen as that seat sees it, so that no refusal can give a hand away. */
export function viewpointOf(source: AnyTable | SeatView<RulesetId>, as?: Sender): Viewpoint {
  if (!isSeatView(source)) {
    const game = gameOf(source);
    if (as === undefined) return { game, as, legal: () => listActions(game) };
    return viewpointOf(seatView(source, seatOf(source, as) ?? null));
  }
  const rules = rulesFor(source.table);
  if (!Array.isArray(source.actions) || !Array.isArray(source.table.players))
    throw new InvalidInputError('invalid-table', '', 'parts of this seat view are missing or damaged');
  const players = source.table.players.map((player) => ({
    ...player,
    hand: player.hand ?? Array(player.handSize).fill(FACE_DOWN),
  }));
  return {
    game: { table: { ...source.table, players }, rules },
    as: { seat: source.seat },
    legal: () => source.actions,
  };
}

/** Whether a seat has cards that the viewpoint's game does not show. */
export function isFaceDown({ table }: Game, seat: number): boolean {
  return table.players[seat]!.hand.includes(FACE_DOWN);
}

function isSeatView(source: unknown): source is SeatView<RulesetId> {
  return isRecord(source) && isRecord(source.table) && 'actions' in source;
}
