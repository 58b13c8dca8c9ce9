import fc from 'fast-check';
import {
  createGame,
  createHistory,
  createPosition,
  legalActions,
  step,
  toRecord,
  type Action,
  type Effect,
  type GameOptions,
  type GameState,
  type Position,
  type RulesetId,
} from 'pandemic-rules';
import { gameOptions } from './options.js';
import { choose } from './policy.js';
import type { Family } from './shapes.js';
import { positions } from './positions.js';
import { STAGED } from './staged.js';

/** Where a game begins, in the form that a record keeps. */
export type Start = { options: GameOptions<RulesetId> } | { position: Position<RulesetId> };

/** A whole game. Once its choices run out the players idle, so it shrinks to the few that matter. */
export interface Game {
  start: Start;
  choices: number[];
}

/** One action of a game, with all that surrounds it. */
export interface Move {
  before: GameState<RulesetId>;
  legal: Action<RulesetId>[];
  action: Action<RulesetId>;
  effects: Effect<RulesetId>[];
  after: GameState<RulesetId>;
}

/** Far more actions than the longest game can take. */
const ENDLESS = 1000;

/** One deal for every three rich positions. */
export function starts(family?: Family): fc.Arbitrary<Start> {
  const staged = STAGED.filter(({ ruleset }) => ruleset === family).map((position) => ({ position }));
  return fc.oneof(
    ...(staged.length > 0 ? [{ arbitrary: fc.noBias(fc.constantFrom(...staged)), weight: 2 }] : []),
    { arbitrary: gameOptions(family).map((options) => ({ options })), weight: 1 },
    { arbitrary: positions(family).map((position) => ({ position })), weight: 3 },
  );
}

/** Up to `maxLength` numbers for `choose`. */
export function choices(maxLength = 120): fc.Arbitrary<number[]> {
  return fc.noBias(fc.array(fc.nat(999_999), { maxLength, size: 'max' }));
}

/** Whole games of one family or, given none, of any box. */
export function games(family?: Family): fc.Arbitrary<Game> {
  return fc.record({ start: starts(family), choices: choices() });
}

/** Any state on the way through a game, its last included. */
export function states(family?: Family): fc.Arbitrary<GameState<RulesetId>> {
  return fc.tuple(games(family), fc.noBias(fc.nat(999))).map(([game, index]) => {
    const all = statesOf(game);
    return all[index % all.length]!;
  });
}

export function begin(start: Start): GameState<RulesetId> {
  return 'options' in start ? createGame(start.options) : createPosition(start.position);
}

/** Plays a game to its end, lazily. An action that is the only legal one uses up no choice. */
export function* play({ start, choices }: Game): Generator<Move> {
  let before = begin(start);
  let used = 0;
  while (!before.outcome) {
    if (before.tick >= ENDLESS) throw new Error(`The game has not ended after ${ENDLESS} actions`);
    const legal = legalActions(before);
    const action = legal.length === 1 ? legal[0]! : choose(before, choices[used++] ?? 0, legal);
    const { state: after, effects } = step(before, action);
    yield { before, legal, action, effects, after };
    before = after;
  }
}

/** Every state of a game, from the first to the last. */
export function statesOf(game: Game): GameState<RulesetId>[] {
  const moves = [...play(game)];
  return [moves[0]!.before, ...moves.map(({ after }) => after)];
}

/** A game as `replay` takes it. */
export function recordOf(game: Game) {
  const actions = Array.from(play(game), ({ action }) => action);
  return { ...toRecord(createHistory(game.start)), actions };
}
