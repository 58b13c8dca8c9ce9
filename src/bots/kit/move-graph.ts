// The moves of one pawn, as the rules list and perform them. No way of moving is written here.
import { editableCopy } from '../../engine/editable-copy.js';
import { memo, remove } from '../../model/collections.js';
import type { AnyAction, AnyCity, AnyEffect, AnyHandCard, AnyTable } from '../../model/wide.js';
import type { Powers } from '../../rules/card.js';
import { SeededChance } from '../../rules/decks/secret.js';
import type { Game, Play, Rules } from '../../rules/game.js';
import type { Interruption } from '../../rules/hooks.js';
import { perform } from '../../rules/referee.js';
import { currentPlayer, powersOf } from '../../rules/table.js';
import { STEPS, type Budget } from './budget.js';
import { movedPawn, waysToMove, type MoveAction, type WayToMove } from './moves.js';

/** An edge of the graph. */
export interface Move {
  readonly action: MoveAction;
  readonly from: AnyCity;
  readonly to: AnyCity;
  /** The index of its destination among the ruleset's cities. */
  readonly place: number;
  /** The card that must still be in hand. */
  readonly needs: AnyCity | undefined;
  /** The same card, unless it is only shown. */
  readonly spends: AnyCity | undefined;
  landings: readonly Landing[] | undefined;
}

/** One way for a move to end. */
export interface Landing {
  /** The answers to whatever it makes the game ask. */
  readonly answers: readonly AnyAction[];
  /** The moves that are open afterwards. */
  readonly graph: MoveGraph;
}

/** Whether a search can still use a move to a place, at the cost of a card or of none. */
type Wanted = (place: number, card: AnyCity | undefined) => boolean;

/** What all the graphs of one search share. */
interface Search {
  readonly rules: Rules;
  readonly pawn: number;
  readonly hand: readonly AnyHandCard[];
  readonly discards: number;
  readonly ways: readonly WayToMove[];
  readonly places: ReadonlyMap<AnyCity, number>;
  readonly keepsFare: Powers['keepsFare'];
  /** False once no direct flight is wanted. A move that is not wanted never is again. */
  flights: boolean;
  readonly budget: Budget;
  readonly isWanted: Wanted;
  /** Whether a card may act on the pawn's arrival, so that what a move does depends on where it ends. */
  readonly actsOnArrival: boolean;
  /** The choices that a move could open. */
  readonly interruptions: readonly Interruption[];
}

/** A table for the rules to edit. */
interface Scratch extends Play {
  log: AnyEffect[];
  /** The turn before any move. */
  readonly turn: AnyTable['turn'];
  /** Whether the hand may lack cards. */
  paid: boolean;
}

/** More than the longest route on any board. */
export const ENOUGH_ACTIONS = 100;

/**
 * Most moves change only a pawn's city and a hand, so one scratch table serves them all, and each city's moves are
 * listed once. A move that changes more, such as a flight that is allowed once a turn, leads to another graph.
 */
export class MoveGraph {
  readonly #search: Search;
  /** Never edited. */
  readonly #table: AnyTable;
  #scratch: Scratch | undefined;
  readonly #exits = new Map<AnyCity, readonly Move[] | null>();
  readonly #here: readonly Landing[] = [{ answers: [], graph: this }];
  /** The graphs that differ from this one in the turn alone, by that difference. */
  readonly #byTurn = new Map<string, MoveGraph>();
  /** How every move of a type ends, where that is the same in any city. */
  readonly #byType = new Map<string, readonly Landing[]>();

  private constructor(search: Search, table: AnyTable) {
    search.budget.spend(STEPS.table);
    this.#search = search;
    this.#table = table;
  }

  /** The moves that the current player could give a pawn, whatever the game is waiting for. */
  static of(game: Game, pawn: number, budget: Budget, isWanted: Wanted): MoveGraph {
    const { rules } = game;
    const table = withoutOwedChoice(game);
    const search = {
      rules,
      pawn,
      hand: [...currentPlayer(table).hand],
      discards: table.playerDiscard.length,
      ways: waysToMove(rules),
      places: placesOf(rules),
      keepsFare: powersOf(game).keepsFare,
      flights: true,
      budget,
      isWanted,
      actsOnArrival: rules.hooks.afterMove.length > 0 || powersOf(game, pawn).onArrival !== undefined,
      interruptions: rules.hooks.interruption.filter((card) => !card.decision({ table, rules })),
    };
    return new MoveGraph(search, table);
  }

