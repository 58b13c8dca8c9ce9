// What one seat may see of a game: its table, its actions and the effects.
import { freeze } from 'immer';
import * as v from 'valibot';
import { distinct } from '../model/collections.js';
import type { Effect } from '../model/effect.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import { isRecord, isSeat } from '../model/guards.js';
import { quote } from '../model/quote.js';
import type { SeatEffect, SeatPlayer, SeatView, SeatViewOptions } from '../model/seat.js';
import type { Table } from '../model/state.js';
import type { AnyAction, AnyEffect, AnyTable } from '../model/wide.js';
import type { Game } from '../rules/game.js';
import { cardsUsed, listActions, senderOf } from '../rules/referee.js';
import { MOST_VALUES } from '../schema/limits.js';
import { plainCopy } from '../schema/plain.js';
import { conform, list, sparse } from '../schema/schema.js';
import { readAction } from './check.js';
import { gameOf, rulesFor } from './guard.js';
import { refuse } from './messages.js';
import { decision } from './readers.js';
import { view } from './view.js';

/**
 * What a host sends to one client. Hands are open at Introductory and in Hot Zone, and otherwise private. A view
 * names no card of a hand that it cannot see, until the holder offers it. Anything that is not a seat, such as
 * null, is a spectator.
 * @throws {@link InvalidInputError} if `offered` is not a list of actions of this game.
 */
export function seatView<R extends GameId>(
  state: Table<R>,
  seat: number | null,
  options?: SeatViewOptions<NoInfer<R>>,
): SeatView<R>;
export function seatView(state: AnyTable, seat: number | null, options: unknown = {}): SeatView<RulesetId> {
  const table = view(state);
  const game = gameOf(table);
  const viewer = isSeat(seat, table.players.length) ? seat + 0 : null;
  const sees = sightOf(table, viewer);
  const players = table.players.map((player, owner): SeatPlayer<RulesetId> => ({
    ...player,
    hand: sees(owner) ? player.hand : null,
    handSize: player.hand.length,
  }));
  return {
    seat: viewer,
    table: freeze({ ...table, players }, true),
    decision: decision(table),
    ...actionsOf(game, viewer, readOffered(game, options)),
  };
}

function actionsOf(
  game: Game,
  viewer: number | null,
  offered: readonly AnyAction[],
): Pick<SeatView<RulesetId>, 'actions' | 'offers'> {
  if (viewer === null) return { actions: [], offers: [] };
  const current = game.table.turn.player;
  const legal = listActions(game);
  const sentBy = (seat: number): AnyAction[] => legal.filter((action) => senderOf(game, action) === seat);
  const own = sentBy(viewer);
  const isHidden = usesHiddenCard(game, viewer);
  const actions = own.filter((action) => !isHidden(action));
  if (viewer === current)
    return { actions: [...actions, ...among(own.filter(isHidden), offered)], offers: [] };
  // An action that also spends a card of the current player's private hand would give that card away.
  const offers = sentBy(current).filter(usesHiddenCard(game, current));
  return { actions, offers: offers.filter((action) => !isHidden(action)) };
}

/** Tells whether an action spends or moves a card of a hand that the viewer may not see. */
function usesHiddenCard(game: Game, viewer: number): (action: AnyAction) => boolean {
  const sees = sightOf(game.table, viewer);
  const hidden = new Set<unknown>(game.table.players.flatMap(({ hand }, owner) => (sees(owner) ? [] : hand)));
  return (action) => hidden.size > 0 && cardsUsed(game, action).some((card) => hidden.has(card));
}

/** Each offered action that is legal, once. The legal list's own order would tell that of the private hand. */
function among(legal: readonly AnyAction[], offered: readonly AnyAction[]): AnyAction[] {
  const byText = new Map(legal.map((action) => [JSON.stringify(action), action]));
  return distinct(offered.flatMap((action) => byText.get(JSON.stringify(action)) ?? []));
}

/** The offered actions, in the form that lists use. */
function readOffered(game: Game, options: unknown): AnyAction[] {
  const code = 'invalid-argument';
  const schema = sparse({ offered: list(v.unknown(), 0, MOST_VALUES) });
  const { offered = [] } = conform(schema, plainCopy(options, code, { at: ['options'] }), code, ['options']);
  return offered.map((value, index) => {
    const action = readAction(game, value);
    if (!('code' in action)) return action;
    throw new InvalidInputError(code, `options.offered.${index}`, refuse(action, game.rules).message);
  });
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
): SeatEffect<RulesetId>[] {
  const [rules, sees] = [rulesFor(table), sightOf(table, seat)];
  requireEffects(effects);
  return effects.map((effect): SeatEffect<RulesetId> => {
    if (effect.type === 'card-drawn' && !effect.cdc && !rules.isThreat(effect.card) && !sees(effect.player))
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
