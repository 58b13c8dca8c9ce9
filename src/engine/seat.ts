import { freeze } from 'immer';
import type { Effect } from '../model/effect.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord, isSeat } from '../model/guards.js';
import { quote } from '../model/quote.js';
import type { SeatEffect, SeatPlayer, SeatView } from '../model/seat.js';
import type { Table } from '../model/state.js';
import type { GameId } from '../model/games.js';
import type { AnyEffect, AnyTable, Known } from '../model/wide.js';
import { isThreat } from '../model/cards.js';
import { rulesFor } from './guard.js';
import { legalActions } from './check.js';
import { decision } from './readers.js';
import { view } from './view.js';

/**
 * What a host sends to one client. Hands are open at Introductory and in Hot Zone, and otherwise private, though
 * a seat's actions name any card that it could take. Anything that is not a seat, such as null, is a spectator.
 */
export function seatView<R extends GameId>(state: Table<R>, seat: number | null): SeatView<R>;
export function seatView(state: AnyTable, seat: number | null): SeatView<Known> {
  const table = view(state);
  const viewer = isSeat(seat, table.players.length) ? seat + 0 : null;
  const sees = sightOf(table, viewer);
  const players = table.players.map((player, owner): SeatPlayer<Known> => ({
    ...player,
    hand: sees(owner) ? player.hand : null,
    handSize: player.hand.length,
  }));
  return {
    seat: viewer,
    table: freeze({ ...table, players }, true),
    decision: decision(table),
    actions: legalActions(table, { seat: viewer }),
  };
}

/**
 * Copies of the effects, with null for each card that went into or between hands which the seat may not see.
 * `table` is any table of the same game. Anything that is not a seat, such as null, is a spectator.
 */
export function seatEffects<R extends GameId>(
  table: Table<R>,
  effects: readonly Effect<NoInfer<R>>[],
  seat: number | null,
): SeatEffect<R>[];
export function seatEffects(
  table: AnyTable,
  effects: readonly AnyEffect[],
  seat: number | null,
): SeatEffect<Known>[] {
  const sees = sightOf(table, seat);
  requireEffects(effects);
  return effects.map((effect): SeatEffect<Known> => {
    if (effect.type === 'card-drawn' && !isThreat(effect.card) && !sees(effect.player))
      return { ...effect, card: null };
    if (effect.type === 'card-shared' && !sees(effect.giver) && !sees(effect.taker))
      return { ...effect, card: null };
    return JSON.parse(JSON.stringify(effect));
  });
}

function requireEffects(effects: unknown): void {
  if (Array.isArray(effects) && effects.every(isRecord)) return;
  throw new InvalidInputError(
    'invalid-argument',
    'effects',
    `expected the list of effects that step gave, but found ${quote(effects)}`,
  );
}

/** Tells whether the viewer may see a seat's hand. */
function sightOf(table: AnyTable, viewer: number | null): (owner: number) => boolean {
  const { openHands } = rulesFor(table);
  const open = openHands === 'always' || openHands.some((level) => level === table.settings.difficulty);
  return (owner) => open || owner === viewer;
}