  /** The game with the pawn in a city and some cards spent. It lasts until this graph is next used. */
  at(city: AnyCity, spends: readonly AnyCity[] = [], actionsLeft = ENOUGH_ACTIONS): Scratch {
    const { rules, pawn, hand, discards } = this.#search;
    const game = (this.#scratch ??= scratchCopy(this.#table, rules));
    const { table } = game;
    table.players[pawn]!.city = city;
    table.turn.phase = actionsLeft > 0 ? 'action' : 'draw';
    table.turn.actionsLeft = actionsLeft;
    if (game.paid || spends.length > 0) {
      const player = currentPlayer(table);
      player.hand = hand.slice();
      while (table.playerDiscard.length > discards) table.playerDiscard.pop();
      for (const card of spends) {
        remove(player.hand, card);
        table.playerDiscard.push(card);
      }
    }
    game.paid = spends.length > 0;
    return game;
  }

  /** The wanted moves out of a city with the whole hand, or null if the pawn cannot leave it at all. */
  exits(from: AnyCity): readonly Move[] | null {
    let moves = this.#exits.get(from);
    if (moves === undefined) this.#exits.set(from, (moves = this.#table.outcome ? null : this.#list(from)));
    return moves;
  }

  /** How a move of this graph can end. */
  follow(move: Move): readonly Landing[] {
    return (move.landings ??= this.#byType.get(move.action.type) ?? this.#perform(move));
  }

  #list(from: AnyCity): Move[] | null {
    const { rules, pawn, places, keepsFare, isWanted } = this.#search;
    const game = this.at(from);
    const directFlight = rules.actionRules['direct-flight'];
    const actions: AnyAction[] = [];
    let moves: Move[] | null = null;
    for (const { rule, fare } of this.#search.ways) {
      // Direct flights go to the same cities from anywhere, so they soon stop being worth a listing.
      if (moves && rule === directFlight && !this.#wantsDirectFlight()) continue;
      const first = actions.length;
      rule.list(game, actions);
      for (let at = first; at < actions.length; at++) {
        const action = actions[at] as MoveAction;
        if (movedPawn(game, action) !== pawn) continue;
        const { to } = action;
        const needs = fare(game, action);
        const spends = keepsFare && keepsFare === action.type ? undefined : needs;
        const place = places.get(to)!;
        moves ??= [];
        if (isWanted(place, spends))
          moves.push({ action, from, to, place, needs, spends, landings: undefined });
      }
    }
    this.#search.budget.spend(actions.length * STEPS.move);
    return moves;
  }

  #wantsDirectFlight(): boolean {
    const search = this.#search;
    search.flights &&= search.hand.some((card) => {
      const place = search.places.get(card as AnyCity);
      return (
        place !== undefined &&
        search.isWanted(place, search.keepsFare === 'direct-flight' ? undefined : (card as AnyCity))
      );
    });
    return search.flights;
  }

  #perform({ action, from, spends }: Move): readonly Landing[] {
    const game = this.at(from);
    game.log = [];
    game.paid = spends !== undefined;
    perform(game, action);
    const change = turnChange(game.turn, game.table.turn);
    if (!isPlain(game.log, this.#search.pawn) || (change && this.#answers(game).length > 0)) {
      this.#scratch = undefined;
      return this.#answer(game, []);
    }
    let graph = change ? this.#byTurn.get(change) : this;
    if (!graph)
      this.#byTurn.set(change, (graph = new MoveGraph(this.#search, editableCopy(game.table, game.rules))));
    if (change) Object.assign(game.table.turn, game.turn);
    if (!this.#search.actsOnArrival) this.#byType.set(action.type, graph.#here);
    return graph.#here;
  }

  /** Each answer to a choice that a move opens, such as Mobile Hospital's cube, is a landing of its own. */
  #answer(game: Game, given: AnyAction[]): Landing[] {
    const answers = this.#answers(game);
    if (answers.length === 0) return [{ answers: given, graph: new MoveGraph(this.#search, game.table) }];
    return answers.flatMap((answer) => {
      const next = scratchCopy(game.table, game.rules);
      perform(next, answer);
      return this.#answer(next, [...given, answer]);
    });
  }

  #answers(game: Game): AnyAction[] {
    const answers: AnyAction[] = [];
    for (const interruption of game.table.outcome ? [] : this.#search.interruptions) {
      const owed = interruption.decision(game);
      if (owed) for (const rule of game.rules.answers[owed.kind]) rule.list(game, answers);
    }
    return answers;
  }
}

const placesOf = /* @__PURE__ */ memo(
  (rules: Rules) => new Map(rules.cities.map((city, place) => [city, place])),
);

function scratchCopy(table: AnyTable, rules: Rules): Scratch {
  const copy = editableCopy(table, rules);
  // No move draws a card.
  const chance = new SeededChance({ rng: [], playerDeck: [], infectionDeck: [] });
  return { table: copy, rules, chance, log: [], turn: Object.assign({}, copy.turn), paid: true };
}

/** Whether a move has changed no more than its pawn's city, the hand and the turn. */
function isPlain(effects: readonly AnyEffect[], pawn: number): boolean {
  return effects.every((effect) =>
    effect.type === 'pawn-moved'
      ? effect.player === pawn
      : effect.type === 'action-spent' || effect.type === 'card-discarded' || effect.type === 'card-shown',
  );
}

/** What has changed in a turn, but for its actions, as text. */
function turnChange(before: AnyTable['turn'], after: AnyTable['turn']): string {
  let change = '';
  for (const name in after) {
    const key = name as keyof typeof after;
    if (after[key] !== before[key] && key !== 'actionsLeft' && key !== 'phase')
      change += key + JSON.stringify(after[key]);
  }
  return change;
}

/** The table as if a choice that a card has noted in the turn were not owed, so that a move can open it afresh. */
function withoutOwedChoice({ table, rules }: Game): AnyTable {
  const owes = (each: AnyTable): boolean =>
    rules.hooks.interruption.some((card) => card.decision({ table: each, rules }));
  if (!owes(table)) return table;
  const resets = Object.keys(rules.turnFields).map((key) => ({
    ...table,
    turn: { ...table.turn, [key]: Reflect.get(rules.blankTurn, key) },
  }));
  return resets.find((reset) => !owes(reset)) ?? table;
}
