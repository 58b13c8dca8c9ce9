import { gameOf } from '../../engine/guard.js';
import type { Action } from '../../model/action.js';
import type { City, GameId, RulesetId } from '../../model/games.js';
import type { Table } from '../../model/state.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import { colorCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { listActions, whyIllegal } from '../../rules/referee.js';
import { currentPlayer, isCured, powersOf } from '../../rules/table.js';
import { waitingFor } from '../../rules/turn/waiting.js';
import { Budget, STEPS } from './budget.js';
import { isMove } from './moves.js';
import { appended, explore, type Route } from './routes.js';
import { hasFreeWork, listWork, WORK } from './work.js';

/** Ordinary actions that serve one purpose, such as "go to Lima and treat". */
export interface MacroAction<R extends GameId = 'base'> {
  /**
   * `work` goes to a city, or stays, and does one thing there; `move` only goes there; `other` is any other
   * single action, such as an event, a discard or a pass.
   */
  readonly kind: 'work' | 'move' | 'other';
  /** One or more, each legal after those before it. */
  readonly actions: Action<R>[];
  /** Where the current player's route ends. Without one, where they stand. */
  readonly to: City<R>;
  /** The cards that they discard on the way there. */
  readonly spends: City<R>[];
}

/**
 * The legal actions in larger steps, for a search: each of the current player's {@link routes} that fits into this
 * turn, alone and with each thing that can be done at its end, and then every other legal action by itself. Empty
 * only when the game is over.
 * @throws {@link pandemic-rules!InvalidInputError} with the code `input-too-large` past 500,000 steps of work, which
 * takes a variant with very large hands.
 */
export function macroActions<R extends GameId>(table: Table<R>): MacroAction<R>[];
export function macroActions(table: AnyTable): MacroAction<RulesetId>[] {
  return macrosOf(gameOf(table));
}

export function macrosOf(game: Game): MacroAction<RulesetId>[] {
  const { table } = game;
  const { player } = table.turn;
  const acting = !table.outcome && waitingFor(game) === 'action';
  const macros = acting ? journeys(game) : [];
  const stay = { to: currentPlayer(table).city, actions: [], spends: [] };
  for (const action of listActions(game)) {
    const kind = WORK.has(action.type) ? 'work' : isMove(game, action, player) ? 'move' : 'other';
    if (!acting || kind === 'other') macros.push(macro(kind, stay, action));
  }
  return macros;
}

/** Each route alone, and with each piece of work at its end. */
function journeys(game: Game): MacroAction<RulesetId>[] {
  const { player, actionsLeft } = game.table.turn;
  const budget = new Budget();
  const triesEverySet =
    powersOf(game).recipe || game.rules.hooks.disease.some(({ color }) => !isCured(game.table, color));
  const macros: MacroAction<RulesetId>[] = [];
  for (const route of explore(game, player, actionsLeft, budget)) {
    const { to, actions, spends, graph, length } = route;
    if (length > 0) macros.push({ kind: 'move', actions, to, spends });
    if (length === actionsLeft && !hasFreeWork(game.rules)) continue;
    const there = graph.at(to, spends, actionsLeft - length);
    if (triesEverySet) budget.spend(cureSetsTried(there) * STEPS.cureSet);
    const works = listWork(there);
    budget.spend(works.length * STEPS.macroAction);
    // Work that names its own city needs no journey, if it can be done from here.
    for (const work of works)
      if (length === 0 || !('city' in work) || whyIllegal(game, work))
        macros.push(macro('work', route, work));
  }
  return macros;
}

/** For a cure that takes cards of any colors, the rules try every set, even where none will do. */
function cureSetsTried({ table, rules }: Game): number {
  const player = currentPlayer(table);
  if (table.turn.actionsLeft === 0 || !table.stations.includes(player.city)) return 0;
  const held = colorCards(rules, player).length;
  let sets = 1;
  for (let picked = 0; picked < Math.min(rules.cureCards, held >> 1); picked++)
    sets *= (held - picked) / (picked + 1);
  return sets;
}

function macro(
  kind: MacroAction['kind'],
  { to, actions, spends }: Route<RulesetId>,
  last: AnyAction,
): MacroAction<RulesetId> {
  return { kind, actions: appended(actions, last), to, spends: spends.slice() };
}
