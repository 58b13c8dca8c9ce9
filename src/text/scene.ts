import { rulesFor } from '../engine/guard.js';
import { decision, infectionRate } from '../engine/readers.js';
import type { Decision } from '../model/decision.js';
import { InvalidInputError } from '../model/errors.js';
import { quote } from '../model/quote.js';
import type { SeatTable } from '../model/seat.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyTable } from '../model/wide.js';
import { skipsInfectStep } from '../rules/turn/turn.js';
import { SEAT_FIELDS, type NextStep, type Scene } from './phrasebook.js';

/** A table as anyone sees it: all of it, or with some hands hidden. */
export type SeenTable = AnyTable | SeatTable<RulesetId>;
export type SeenPlayer = SeenTable['players'][number];

export function playerAt(table: SeenTable, seat: number, path = 'player'): SeenPlayer {
  const player = table.players[seat];
  if (player?.role) return player;
  throw new InvalidInputError('invalid-argument', path, `the table has no seat ${quote(seat)}`);
}

export function handSizeOf(player: SeenPlayer): number {
  return 'handSize' in player ? player.handSize : player.hand.length;
}

/** A decision only counts the cards of a hand, so any city can stand in for a hidden one. */
export function decisionOf(table: SeenTable): Decision<RulesetId> {
  rulesFor(table);
  const players = table.players.map((player) => ({
    ...player,
    hand: player.hand ?? Array.from({ length: handSizeOf(player) }, () => player.city),
  }));
  return decision({ ...table, players });
}

export function nextStep({ turn, quietNight }: SeenTable): NextStep | null {
  if (turn.phase === 'action' || turn.phase === 'choose-crisis') return null;
  return turn.phase === 'infect' && skipsInfectStep({ turn, quietNight }) ? 'quiet-night' : turn.phase;
}

export function sceneOf(table: SeenTable): Scene {
  const of = infectionRate(table);
  const { role, city } = playerAt(table, table.turn.player);
  return { current: role, here: city, infection: { card: table.turn.infected + 1, of } };
}

/** A copy of an action, effect or decision with roles in place of seats. */
export function withRoles(table: SeenTable, subject: object): object {
  const copy: Record<string, unknown> = { ...subject };
  for (const field of SEAT_FIELDS) {
    const seat = copy[field];
    if (typeof seat === 'number') copy[field] = playerAt(table, seat, field).role;
  }
  return copy;
}
