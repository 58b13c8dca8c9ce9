// The four ordinary moves, of one's own pawn or, for the Dispatcher, of a teammate's.
import type { Movement } from '../../model/action.js';
import { memo } from '../../model/collections.js';
import type { Reason } from '../../model/refusal.js';
import type { RulesetId } from '../../model/vocabulary.js';
import type { AnyAction, AnyCity, AnyTable } from '../../model/wide.js';
import { cityInfo } from '../../games/lookup.js';
import type { AnyCityInfo, AnyRuleset } from '../../model/ruleset.js';
import { isCityCard, needCard, spendCard } from '../decks/hands.js';
import { movePawn, needElsewhere, needRole } from '../board/pawns.js';
import { append, shared, type ActionRule } from '../play.js';
import { needStation } from '../board/stations.js';
import { currentPlayer, playerAt } from '../table.js';

type MoveType = 'drive' | 'direct-flight' | 'charter-flight' | 'shuttle-flight';
type Move = Movement<MoveType, RulesetId>;

export const drive: ActionRule<'drive'> = {
  check: (table, move, ruleset) => needMovablePawn(table, move, ruleset) ?? needLink(table, move, ruleset),
  perform: (play, move) => movePawn(play, pawnOf(play.table, move), move.to, move.type),
  list(table, out, ruleset) {
    for (const { drives } of movablePawns(table, ruleset, true)) append(out, drives);
  },
};

export const directFlight: ActionRule<'direct-flight'> = {
  check: (table, move, ruleset) =>
    needMovablePawn(table, move, ruleset) ?? needPlanes(table) ?? needFare(table, move, move.to),
  perform(play, move) {
    spendCard(play, move.to);
    movePawn(play, pawnOf(play.table, move), move.to, move.type);
  },
  list(table, out, ruleset) {
    if (needPlanes(table)) return;
    const { hand } = currentPlayer(table);
    for (const { from, directTo } of movablePawns(table, ruleset, ruleset.dispatcherFlies)) {
      for (const to of hand) if (to !== from && isCityCard(to)) out.push(directTo(to));
    }
  },
};

export const charterFlight: ActionRule<'charter-flight'> = {
  check: (table, move, ruleset) =>
    needMovablePawn(table, move, ruleset) ??
    needPlanes(table) ??
    needFare(table, move, originOf(table, move)),
  perform(play, move) {
    spendCard(play, originOf(play.table, move));
    movePawn(play, pawnOf(play.table, move), move.to, move.type);
  },
  list(table, out, ruleset) {
    if (needPlanes(table)) return;
    const { hand } = currentPlayer(table);
    for (const { from, charters } of movablePawns(table, ruleset, ruleset.dispatcherFlies)) {
      if (hand.includes(from)) append(out, charters);
    }
  },
};

export const shuttleFlight: ActionRule<'shuttle-flight'> = {
  check: (table, move, ruleset) =>
    needMovablePawn(table, move, ruleset) ??
    needStation(table, originOf(table, move), 'move.shuttle-flight') ??
    needStation(table, move.to, 'move.shuttle-flight'),
  perform: (play, move) => movePawn(play, pawnOf(play.table, move), move.to, move.type),
  list(table, out, ruleset) {
    for (const { from, shuttleTo } of movablePawns(table, ruleset, ruleset.dispatcherFlies)) {
      if (!table.stations.includes(from)) continue;
      for (const to of table.stations) if (to !== from) out.push(shuttleTo(to));
    }
  },
};

function pawnOf(table: AnyTable, move: Move): number {
  return move.pawn ?? table.turn.player;
}

function originOf(table: AnyTable, move: Move): AnyCity {
  return playerAt(table, pawnOf(table, move)).city;
}

function needMovablePawn(table: AnyTable, move: Move, ruleset: AnyRuleset): Reason | undefined {
  const pawn = pawnOf(table, move);
  return (
    (pawn === table.turn.player ? undefined : needDispatcher(table, move, ruleset)) ??
    needElsewhere(table, pawn, move.to)
  );
}

function needDispatcher(table: AnyTable, move: Move, ruleset: AnyRuleset): Reason | undefined {
  const rule = ruleset.dispatcherFlies ? 'role.dispatcher.move' : 'role.dispatcher.drive-only';
  const allowed = ruleset.dispatcherFlies || move.type === 'drive';
  return (
    needRole(table, 'dispatcher', rule) ??
    (allowed ? undefined : { code: 'dispatcher-drives-only', rule, params: {} })
  );
}

function needLink(table: AnyTable, move: Move, ruleset: AnyRuleset): Reason | undefined {
  const from = originOf(table, move);
  if (cityInfo(ruleset, from).neighbors.includes(move.to)) return undefined;
  return { code: 'not-linked', rule: 'move.drive', params: { from, to: move.to } };
}

/** The current player's hand pays, whichever pawn flies. */
function needFare(table: AnyTable, move: Move, card: AnyCity): Reason | undefined {
  const mover = table.turn.player;
  return needCard(
    table,
    mover,
    card,
    pawnOf(table, move) === mover ? `move.${move.type}` : 'role.dispatcher.move',
  );
}

function needPlanes(table: AnyTable): Reason | undefined {
  if (table.crisis !== 'planes-grounded') return undefined;
  return { code: 'flights-grounded', rule: 'crisis.planes-grounded', params: {} };
}

/** A pawn in a city, with the shared actions that move it. */
interface Pawn {
  readonly from: AnyCity;
  readonly drives: readonly AnyAction[];
  readonly charters: readonly AnyAction[];
  directTo(city: AnyCity): AnyAction;
  shuttleTo(city: AnyCity): AnyAction;
}

/** Finds a seat's pawn, or the mover's own, by its city. It comes as a list of one, ready to be looped over. */
function pawnFinder(pawn?: number): (city: AnyCityInfo, ruleset: AnyRuleset) => readonly Pawn[] {
  const moveBy = (type: MoveType): ((to: AnyCity) => AnyAction) =>
    memo((to: AnyCity) => shared(pawn === undefined ? { type, to } : { type, to, pawn }));
  const [driveTo, charterTo] = [moveBy('drive'), moveBy('charter-flight')];
  const flights = { directTo: moveBy('direct-flight'), shuttleTo: moveBy('shuttle-flight') };
  return memo(({ id: from, neighbors }, ruleset) => {
    const charters = ruleset.cities.filter((to) => to !== from).map(charterTo);
    return [{ from, drives: neighbors.map(driveTo), charters, ...flights }];
  });
}

const ownPawn = pawnFinder();
const teammatePawn = memo((seat: number) => pawnFinder(seat));

/** The pawns that the current player can move, their own first. */
function movablePawns(table: AnyTable, ruleset: AnyRuleset, dispatchable: boolean): readonly Pawn[] {
  const mover = currentPlayer(table);
  const own = ownPawn(cityInfo(ruleset, mover.city), ruleset);
  if (mover.role !== 'dispatcher' || !dispatchable) return own;
  const pawns = [...own];
  table.players.forEach((player, seat) => {
    if (player !== mover) pawns.push(...teammatePawn(seat)(cityInfo(ruleset, player.city), ruleset));
  });
  return pawns;
}
