// The four ordinary moves, of one's own pawn or, where a card allows it, of a teammate's.
import type { Movement, MoveType } from '../../model/action.js';
import { firstOf } from '../../model/collections.js';
import type { RulesetId } from '../../model/games.js';
import { cityInfo } from '../../model/ruleset.js';
import type { AnyAction, AnyCity, AnyPlayer, AnyReason } from '../../model/wide.js';
import type { ActionRule } from '../action-rule.js';
import { spendCard } from '../actor.js';
import { movePawn, needDeparture, needFreePawn } from '../board/pawns.js';
import { hubs, needHub } from '../board/stations.js';
import { cityCards, needCard } from '../decks/hands.js';
import type { Game, Play } from '../game.js';
import type { Escort } from '../hooks.js';
import { currentPlayer, playerIn, powersOf } from '../table.js';
import { TURN_ACTION } from '../turn/timing.js';

export interface Trip {
  readonly pawn: number;
  readonly from: AnyCity;
  readonly to: AnyCity;
}

/** What sets one way of moving apart from the others. */
interface Way {
  /** The card that it takes from the payer's hand, whichever pawn moves. */
  fare?(trip: Trip): AnyCity;
  check?(game: Game, trip: Trip): AnyReason | undefined;
  /** Where the fare and `check` let a pawn go. It may include `from`. */
  destinations(game: Game, from: AnyCity, payer: Pick<AnyPlayer, 'hand'>): readonly AnyCity[];
}

const NOWHERE: readonly AnyCity[] = [];

export const WAYS: Readonly<Record<MoveType, Way>> = {
  drive: {
    check: ({ rules }, { from, to }) =>
      cityInfo(rules, from).neighbors.includes(to)
        ? undefined
        : { code: 'not-linked', rule: 'move.drive', params: { from, to } },
    destinations: ({ rules }, from) => cityInfo(rules, from).neighbors,
  },
  'direct-flight': {
    fare: ({ to }) => to,
    destinations: ({ rules }, _from, payer) => cityCards(rules, payer),
  },
  'charter-flight': {
    fare: ({ from }) => from,
    destinations: ({ rules }, from, { hand }) => (hand.includes(from) ? rules.cities : NOWHERE),
  },
  'shuttle-flight': {
    check: (game, { from, to }) =>
      needHub(game, from, 'move.shuttle-flight') ?? needHub(game, to, 'move.shuttle-flight'),
    destinations(game, from) {
      const cities = hubs(game);
      return cities.includes(from) ? cities : NOWHERE;
    },
  },
};

export const drive = movement('drive');
export const directFlight = movement('direct-flight');
export const charterFlight = movement('charter-flight');
export const shuttleFlight = movement('shuttle-flight');

function movement<T extends MoveType>(type: T): ActionRule<T>;
function movement(type: MoveType): ActionRule<MoveType> {
  const way = WAYS[type];
  return {
    ...TURN_ACTION,
    fields: { to: 'city', pawn: 'teammate?' },
    impliedCard: (game, move) => way.fare?.(tripOf(game, move)),
    check(game, move) {
      const trip = tripOf(game, move);
      return (
        needControl(game, trip.pawn, type) ??
        needDeparture(game, trip.pawn, trip.to, type) ??
        needFare(game, trip.pawn, way.fare?.(trip), type) ??
        way.check?.(game, trip)
      );
    },
    perform(play, move) {
      const trip = tripOf(play, move);
      if (way.fare) payFare(play, way.fare(trip), type);
      movePawn(play, trip.pawn, trip.to, type);
    },
    list(game, out) {
      const { players, turn } = game.table;
      const payer = currentPlayer(game.table);
      listMoves(game, turn.player, payer, out);
      for (let pawn = 0; pawn < players.length; pawn++)
        if (escortOf(game, pawn, type)) listMoves(game, pawn, payer, out);
    },
  };

  function listMoves(game: Game, pawn: number, payer: AnyPlayer, out: AnyAction[]): void {
    const { players, turn } = game.table;
    const from = players[pawn]!.city;
    const cities = way.destinations(game, from, payer);
    if (cities.length === 0 || needFreePawn(game, pawn, type)) return;
    const own = pawn === turn.player;
    for (let at = 0; at < cities.length; at++) {
      const to = cities[at]!;
      if (to !== from) out.push((own ? { type, to } : { type, to, pawn }) as AnyAction);
    }
  }
}

function tripOf({ table }: Game, { pawn = table.turn.player, to }: Movement<MoveType, RulesetId>): Trip {
  return { pawn, from: playerIn(table.players, pawn).city, to };
}

/** The card that lets the current player move a teammate's pawn in this way, if any does. */
function escortOf(game: Game, pawn: number, by: MoveType): Escort | undefined {
  if (pawn === game.table.turn.player) return undefined;
  const escorts = game.rules.hooks.escort;
  for (let at = 0; at < escorts.length; at++) if (escorts[at]!.allows(game, pawn, by)) return escorts[at];
  return undefined;
}

function needControl(game: Game, pawn: number, by: MoveType): AnyReason | undefined {
  if (pawn === game.table.turn.player || escortOf(game, pawn, by)) return undefined;
  return firstOf(game.rules.hooks.escort, (escort) => escort.refusal(game, pawn));
}

function needFare(game: Game, pawn: number, card: AnyCity | undefined, by: MoveType): AnyReason | undefined {
  return (
    card && needCard(game.table, game.table.turn.player, card, escortOf(game, pawn, by)?.rule ?? `move.${by}`)
  );
}

function payFare(play: Play, card: AnyCity, by: MoveType): void {
  if (powersOf(play).keepsFare !== by) spendCard(play, card);
  else play.log?.push({ type: 'card-shown', player: play.table.turn.player, card });
}
