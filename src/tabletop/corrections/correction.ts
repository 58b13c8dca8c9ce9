// Turns a position into the changes that lead to it, and changes into the next table.
import { gameOf, rulesFor } from '../../engine/guard.js';
import { view, type View } from '../../engine/view.js';
import { sum } from '../../model/collections.js';
import type { Change } from '../../model/correction.js';
import { InvalidInputError } from '../../model/errors.js';
import type { RulesetId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import type { AnyTable } from '../../model/wide.js';
import { namedRules } from '../../parsers/named-game.js';
import { handCardsIn, knownCards, pileOf } from '../../rules/decks/player-deck.js';
import { unseenPileCards } from '../../rules/decks/unseen.js';
import { locate } from '../../schema/faults.js';
import { conform } from '../../schema/schema.js';
import { readPosition } from '../../setup/create-position.js';
import { positionSchema } from '../../setup/position-schema.js';
import type { AnyPosition } from '../../setup/position.js';
import { toPosition } from '../../setup/to-position.js';
import { CODE, Misfit } from '../entries/journal-error.js';
import { withChanges } from './changes.js';
import { changesBetween } from './difference.js';
import { isSame, type Json } from './paths.js';
import { withDeckCards } from './piles.js';

/** What a table can hold and a position cannot. A correction ends these, or cannot be made. */
const UNSETTLED = ['outcome', 'forecast'] as const;

/** The keys by which a position speaks of the player deck. */
const DECK_KEYS = ['playerPiles', 'playerDeckSize', 'nextPlayerCards', 'stacked'];

/** The count of actions goes on through a correction, unless it has this change. */
export const RESTART: Change = { path: 'tick', to: 0 };

/** The table of a position. It has no secret, so no seed is needed. */
export function tableAt(position: object): View<RulesetId> {
  return view(readPosition({ seed: 0, ...position }).state);
}

/** A table as the JSON that changes apply to. */
function draftOf(table: AnyTable): Json {
  const open = UNSETTLED.filter((key) => table[key]);
  const settled =
    open.length > 0 ? { ...table, ...Object.fromEntries(open.map((key) => [key, null])) } : table;
  return { ...toPosition(settled), ...Object.fromEntries(open.map((key) => [key, table[key]])) };
}

export function changesTo(before: AnyTable, after: AnyTable): Change[] {
  return changesBetween(draftOf(before), draftOf(after));
}

export function corrected(before: AnyTable, changes: readonly Change[]): View<RulesetId> {
  const edits = changes.filter((change) => !isSame(change, RESTART));
  const position = withChanges(draftOf(before), edits);
  if (UNSETTLED.some((key) => key in position))
    throw new Misfit({ kind: 'closed' }, 'changes', 'the game is over, or waits for the rest of a card');
  return view({ ...asWritten(before, position), tick: edits.length < changes.length ? 0 : before.tick });
}

/** The table that the players mean by a position, given the one that it corrects. */
export function meantTable(before: AnyTable, given: unknown): View<RulesetId> {
  const { epidemics, difficulty, solo, ...settings } = before.settings;
  const kept = { ruleset: before.ruleset, ...settings, ...(difficulty && { difficulty }) };
  if (isRecord(given)) requireSameGame(before, given.ruleset ?? before.ruleset);
  const whole = isRecord(given) ? { ...kept, ...given } : given;
  const position = conform(positionSchema(namedRules(whole, CODE)), whole, CODE);
  return asWritten(before, withSameEpidemics(before, withDeck(before, withTurn(before, position))));
}

/** Within the same turn, what a position leaves out of it stays, and only the last action leads on to the draw. */
function withTurn({ turn: old }: AnyTable, position: AnyPosition): AnyPosition {
  const { turn: given } = position;
  if (given?.number !== old.number || (given.player ?? old.player) !== old.player) return position;
  if ((given.phase ?? old.phase) !== old.phase) return position;
  const turn = { ...old, ...given };
  const isBeforeDraw = turn.phase === 'action' || turn.phase === 'draw';
  return {
    ...position,
    turn: isBeforeDraw ? { ...turn, phase: turn.actionsLeft > 0 ? 'action' : 'draw' } : turn,
  };
}

/** A position that says nothing of the player deck keeps its piles, which gain or lose the cards that it moves. */
function withDeck(before: AnyTable, position: AnyPosition): AnyPosition {
  if (DECK_KEYS.some((key) => key in position)) return position;
  const faceUp = consistent({ ...position, stacked: true });
  const kept = { ...position, removed: faceUp.removed, playerPiles: before.playerPiles };
  return withDeckCards(rulesFor(faceUp), kept, null, cardsForPiles(faceUp) - cardsForPiles(before));
}

/** How many of the cards that piles do not count apart can be in the deck. */
function cardsForPiles(table: AnyTable): number {
  const game = gameOf(table);
  return unseenPileCards(game).length + handCardsIn(pileOf(game.rules, knownCards(table)));
}

/** An epidemic that is counted as past has left the deck, unless the position changes what the deck holds. */
function withSameEpidemics(before: AnyTable, position: AnyPosition): AnyPosition {
  const { playerPiles: piles, epidemics = position.strain?.cards?.length ?? 0 } = position;
  const held = (each: AnyTable['playerPiles']): number => sum(each.map((pile) => pile.epidemics));
  const samePending = (position.turn?.pending?.length ?? 0) === before.turn.pending.length;
  if (!piles || !samePending || held(piles) !== held(before.playerPiles)) return position;
  return withDeckCards(rulesFor(before), position, 'epidemics', before.epidemics - epidemics);
}

/** The table of a position, unless that would discard cards which the position does not name. */
function asWritten(before: AnyTable, position: Partial<AnyPosition>): View<RulesetId> {
  const after = consistent(position);
  requireSameGame(before, after.ruleset);
  const lost = after.playerDiscard.length - (position.playerDiscard?.length ?? 0);
  if (lost === 0 || !position.playerPiles) return after;
  const problem = `have no room for ${lost} of the cards that are nowhere else: say where they are`;
  throw new Misfit({ kind: 'contradiction', path: 'playerPiles' }, 'playerPiles', problem);
}

export function requireSameGame(before: AnyTable, ruleset: unknown): void {
  if (ruleset !== before.ruleset)
    throw new InvalidInputError(
      CODE,
      'ruleset',
      `is ${quote(ruleset)}, but this journal is of "${before.ruleset}"`,
    );
}

function consistent(position: object): View<RulesetId> {
  try {
    return tableAt(position);
  } catch (error) {
    if (!(error instanceof InvalidInputError) || error.code === 'input-too-large') throw error;
    throw new Misfit({ kind: 'contradiction', path: error.path }, error.path, locate(error, '').problem);
  }
}
